/** What early.js and boot.js tell each other. */
interface Window {
  /** Settles once the game may start. Missing if a host's own policy has blocked the inline script. */
  earlyWasm?: Promise<Response>;
  hasBooted?: boolean;
}

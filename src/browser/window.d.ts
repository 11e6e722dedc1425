/** What early.js and boot.js tell each other. */
interface Window {
  /** Settles once the game may start. Missing if a host's own policy has blocked the inline script. */
  earlyWasm?: Promise<Response>;
  earlyCatalogue?: Promise<Response>;
  /** Gives the text of a `Phrase` in JSON. The wasm calls it. */
  emberwireSay?: (phrase: string) => string;
  emberwireReadNumber?: (typed: string) => number | string;
  hasBooted?: boolean;
}

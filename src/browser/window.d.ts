/** What early.js and boot.js tell each other. */
interface Window {
  /** Settles once the game may start. Missing if a host's own policy has blocked the inline script. */
  earlyWasm?: Promise<Response>;
  earlyCatalogue?: Promise<Response>;
  /** Gives the text of a `Phrase` in JSON. The wasm calls it. */
  emberwireSay?: (phrase: string) => string;
  emberwireReadNumber?: (typed: string) => number | string;
  /** Each language's tag, followed by its own name for itself. */
  emberwireLanguages?: () => string[];
  emberwireChooseLanguage?: (tag: string, done: (hasLoaded: boolean) => void) => void;
  emberwireDateLocales?: string[];
  /** The player chose it, and it may not be the device's. */
  isLanguageChosen?: boolean;
  hasBooted?: boolean;
}

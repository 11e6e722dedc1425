// Starts the wasm, and takes over the page if it cannot start or breaks down.
import start from "bindings";
import { guardTouches } from "../ui/kit/touch.js";
import { loadWords } from "../words/load.js";
import { isIos } from "./device.js";
import { showRecovery } from "./recovery.js";

const frame = /** @type {HTMLElement} */ (document.getElementById("first-frame"));
const wasm = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=wasm]"));
window.hasBooted = true;

// The build puts these in, so that they can be said without the catalogue.
const broke = () => "{{page.broke}}";
const notLoaded = () => "{{page.not_loaded}}";

// An app installed on iOS first starts with no service worker, so it needs an address that the host serves.
if (isIos() && location.pathname.endsWith("/index.html")) {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", "manifest-index.json");
}

if (typeof WebAssembly === "undefined") {
  showRecovery(frame, "{{page.no_wasm}}");
} else {
  // The panic hook sends this. A trap, such as running out of memory, skips the hook.
  addEventListener("emberwire-panic", (event) => {
    const [fault, save] = /** @type {CustomEvent} */ (event).detail;
    showRecovery(frame, broke(), fault, save);
  });
  /** @param {unknown} error */
  const onTrap = (error) =>
    error instanceof WebAssembly.RuntimeError && showRecovery(frame, broke(), error.message);
  addEventListener("error", (event) => onTrap(event.error));
  addEventListener("unhandledrejection", (event) => onTrap(event.reason));

  guardTouches();
  // The app mounts as soon as it has its wasm, so that is held back until the words have come.
  const arrivals = Promise.all([window.earlyWasm ?? fetch(wasm.content), loadWords()]);
  start({ module_or_path: arrivals.then(([response]) => response) }).then(
    () => frame.remove(),
    (error) =>
      showRecovery(frame, error instanceof WebAssembly.RuntimeError ? broke() : notLoaded(), String(error)),
  );
}

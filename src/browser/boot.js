// Starts the wasm, and takes over the page if it cannot start or breaks down.
import start from "bindings";
import { guardTouches } from "../ui/kit/touch.js";
import { showRecovery } from "./recovery.js";

const frame = /** @type {HTMLElement} */ (document.getElementById("first-frame"));
const wasm = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));

const BROKE = "Emberwire has hit a fault and stopped. Your last save has not been touched.";
const NOT_LOADED = "Emberwire could not be loaded. Check your connection, or update your browser. Your save has not been touched.";
const NO_WASM = "Emberwire needs WebAssembly, which this browser lacks or has turned off. On an iPhone, Lockdown Mode does that.";

if (typeof WebAssembly === "undefined") {
  showRecovery(frame, NO_WASM);
} else {
  // The panic hook sends this. A trap, such as running out of memory, skips the hook.
  addEventListener("emberwire-panic", (event) => {
    const [fault, save] = /** @type {CustomEvent} */ (event).detail;
    showRecovery(frame, BROKE, fault, save);
  });
  /** @param {unknown} error */
  const onTrap = (error) => error instanceof WebAssembly.RuntimeError && showRecovery(frame, BROKE, error.message);
  addEventListener("error", (event) => onTrap(event.error));
  addEventListener("unhandledrejection", (event) => onTrap(event.reason));

  guardTouches();
  start({ module_or_path: wasm.href }).then(
    () => frame.remove(),
    (error) => showRecovery(frame, error instanceof WebAssembly.RuntimeError ? BROKE : NOT_LOADED, String(error)),
  );
}

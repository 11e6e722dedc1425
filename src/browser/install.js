// The browser's side of install.rs.
import { isStandalone } from "./device.js";

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let offer;
let installed = isStandalone();
let changed = () => {};

// Heard from the moment this script loads, because the offer can come before the wasm does.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  changed();
});
addEventListener("appinstalled", () => {
  installed = true;
  changed();
});

/** @param {() => void} listener */
export function onInstallChange(listener) {
  changed = listener;
}

export function isInstalled() {
  return installed;
}

export function isOffered() {
  return Boolean(offer);
}

export function install() {
  offer?.prompt().catch(() => {});
  offer = undefined; // an offer can be shown once
  changed();
}

export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

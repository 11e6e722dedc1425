// The browser's side of transfer.rs.
import { isIosApp } from "./device.js";

/** @typedef {"downloaded" | "shared" | "cancelled" | "failed"} Delivery */

/**
 * Gives the player a file for each text.
 * @param {string} name
 * @param {string} type
 * @param {string[]} texts
 * @param {(delivery: Delivery) => void} done
 */
export async function saveFiles(name, type, texts, done) {
  // There a download saves nothing, or opens a viewer with no way back.
  if (isIosApp()) return done(await openShareSheet({ files: shareable(name, type, texts) }));
  for (const text of texts) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari reads the address only after the player has answered its prompt.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }
  done("downloaded");
}

/**
 * Some share sheets refuse JSON, and all take plain text, which imports just as well.
 * @param {string} name
 * @param {string} type
 * @param {string[]} texts
 */
function shareable(name, type, texts) {
  if (type === "application/json") [name, type] = [name.replace(/\.json$/, ".txt"), "text/plain"];
  return texts.map((text, index) => new File([text], index ? `${index + 1}-${name}` : name, { type }));
}

/**
 * @param {ShareData} data
 * @returns {Promise<Delivery>}
 */
async function openShareSheet(data) {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : "failed";
  }
}

/**
 * @param {string} text
 * @param {(copied: boolean) => void} done
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return done(copyBySelection(text));
  }
  done(true);
}

/**
 * The old way, which is the only one over plain http.
 * @param {string} text
 */
function copyBySelection(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position:fixed;top:0;opacity:0";
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  // All that is outside a modal dialog is inert.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

export function canPaste() {
  return Boolean(navigator.clipboard?.readText);
}

/** @param {(text: string | null) => void} done */
export function paste(done) {
  navigator.clipboard.readText().then(done, () => done(null));
}

export function canShare() {
  return Boolean(navigator.share);
}

/**
 * @param {string | undefined} name of a file to put the text in, where files can be shared
 * @param {string} text
 * @param {(delivery: Delivery) => void} done
 */
export async function share(name, text, done) {
  const asFile = name && { files: shareable(name, "text/plain", [text]) };
  done(await openShareSheet(asFile && navigator.canShare?.(asFile) ? asFile : { text }));
}

/**
 * @param {HTMLInputElement} input
 * @param {number} limit in bytes
 * @param {(text: string) => void} read
 * @param {(isTooLarge: boolean) => void} refused
 */
export function readChosen(input, limit, read, refused) {
  const file = input.files?.[0];
  if (!file) return;
  input.value = ""; // or choosing the same file again would do nothing
  if (file.size > limit) return refused(true);
  // Unlike `file.text()`, this heeds a byte-order mark.
  const reader = new FileReader();
  reader.onload = () => read(String(reader.result));
  reader.onerror = () => refused(false);
  reader.readAsText(file);
}

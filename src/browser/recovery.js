// The page shown when the game cannot run. It needs no wasm and writes nothing.
import { copy, saveFiles } from "./transfer.js";
import { reloadUpdated } from "./update.js";

/**
 * Replaces the whole page with a message and the ways out. Only the first call counts.
 * @param {HTMLElement} frame the first frame of index.html, whose look this borrows
 * @param {string} message
 * @param {string} [fault] for whoever reports it
 * @param {string} [unstored] a save that storage would not take
 */
export function showRecovery(frame, message, fault, unstored) {
  if (document.getElementById("recovery")) return;
  const page = /** @type {HTMLElement} */ (frame.cloneNode(true));
  page.id = "recovery";
  page.role = "main";
  // A build that fails at every start can never offer its successor, so Reload fetches that.
  /** @type {HTMLElement[]} */
  const parts = [
    Object.assign(element("p", message), { role: "alert" }),
    button("{{page.reload}}", reloadUpdated),
  ];
  const save = unstored || storedSave();
  if (save) parts.push(...waysToKeep(save));
  if (fault) parts.push(element("p", ["{{page.fault_label}}", fault].join(" ")));
  page.querySelector("section")?.replaceChildren(...parts);
  // The game reads this mark before each write, and stops writing.
  document.documentElement.dataset.halted = "";
  document.body.replaceChildren(page);
}

/** @param {string} save */
function waysToKeep(save) {
  const news = Object.assign(element("p", ""), { role: "status" });
  const asFile = () =>
    saveFiles("emberwire-save.json", "application/json", [save], (delivery) => {
      news.textContent = delivery === "failed" ? "{{page.file_not_saved}}" : "";
    });
  const asText = () =>
    copy(save, (isCopied) => {
      news.textContent = isCopied ? "{{page.copied}}" : "{{page.not_copied}}";
    });
  return [button("{{page.export_save}}", asFile), button("{{page.copy_save}}", asText), news];
}

function storedSave() {
  try {
    return localStorage.getItem("emberwire.save");
  } catch {
    return null;
  }
}

/**
 * @param {string} tag
 * @param {string} textContent
 */
function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return Object.assign(element("button", label), { onclick });
}

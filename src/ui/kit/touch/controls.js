// What a control is, and what it means.

export const BACKDROP = "[data-backdrop], dialog";
export const CONTROL = `button, a[href], summary, select, input, textarea,
  [role=button], [role=switch], [role=tab], [role=gridcell], ${BACKDROP}`;
/** A double tap on one of these selects a word. */
const TEXT_FIELD = "textarea, input:is(:not([type]), [type=text], [type=search], [type=number], [type=url])";

/** @param {EventTarget | null} target */
export function controlOf(target) {
  const control = target instanceof Element ? target.closest(CONTROL) : null;
  // A backdrop may hold its sheet, and is a control only where it is bare.
  return control?.matches(BACKDROP) && control !== target ? null : control;
}

/** @param {Element} control */
export function isQuick(control) {
  return control.matches(TEXT_FIELD) || control.closest("[data-quick]") !== null;
}

/**
 * All that tells a player what a tap will do.
 * @param {Element} control
 */
export function meaningOf(control) {
  if (control.matches(BACKDROP)) return "backdrop";
  const isRefused = control.matches(":disabled, [aria-disabled=true]");
  const [label, address] = [control.getAttribute("aria-label"), control.getAttribute("href")];
  return [label, address, isRefused, steadyText(control)].join("|");
}

/**
 * @param {Node} node
 * @returns {string}
 */
function steadyText(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.hasAttribute("data-live")) return "";
  return node.querySelector("[data-live]") ? [...node.childNodes].map(steadyText).join("") : node.textContent;
}

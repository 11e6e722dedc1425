// Tells of changes to the page once a frame, when the browser has laid them out and measuring is free.

const ATTRIBUTES = ["class", "hidden", "open", "inert", "href", "disabled", "aria-disabled", "aria-label"];

/**
 * @typedef {object} Changes
 * @property {() => boolean} arePending
 * @property {() => void} expect has the listener called in the next frame
 * @property {() => void} flush has it called now, if it is due
 */

/**
 * @param {() => void} listener called after layout and before paint
 * @returns {Changes}
 */
export function watchChanges(listener) {
  let isPending = false;
  const flush = () => {
    if (!isPending) return;
    isPending = false;
    afterLayout.disconnect();
    listener();
  };
  // It reports on a new subject just after the next layout. An animation frame comes before layout.
  const afterLayout = new ResizeObserver(flush);
  const expect = () => {
    if (!isPending) afterLayout.observe(document.documentElement);
    isPending = true;
  };
  new MutationObserver((records) => isPending || records.every(isLive) || expect()).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ATTRIBUTES,
  });
  return { arePending: () => isPending, expect, flush };
}

/** @param {MutationRecord} record */
function isLive({ target }) {
  return Boolean((target instanceof Element ? target : target.parentElement)?.closest("[data-live]"));
}

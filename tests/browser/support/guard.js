// `tap()` waits for a guarded control by itself. A raw or a forced touch must wait here first.

/**
 * Resolves once no control is guarded, and no change that the guard has yet to see could make one so.
 * @param {import("@playwright/test").Page} page
 */
export function unguarded(page) {
  return page.evaluate(async () => {
    // The guard marks a change after the next layout, which is over once the frame after it begins.
    for (let clearFrames = 0; clearFrames < 3;) {
      await document.body.animate(null, 1).finished;
      clearFrames = document.querySelector("[data-guarded]") ? 0 : clearFrames + 1;
    }
  });
}

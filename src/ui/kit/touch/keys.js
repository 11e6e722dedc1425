// A held Enter or Space repeats only on a quick control, and only on the one where it went down.
import { controlOf, isQuick } from "./controls.js";

export function guardKeys() {
  /** @type {WeakRef<EventTarget> | undefined} */
  let pressed;
  let wasStopped = false;
  const isPress = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" || event.key === " ";

  /** @param {KeyboardEvent} event */
  const down = (event) => {
    if (!isPress(event) || !event.target) return;
    if (!event.repeat) pressed = new WeakRef(event.target);
    const control = controlOf(event.target);
    const mayRepeat = event.target === pressed?.deref() && (!control || isQuick(control));
    wasStopped = event.repeat && !mayRepeat;
    if (!wasStopped) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** Space clicks as it comes up. */
  const up = (/** @type {KeyboardEvent} */ event) => {
    if (isPress(event) && wasStopped && event.target !== pressed?.deref()) event.preventDefault();
  };
  addEventListener("keydown", down, true);
  addEventListener("keyup", up, true);
}

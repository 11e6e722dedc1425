// Makes a touch do what was meant, for every control on the page. Its styles are in style/kit/touch.css.
//
// The markup can say:
// - `data-quick`: this control, or any inside it, is meant to be tapped again and again.
// - `data-live`: this text runs by itself, as a countdown does, and is no part of a control's meaning.
// - `data-backdrop`: a tap on this element itself closes a sheet.
// - `data-scroller`: this positioned element scrolls, and may be moved to keep a control under the finger.
import { watchChanges } from "./touch/changes.js";
import { guardKeys } from "./touch/keys.js";
import { Steadier } from "./touch/steady.js";
import { TapGuard } from "./touch/taps.js";

/** Call it once. */
export function guardTouches() {
  const changes = watchChanges(() => {
    // In this order, so that what is held in place does not count as having moved.
    steadier.correct();
    taps.review();
  });
  const steadier = new Steadier(changes);
  const taps = new TapGuard(changes, (control) => steadier.hold(control));
  guardKeys();
}

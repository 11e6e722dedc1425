// Finds the controls that have appeared, moved or changed their meaning since it last looked.
import { CONTROL, isQuick, meaningOf } from "./controls.js";

/** A shorter move leaves a finger on the same control. */
const MOVE_PIXELS = 8;
const REST_MILLIS = 100;

/** @typedef {{control: Element, meaning: string, x: number, y: number, isInSight: boolean}} Sighting */

export class Survey {
  /** @type {Sighting[]} */
  #last = [];
  /** It runs while places are out of date through no change of content. */
  #restTimer = 0;

  /** @param {import("./changes.js").Changes} changes */
  constructor(changes) {
    const lookAgain = () => {
      changes.flush();
      this.#restTimer = 0;
      this.#last = sightings();
    };
    const lookAgainAtRest = () => {
      clearTimeout(this.#restTimer);
      this.#restTimer = window.setTimeout(lookAgain, REST_MILLIS);
    };
    for (const type of ["scroll", "resize"]) addEventListener(type, lookAgainAtRest, true);
    // A sheet is first seen as it begins to rise.
    const afterMotion = (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.querySelector(CONTROL)) lookAgainAtRest();
    };
    for (const type of ["animationend", "transitionend"]) addEventListener(type, afterMotion, true);
  }

  /** Each control in sight, with the element that it was last time. A new or changed one has none. */
  compare() {
    const earlier = this.#last;
    this.#last = sightings();
    const find = (/** @type {Sighting} */ { control, meaning, x, y }) => {
      const here = earlier.filter((old) => this.#restTimer || Math.hypot(old.x - x, old.y - y) < MOVE_PIXELS);
      const same = here.find((old) => old.control === control);
      if (same) return same.meaning === meaning || isQuick(control) ? control : undefined;
      // One that is drawn afresh, just as it was, has not changed for the player.
      return here.find((old) => old.meaning === meaning && !old.control.isConnected)?.control;
    };
    return this.#last.filter((now) => now.isInSight).map((now) => ({ control: now.control, was: find(now) }));
  }
}

/** @returns {Sighting[]} */
function sightings() {
  const screenHeight = innerHeight;
  return [...document.querySelectorAll(CONTROL)].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    if (width === 0) return [];
    const isInSight = top < screenHeight && top + height > 0;
    return { control, meaning: meaningOf(control), x: left + width / 2, y: top + height / 2, isInSight };
  });
}

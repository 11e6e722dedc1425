// Keeps the control that was just tapped where it is on the glass, while things come and go around it.
import { BACKDROP } from "./controls.js";
import { Slack } from "./slack.js";

const HOLD_MILLIS = 3000;
/** A pressed button may dip by less than this. */
const STILL_PIXELS = 1.5;
/** A stretchy layout takes up some of each shift, so one may not be enough. */
const MOST_SHIFTS = 8;

export class Steadier {
  /** @type {{control: Element, slack: Slack, top: number, height: number, scrollTop: number} | undefined} */
  #held;
  /** @type {Slack | undefined} It outlasts the hold until it has been given back. */
  #slack;
  #timer = 0;
  #isFingerDown = false;

  /** @param {import("./changes.js").Changes} changes */
  constructor(changes) {
    const listen = (/** @type {string} */ type, /** @type {(event: Event) => void} */ listener) =>
      addEventListener(type, listener, { capture: true, passive: true });
    listen("pointerdown", () => (this.#isFingerDown = true));
    listen("pointerup", () => (this.#isFingerDown = false));
    // The browser cancels a pointer when it takes it for a scroll.
    listen("pointercancel", () => {
      this.#isFingerDown = false;
      this.#held = undefined;
    });
    listen("wheel", () => (this.#held = undefined));
    listen("scroll", () => {
      // While a change is pending, it is the browser's own answer to that change.
      if (changes.arePending()) return;
      if (this.#held?.slack.scroller.scrollTop !== this.#held?.scrollTop) this.#held = undefined;
    });
    for (const type of ["hashchange", "resize"]) listen(type, () => this.#drop());
  }

  /** @param {Element} control */
  hold(control) {
    const scroller = control.closest("[data-scroller]");
    this.#held = undefined;
    // A board, the cards over it and a footer are laid out to fit, and move only when they mean to.
    const fitted = control.closest("[role=grid], [role=dialog], .footer");
    if (!(scroller instanceof HTMLElement) || scroller.contains(fitted)) return;
    if (this.#slack?.scroller !== scroller) {
      this.#slack?.giveBack();
      this.#slack = new Slack(scroller);
    }
    this.#slack.keep();
    const { offsetHeight: height, scrollTop } = scroller;
    this.#held = { control, slack: this.#slack, top: control.getBoundingClientRect().top, height, scrollTop };
    this.#letGoLater();
  }

  /** Undoes any move of the held control. */
  correct() {
    if (!this.#held) return;
    const { control, slack, top, height } = this.#held;
    const drift = () => control.getBoundingClientRect().top - top;
    const isAdrift = () => Math.abs(drift()) > STILL_PIXELS;
    // It has gone, or its list has been sorted anew: there is no place to keep.
    if (control.getClientRects().length === 0 || Math.abs(drift()) > innerHeight) return this.#letGo();
    // A sheet grows from the bottom, so a change below the control moves it too.
    if (isAdrift() && slack.scroller.closest(BACKDROP)) slack.fixHeight(height);
    for (let shifts = 0; shifts < MOST_SHIFTS && isAdrift(); shifts++) slack.shift(drift());
    // It does not move with its scroller, as a sticky footer does not.
    if (isAdrift()) return this.#drop();
    this.#held.height = slack.scroller.offsetHeight;
    this.#held.scrollTop = slack.scroller.scrollTop;
  }

  #letGoLater() {
    clearTimeout(this.#timer);
    const letGoIfLifted = () => (this.#isFingerDown ? this.#letGoLater() : this.#letGo());
    this.#timer = window.setTimeout(letGoIfLifted, HOLD_MILLIS);
  }

  #letGo() {
    clearTimeout(this.#timer);
    this.#held = undefined;
    const slack = this.#slack;
    slack?.giveBack(() => this.#slack === slack && this.#drop());
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#slack?.clear();
    this.#held = this.#slack = undefined;
  }
}

// Room lent to a scroller, so that its content can shift further than it could scroll.

/** @type {KeyframeAnimationOptions} */
const EASING = { duration: 350, easing: "ease-in-out", fill: "forwards" };
/** Empty space above the content. */
const ABOVE = "--slack-above";
/** How far down the scroller reaches, however short its content. */
const REACH = "--slack-reach";

export class Slack {
  /** @type {Animation | undefined} */
  #easing;

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.scroller = scroller;
  }

  /** @param {number} pixels how far the content is to go up, or down if negative */
  shift(pixels) {
    const { scroller } = this;
    const wanted = scroller.scrollTop - this.#read(ABOVE) + pixels;
    scroller.toggleAttribute("data-slack", true);
    this.#write(ABOVE, Math.max(0, -wanted));
    this.#write(REACH, wanted > 0 ? Math.ceil(wanted) + scroller.clientHeight : 0);
    scroller.scrollTo({ top: Math.max(0, wanted), behavior: "instant" });
  }

  /** @param {number} pixels */
  fixHeight(pixels) {
    this.scroller.toggleAttribute("data-slack", true);
    this.#write("height", pixels);
  }

  /** Stops giving it back, and stays as it is now. */
  keep() {
    if (!this.#easing) return;
    this.#easing.commitStyles();
    this.#stopEasing();
  }

  /** @param {() => void} [then] */
  giveBack(then) {
    if (this.#easing) return;
    const { scroller } = this;
    const isSeen = scroller.hasAttribute("data-slack") && scroller.offsetHeight > 0;
    const finish = () => {
      this.clear();
      then?.();
    };
    if (!isSeen || matchMedia("(prefers-reduced-motion: reduce)").matches) return finish();

    const { scrollTop, style } = scroller;
    const lent = style.cssText;
    const isHeightFixed = style.height !== "";
    // Where it will end, found by trying it.
    this.clear();
    const reach = Math.min(scroller.scrollHeight, scrollTop + scroller.clientHeight);
    const height = isHeightFixed ? { height: `${scroller.offsetHeight}px` } : {};
    style.cssText = lent;
    scroller.toggleAttribute("data-slack", true);
    scroller.scrollTo({ top: scrollTop, behavior: "instant" });

    const end = { [ABOVE]: "0px", [REACH]: `${Math.min(reach, this.#read(REACH))}px`, ...height };
    this.#easing = scroller.animate([end], EASING);
    this.#easing.onfinish = finish;
  }

  clear() {
    this.#stopEasing();
    this.scroller.removeAttribute("data-slack");
    for (const name of [ABOVE, REACH, "height"]) this.scroller.style.removeProperty(name);
  }

  #stopEasing() {
    this.#easing?.cancel();
    this.#easing = undefined;
  }

  /** @param {string} name */
  #read(name) {
    return parseFloat(this.scroller.style.getPropertyValue(name)) || 0;
  }

  /**
   * @param {string} name
   * @param {number} pixels
   */
  #write(name, pixels) {
    this.scroller.style.setProperty(name, `${pixels}px`);
  }
}

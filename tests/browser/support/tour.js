// Walks the legs of screens.js: by name in English, or in any language by a trail that such a walk left.
import { expect } from "@playwright/test";
import { SAVE_KEY } from "./game.js";
import { storedSave } from "./index.js";
import { START, inspect } from "./lab.js";

/**
 * @typedef {object} Start a page load, with nothing in storage but the save
 * @property {string} [save] the name of a stored save, whose time the clock takes
 * @property {string} [route]
 * @property {[string, string]} [edit] replaces some of the save's text
 * @property {"tab" | "installed"} [iphone] holds for the rest of the leg
 *
 * @typedef {object} Use presses a control, or fills it with `text` or a stored `save`
 * @property {"button" | "link" | "gridcell" | "summary" | "field"} role
 * @property {string | RegExp} name the first control that has it is meant
 * @property {string | RegExp} [group] the name of the card that it is on
 * @property {string} [text]
 * @property {string} [save]
 *
 * @typedef {Use | {open: Start} | {go: string} | {away: number} | {elsewhere: true}
 *   | {storageFull: true}} Step
 * @typedef {{name: string, steps: Step[]}} Stop
 * @typedef {{name: string, stops: Stop[]}} Leg
 * @typedef {{index: number, count: number}[]} Trail each control used: its place among those in front
 */

export const CONTROLS = `button, a[href], summary, select, input, textarea,
  [role=button], [role=switch], [role=tab], [role=gridcell]`;

/**
 * The top sheet, or else a board's card, or else the page. It runs in the page.
 * @returns {Element}
 */
function findFront() {
  const last = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].findLast((element) => element.checkVisibility());
  return last("dialog[open], [aria-modal=true]") ?? last("[role=dialog]") ?? document.body;
}

/** The controls that a player can reach. It runs in the page. */
function findControls(/** @type {Element} */ front, /** @type {string} */ selector) {
  const all = [...front.querySelectorAll(selector)];
  return all.filter((one) => one.checkVisibility() && !one.closest("[inert]"));
}

/** Resolves once the page has stood unchanged for three frames. It runs in the page. */
async function standStill() {
  let stillFrames = 0;
  const observer = new MutationObserver(() => (stillFrames = 0));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const isBusy = () => document.querySelector("[aria-busy=true]");
  // An empty animation ends with the next frame even while a test has paused the page's timers.
  while (stillFrames++ < 3 || isBusy()) await document.body.animate(null, 1).finished;
  observer.disconnect();
}

/** Chance is fixed, and so is the clock that times a board. It runs in the page. */
function fixChance() {
  Math.random = () => 0.25;
  Object.defineProperty(performance, "now", { value: () => 0, configurable: true });
}

/** It runs in the page. */
function actAsIphone(/** @type {boolean} */ standalone) {
  Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone)", configurable: true });
  Object.assign(navigator, { standalone });
}

export class Tour {
  /** @type {Trail} what this walk has used so far */
  trail = [];
  #game;
  #page;
  #follows;
  #isReady = false;
  #now = START;
  /** @type {Set<import("@playwright/test").Request>} */
  #loading = new Set();

  /**
   * @param {import("./game.js").GamePage} game
   * @param {Trail} [follows] the trail of an earlier walk of the same leg, to go by in place of names
   */
  constructor(game, follows) {
    this.#game = game;
    this.#page = game.page;
    this.#follows = follows;
    this.#page.on("request", (request) => this.#loading.add(request));
    this.#page.on("requestfinished", (request) => this.#loading.delete(request));
    this.#page.on("requestfailed", (request) => this.#loading.delete(request));
  }

  /**
   * Gives the name of each stop while the page stands at it.
   * @param {Leg} leg
   */
  async *walk(leg) {
    for (const { name, steps } of leg.stops) {
      try {
        for (const step of steps) await this.take(step);
      } catch (cause) {
        throw new Error(`The tour did not reach "${name}" in the leg "${leg.name}".`, { cause });
      }
      yield name;
    }
  }

  /** @param {Step} step */
  async take(step) {
    if ("open" in step) await this.#open(step.open);
    else if ("go" in step) await this.#page.evaluate((route) => void (location.hash = `#/${route}`), step.go);
    else if ("away" in step) await this.#game.sleepUntil((this.#now += step.away));
    else if ("elsewhere" in step) await this.#openElsewhere();
    else if ("storageFull" in step) await this.#fillStorage();
    else await this.#use(step);
    await this.settle();
  }

  /** Waits for whatever is loading, and for the screen to stand still. */
  async settle() {
    await this.#page.evaluate(standStill);
    while (this.#loading.size > 0) {
      await expect.poll(() => [...this.#loading].map((request) => request.url())).toEqual([]);
      await this.#page.evaluate(standStill);
    }
  }

  /**
   * Runs a function in the page, on the top sheet, or else a board's card, or else the body.
   * @template Result
   * @param {(front: Element) => Result} read
   * @returns {Promise<Result>}
   */
  readFront(read) {
    return this.#page.evaluate(`(${read})((${findFront})())`);
  }

  /** @returns {Promise<import("@playwright/test").JSHandle<HTMLElement[]>>} those within reach, in order */
  controls() {
    return this.#page.evaluateHandle(`(${findControls})((${findFront})(), ${JSON.stringify(CONTROLS)})`);
  }

  /** @param {Start} start */
  async #open({ save, route, edit, iphone }) {
    if (!this.#isReady) {
      await this.#game.setClock(START);
      // Qat's lines come whole, and a win's card at once.
      await this.#page.emulateMedia({ reducedMotion: "reduce" });
      await this.#page.addInitScript(fixChance);
      this.#isReady = true;
    }
    if (iphone) await this.#page.addInitScript(actAsIphone, iphone === "installed");
    const text = save && storedSave(/** @type {Parameters<storedSave>[0]} */ (save));
    this.#now = text ? Date.parse(inspect(text).at) : START;
    await this.#game.store({});
    this.#loading.clear();
    await this.#page.evaluate(
      ([key, text]) => (localStorage.clear(), text && localStorage.setItem(key, text)),
      [SAVE_KEY, (edit ? text?.replace(...edit) : text) ?? ""],
    );
    await this.#game.open({ at: this.#now, route });
  }

  async #openElsewhere() {
    const other = await this.#page.context().newPage();
    await other.goto(this.#game.url);
    await expect(this.#page.getByRole("dialog")).toBeVisible();
    await other.close();
  }

  #fillStorage() {
    return this.#page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Storage is full.", "QuotaExceededError");
      };
    });
  }

  /**
   * It clicks as a screen reader does, which needs no wait for a control to come to rest.
   * @param {Use} use
   */
  async #use(use) {
    const text = use.save ? storedSave(/** @type {Parameters<storedSave>[0]} */ (use.save)) : use.text;
    const known = this.#follows?.[this.trail.length];
    if (this.#follows && !known) throw new Error("The trail ends here.");
    // The screen may be on its way yet, so this looks again until the control is there.
    await expect(async () => {
      const controls = await this.controls();
      const place = known ?? (await this.#named(use).evaluateAll(placeAmong, controls));
      expect(place.index, `a ${use.role} named ${use.name}`).toBeGreaterThanOrEqual(0);
      await controls.evaluate(operate, { ...place, text });
      await controls.dispose();
      this.trail.push(place);
    }).toPass({ timeout: 20_000, intervals: [50, 100, 250] });
  }

  /** @param {Use} use */
  #named({ role, name, group }) {
    const scope = group ? this.#page.getByRole("group", { name: group, exact: true }) : this.#page;
    if (role === "field") return scope.getByLabel(name, { exact: true });
    if (role === "summary") return scope.locator("summary", { hasText: name });
    const named = scope.getByRole(role, { name, exact: true });
    return role === "button" ? named.or(scope.getByRole("switch", { name, exact: true })) : named;
  }
}

/** It runs in the page. */
function placeAmong(/** @type {Element[]} */ named, /** @type {Element[]} */ controls) {
  return { index: controls.findIndex((control) => named.includes(control)), count: controls.length };
}

/**
 * It runs in the page.
 * @param {HTMLElement[]} controls
 * @param {{index: number, count: number, text?: string}} use
 */
function operate(controls, { index, count, text }) {
  const control = controls[index];
  if (controls.length !== count) throw new Error(`There are ${controls.length} controls, and not ${count}.`);
  if (!control.isConnected) throw new Error("The control has gone.");
  control.focus();
  if (text === undefined) return control.click();
  Object.assign(control, { value: text });
  control.dispatchEvent(new InputEvent("input", { bubbles: true }));
}

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { START, inspect } from "./lab.js";

export const SAVE_KEY = "emberwire.save";

/** One tab of the game, with a wall clock that stands still until the test moves it. Timers run as usual. */
export class GamePage {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /**
   * Starts the game. With no `save` it finds what is in storage, which at first is nothing.
   * @param {{save?: string, at?: number, route?: string}} options `at` is the time of the save by default
   */
  async open({ save, at, route } = {}) {
    await this.setClock(at ?? (save ? Date.parse(inspect(save).at) : START));
    if (save) await this.store({ [SAVE_KEY]: save });
    await this.page.goto(route ? `${this.url}#/${route}` : this.url);
    await this.started();
  }

  /**
   * Leaves the game, and writes to its storage from a page of the same origin.
   * @param {Record<string, string>} entries
   */
  async store(entries) {
    await this.page.goto(new URL("/elsewhere", this.url).href);
    await this.page.evaluate(
      (all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)),
      entries,
    );
  }

  /** Another app on the origin takes all the room in storage but so many characters. */
  fillStorage(spare = 0) {
    return this.page.evaluate((spare) => {
      for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
          for (;;) localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch {
          // Half as much may still fit.
        }
      }
      localStorage.setItem("filler", localStorage.getItem("filler")?.slice(spare) ?? "");
    }, spare);
  }

  async started() {
    await expect(this.page.locator("#first-frame")).toHaveCount(0);
    await expect(this.page.locator("#recovery")).toHaveCount(0);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** @param {number} time for every tab of this browser context */
  setClock(time) {
    return this.page.clock.setFixedTime(time);
  }

  hide() {
    return this.#setVisibility("hidden");
  }

  show() {
    return this.#setVisibility("visible");
  }

  /**
   * The phone goes in a pocket, and comes out again.
   * @param {number} time
   */
  async sleepUntil(time) {
    await this.hide();
    await this.setClock(time);
    await this.show();
  }

  /**
   * Makes one move through the screens that any village can make, and that changes the digest: renaming it.
   * @param {string} name
   */
  async move(name = "Newhaven") {
    await this.settings();
    await this.page.getByRole("button", { name: "Rename" }).tap();
    await this.page.getByLabel("Name", { exact: true }).fill(name);
    await this.page.getByRole("button", { name: "Save", exact: true }).tap();
    await expect(this.page.getByRole("group", { name, exact: true })).toBeVisible();
  }

  /** Goes to the settings screen, past the away report if there is one. */
  async settings() {
    if (await this.page.getByRole("dialog").isVisible())
      await this.page.getByRole("button", { name: "Close" }).tap();
    await this.page.evaluate(() => void (location.hash = "#/settings"));
  }

  /** The text in storage, or "" if there is none. */
  stored(key = SAVE_KEY) {
    return this.page.evaluate((name) => localStorage.getItem(name) ?? "", key);
  }

  /** What `scripts/lab inspect` says of the stored save. */
  async inspect(zone = "UTC") {
    return inspect(await this.stored(), zone);
  }

  async expectAccessible() {
    expect(await this.violations()).toEqual([]);
  }

  /** What axe finds. */
  async violations() {
    // The game has no frames, so axe needs no second page; and only violations need their details.
    const axe = new AxeBuilder({ page: this.page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await axe.analyze();
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
  }

  /**
   * A headless page is always visible, so this says otherwise in its place.
   * @param {DocumentVisibilityState} state
   */
  #setVisibility(state) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      Object.defineProperty(document, "hidden", { value: value === "hidden", configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, state);
  }
}

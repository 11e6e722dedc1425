import { expect } from "@playwright/test";

/** What a player sees and taps above ground. It counts the taps. */
export class Screen {
  taps = 0;

  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.sheet = page.getByRole("dialog");
    this.timer = page.getByRole("timer");
  }

  /** The open sheet, or else the page. */
  get front() {
    return this.page.locator("[aria-modal]:not([hidden]), .page:not(:has(~ [aria-modal])) > .stage");
  }

  /** @param {string | RegExp} title */
  card(title) {
    return this.front.getByRole("group", { name: title }).first();
  }

  /**
   * @param {string | RegExp} name
   * @param {string | RegExp} [card] the title of the card that the button is on
   */
  button(name, card) {
    return (card ? this.card(card) : this.front).getByRole("button", { name }).first();
  }

  /** @param {Parameters<Screen["button"]>} button */
  async tap(...button) {
    this.taps += 1;
    await this.button(...button).tap();
  }

  /** @param {string} tab */
  async go(tab) {
    this.taps += 1;
    const link = this.page.getByRole("navigation").getByRole("link", { name: tab });
    await link.tap();
    await expect(link).toHaveAttribute("aria-current", "page");
  }

  /** @param {string} good */
  store(good) {
    return this.page.locator(".store", { hasText: new RegExp(`^${good}`) });
  }

  /** @param {string | RegExp} name the first plot that has it is meant */
  plot(name) {
    return this.page.getByRole("gridcell", { name }).first();
  }

  /** @param {string | RegExp} name */
  async tapPlot(name) {
    this.taps += 1;
    await this.plot(name).tap();
  }

  /** While placing: takes the first plot that is offered, and pays. */
  async place() {
    await this.tapPlot(/ pips?,/);
    await this.tap(/^(Build|Move) here/);
  }

  /** @param {string} building */
  async build(building) {
    await this.tap(/^Build$/);
    await this.tap(/^Build/, building);
    await this.place();
  }

  async close() {
    await this.tap(/^Close/);
    await expect(this.sheet).toHaveCount(0);
  }
}

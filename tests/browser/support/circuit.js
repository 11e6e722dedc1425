import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import { unguarded } from "./guard.js";
import { lab, newSave } from "./lab.js";

/** @typedef {{node: string, x: number, y: number}} Move */

/** @type {{id: string, name: string, search_steps: number, moves: Move[]}[] | undefined} */
let solved;

/** Each map with the solver's moves, in playing order. */
export function campaign() {
  solved ??= JSON.parse(lab(["maps", "--json"]));
  return solved ?? [];
}

/**
 * A save with the first `maps` maps won and every area open.
 * @param {number} maps
 */
export function saveWithMapsWon(maps, save = newSave()) {
  return lab(["win", "-", "--maps", maps], save);
}

/**
 * The solver's moves, in playing order.
 * @param {string} board a link, or a board as a save holds it
 * @returns {Move[]}
 */
export function solve(board) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "emberwire-"));
  try {
    fs.writeFileSync(path.join(folder, "board"), board);
    const order = /^order .*: (.*)$/m.exec(lab(["solve", path.join(folder, "board")]))?.[1] ?? "";
    return [...order.matchAll(/(\S+) (\d),(\d)/g)].map(([, node, x, y]) => ({
      node,
      x: Number(x),
      y: Number(y),
    }));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** The circuit's screens, as a player works them. */
export class CircuitPage {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid", { name: "Board" });
    this.note = page.locator(".c-note");
    this.amperage = page.locator(".c-amperage");
    this.clock = page.locator(".c-clock");
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.locator("main").getByRole("button", { name });
  }

  /** @param {string} name */
  card(name) {
    return this.page.getByRole("dialog", { name });
  }

  /** @param {{x: number, y: number}} at */
  cell({ x, y }) {
    return this.page.locator(`#cell-${x}-${y}`);
  }

  /** @param {string} node its token in a map file */
  stack(node) {
    return this.page.locator(`[data-node="${node}"]`);
  }

  /** @param {string} name of a tab below ground */
  section(name) {
    return this.page.locator("main").getByRole("link", { name });
  }

  /** From the overview to the board of the first map not yet won. */
  async playNext() {
    await this.button(/^Play: /).tap();
    await this.begin();
  }

  async begin() {
    await this.button("Begin").tap();
    await expect(this.board).toBeVisible();
  }

  /** @param {Move[]} moves */
  async tap(moves) {
    await unguarded(this.page);
    for (const move of moves) {
      await this.#touch(this.stack(move.node));
      await this.#touch(this.cell(move));
    }
  }

  /**
   * Drags with a finger, which lifts while it is still moving.
   * @param {Move[]} moves
   */
  async drag(moves) {
    const touch = await this.fingers();
    for (const move of moves) {
      const [from, to] = [await middle(this.stack(move.node)), await middle(this.cell(move))];
      await touch("touchStart", from);
      for (const point of [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]) {
        await touch("touchMove", point);
      }
      await expect(this.page.locator(".carried")).toBeVisible();
      await touch("touchEnd");
    }
  }

  /**
   * One stroke of a finger across the editor's board.
   * @param {number[][]} corners each as x and y
   */
  async draw(corners) {
    const touch = await this.fingers();
    for (const [index, [x, y]] of corners.entries()) {
      await touch(index === 0 ? "touchStart" : "touchMove", await middle(this.cell({ x, y })));
      await expect(this.board).toHaveAttribute("aria-activedescendant", `cell-${x}-${y}`);
    }
    await touch("touchEnd");
  }

  /** Gives a function that moves fingers on the screen, once the controls that have just come will heed them. */
  async fingers() {
    const device = await this.page.context().newCDPSession(this.page);
    await unguarded(this.page);
    /**
     * @param {"touchStart" | "touchMove" | "touchEnd"} type
     * @param {{x: number, y: number, id?: number}[]} touchPoints
     */
    return (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** The controls that cannot be seen whole without scrolling. */
  outOfSight() {
    return this.page.locator("main").evaluate((main) => {
      const frame = main.getBoundingClientRect();
      const controls = [...main.querySelectorAll("button, [role=gridcell]")];
      const isCut = (/** @type {Element} */ control) => {
        const { top, right, bottom, left } = control.getBoundingClientRect();
        return Math.max(frame.top - top, right - frame.right, bottom - frame.bottom, frame.left - left) > 0.5;
      };
      const shown = controls.filter((control) => control.checkVisibility({ visibilityProperty: true }));
      return shown.filter(isCut).map((control) => control.ariaLabel ?? control.textContent);
    });
  }

  /** @param {Move[]} moves */
  async type(moves) {
    for (const move of moves) {
      await this.aim(move);
      await this.page.keyboard.press("Enter");
    }
  }

  /**
   * By keys, picks a move's node and takes the cursor to its cell.
   * @param {Move} move
   */
  async aim({ node, x, y }) {
    const nodes = await this.page
      .locator("[data-node]")
      .evaluateAll((all) => all.map((one) => one.dataset.node));
    const [, atX, atY] = ((await this.board.getAttribute("aria-activedescendant")) ?? "")
      .split("-")
      .map(Number);
    const keys = [
      String(nodes.indexOf(node) + 1),
      ...Array(Math.abs(x - atX)).fill(x > atX ? "ArrowRight" : "ArrowLeft"),
      ...Array(Math.abs(y - atY)).fill(y > atY ? "ArrowDown" : "ArrowUp"),
    ];
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What a screen reader is told of the cells, the cache, the tools and the header. */
  describe() {
    return this.page.locator(".circuit").ariaSnapshot();
  }

  /** Each way in which the screen does not fit: scrolling, and targets that are small or cut off. */
  misfits() {
    return this.page.locator("main").evaluate((main) => {
      const targets = [...main.querySelectorAll("a, button, input, summary, [role=gridcell]")].filter(
        (one) => {
          const { width, height, left, right } = one.getBoundingClientRect();
          return width > 0 && (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth);
        },
      );
      return [
        ...(main.scrollHeight > main.clientHeight ? ["scrolls down"] : []),
        ...(main.scrollWidth > main.clientWidth ? ["scrolls sideways"] : []),
        ...targets.map((one) => one.ariaLabel ?? one.textContent),
      ];
    });
  }

  /**
   * A touch where the element stands. It does not wait for frames as `tap()` does, so a campaign is quick.
   * @param {import("@playwright/test").Locator} element
   */
  async #touch(element) {
    const { x, y } = await middle(element);
    await this.page.touchscreen.tap(x, y);
  }
}

/** @param {import("@playwright/test").Locator} element */
export function middle(element) {
  return element.evaluate((one) => {
    const box = one.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
}

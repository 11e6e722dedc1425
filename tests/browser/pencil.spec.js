// The pencil, hints that explain, and the worker that finds them.
import { CircuitPage, campaign, middle, saveWithMapsWon } from "./support/circuit.js";
import { edited } from "./support/edit.js";
import { expect, lab, test } from "./support/index.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/**
 * Begins the map after those won.
 * @param {import("./support/index.js").GamePage} game
 * @param {number} mapsWon
 */
async function begin(game, mapsWon) {
  await game.open({ save: saveWithMapsWon(mapsWon), route: "circuit" });
  const circuit = new CircuitPage(game.page);
  await circuit.playNext();
  return circuit;
}

const marksOn = (/** @type {CircuitPage} */ circuit) =>
  circuit.board.getByRole("gridcell", { name: /in pencil/ });

test("a map is pencilled from the exit back, outlasts a reload, and is laid with the exit last", async ({
  game,
}) => {
  const circuit = await begin(game, 4);
  const { moves } = campaign()[4];
  await circuit.button("Pencil").tap();
  await expect(circuit.note).toContainText("Every node is needed.");
  await circuit.tap(moves.toReversed().slice(0, 4));
  await circuit.button("Lay").tap();
  await expect(circuit.note).toContainText("cannot be reached");
  await expect(circuit.board.locator(".snag")).toHaveCount(4);

  await game.reload();
  await circuit.button("Pencil").tap();
  await expect(marksOn(circuit)).toHaveCount(4);
  await circuit.drag(moves.toReversed().slice(4));
  await circuit.button("Lay").tap();
  await expect(circuit.card("Map won")).toContainText("+120 A");
  await expect(circuit.card("Map won").locator(".c-whole")).toHaveText(/all of it|none left dark/);
});

test("a stroke draws wire, a drag moves a mark, and each can be undone and redone", async ({ game }) => {
  const circuit = await begin(game, 1);
  await circuit.button("Pencil").tap();
  await circuit.draw([
    [0, 1],
    [1, 1],
    [1, 0],
    [2, 0],
  ]);
  await expect(circuit.cell({ x: 1, y: 1 })).toHaveAccessibleName(/in pencil: corner: up, left/);
  await expect(marksOn(circuit)).toHaveCount(2);
  await expect(circuit.stack("┘")).toHaveAttribute("data-count", "0");

  const touch = await circuit.fingers();
  await touch("touchStart", await middle(circuit.cell({ x: 1, y: 0 })));
  await touch("touchMove", await middle(circuit.cell({ x: 4, y: 0 })));
  await expect(game.page.locator(".carried")).toBeVisible();
  await touch("touchEnd");
  await expect(circuit.cell({ x: 4, y: 0 })).toHaveAccessibleName(/in pencil/);
  await circuit.button("Undo").tap();
  await expect(circuit.cell({ x: 1, y: 0 })).toHaveAccessibleName(/in pencil/);
  await circuit.button("Redo").tap();
  await expect(circuit.cell({ x: 4, y: 0 })).toHaveAccessibleName(/in pencil/);
  await circuit.button("Clear").tap();
  await expect(marksOn(circuit)).toHaveCount(0);
});

test("a finger that slips a little still marks its cell, and a later tap rubs it out", async ({ game }) => {
  const circuit = await begin(game, 1);
  await circuit.button("Pencil").tap();
  const [touch, at] = [await circuit.fingers(), await middle(circuit.cell({ x: 3, y: 0 }))];
  await touch("touchStart", at);
  await touch("touchMove", { x: at.x + 18, y: at.y });
  await touch("touchEnd");
  await expect(marksOn(circuit)).toHaveCount(1);
  await circuit.cell({ x: 0, y: 1 }).tap();
  await circuit.cell({ x: 3, y: 0 }).tap();
  await expect(marksOn(circuit)).toHaveCount(0);
});

test("the keyboard marks, rubs out, undoes, redoes and lays", async ({ game, page }) => {
  const circuit = await begin(game, 2);
  const { moves } = campaign()[2];
  await page.keyboard.press("m");
  await circuit.type(moves.toReversed());
  for (const [key, missing] of /** @type {const} */ ([
    ["Delete", 1],
    ["z", 0],
    ["y", 1],
    ["z", 0],
  ])) {
    await page.keyboard.press(key);
    await expect(marksOn(circuit)).toHaveCount(moves.length - missing);
  }
  await page.keyboard.press("l");
  await expect(circuit.card("Map won")).toBeVisible();
});

test("a hint names its deduction, then a node that fails, and then the node", async ({ game }) => {
  const circuit = await begin(game, 24);
  await circuit.button("Hint").tap();
  await expect(circuit.note).toContainText("A long look. Follow each node");
  await expect(circuit.cell({ x: 3, y: 3 })).toHaveAccessibleName(/the hint rests on it/);
  await circuit.button("Hint").tap();
  await expect(circuit.note).toContainText("At row 4, column 4, see why this fails");
  await circuit.button("Hint").tap();
  await circuit.cell({ x: 3, y: 3 }).tap();
  await expect(circuit.cell({ x: 3, y: 3 })).toHaveAccessibleName(/corner: down, left.*placed by you/);
  await circuit.button("Hint").tap();
  await expect(circuit.note).toContainText("One node ahead.");
});

test("a hint pencils in a node that cannot be laid yet", async ({ game }) => {
  const circuit = await begin(game, 1);
  for (const told of ["A forced end.", "only one node can go at", "It cannot be laid yet."]) {
    await expect(marksOn(circuit)).toHaveCount(0);
    await circuit.button("Hint").tap();
    await expect(circuit.note).toContainText(told);
  }
  await expect(circuit.cell({ x: 3, y: 2 })).toHaveAccessibleName(/in pencil: corner: up, right/);
});

test("an attempt on an earlier drawing of a map says so, and can be traded for the new one", async ({
  game,
}) => {
  const circuit = await begin(game, 1);
  const save = edited(await game.stored(), ({ circuit }) => {
    circuit.open.attempt.board = "cache: ─ ─\nS╶ . . X╴";
    circuit.open.attempt.effort.millis = 0;
  });
  await game.open({ save, route: "circuit" });
  await expect(circuit.card("The Long Way")).toContainText("redrawn since you began it");
  await circuit.button("Start the new drawing").tap();
  await game.page.getByRole("button", { name: "Start afresh" }).tap();
  await expect(circuit.card("The Long Way")).not.toContainText("redrawn");
  await circuit.begin();
  await expect(circuit.board.getByRole("gridcell")).toHaveCount(15);
});

test("the editor grades a board, redoes an edit, and keeps it while another is made", async ({
  game,
  page,
}) => {
  const [{ code, needs }] = JSON.parse(lab(["generate", "--seed", 1, "--grade", 4, "--count", 1, "--json"]));
  expect(needs).toBe("far_ahead");
  await game.open({ save: saveWithMapsWon(4), route: `circuit/${code}` });
  const [circuit, verdict] = [new CircuitPage(page), page.locator(".e-verdict")];
  await circuit.button("Build on it").tap();
  await expect(verdict).toContainText("Fierce. Hardest deduction: A long look.");
  await circuit
    .button(/^Remove one/)
    .first()
    .tap();
  await expect(verdict).not.toContainText("Fierce");
  await circuit.button("Undo").tap();
  await expect(verdict).toContainText("Fierce");
  await circuit.button("Redo").tap();
  await expect(verdict).not.toContainText("Fierce");

  await circuit.button("Back").tap();
  await circuit.button("New board").tap();
  await expect(verdict).toContainText("Drag from the entrance");
  await circuit.button("Back").tap();
  await circuit.button(/^Untitled board/).tap();
  await circuit.button("Undo").tap();
  await expect(verdict).toContainText("Fierce");
});

test("a shared board that is too hard for the solvers says so, and can be played", async ({ game, page }) => {
  const rows = (/** @type {number} */ count) => ". . . . . . .\n".repeat(count);
  const cache = "cache: ├ ├ ┤ ┤ ┬ ┬ ┴ ┴ ┼ ┼ ─ ─ ─ ─";
  const upper = `*╷ . . . . . .\n${rows(1)}. S┼ . . . . .\n${rows(2)}`;
  const board = `${cache}\n${upper}. . . . X┼ . .\n${rows(1)}. . *╵ . . . .`;
  await game.open({ save: saveWithMapsWon(4), route: "circuit/editor" });
  const circuit = new CircuitPage(page);
  await circuit.button("Wall").tap();
  const save = edited(await game.stored(), ({ circuit }) => (circuit.beyond.draft.board = board));
  await game.open({ save, route: "circuit/editor" });
  await circuit.button("Share").tap();
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(page.locator(".c-review")).toContainText("too tangled to tell");
  await circuit.button("Play this board").tap();
  await expect(circuit.card("Untitled board")).toContainText("Some nodes may be spare.");
  await circuit.begin();
  await circuit.button("Hint").tap();
  await expect(circuit.note).toContainText("too tangled to tell");
  await circuit.tap([{ node: "─", x: 2, y: 2 }]);
  await expect(circuit.cell({ x: 2, y: 2 })).toHaveAccessibleName(/placed by you/);
});

test("a board comes from the worker, and the same one comes where no worker can start", async ({
  game,
  page,
}) => {
  const circuit = new CircuitPage(page);
  const deal = async () => {
    await game.open({ save: saveWithMapsWon(4), route: "circuit/endless" });
    await circuit.button(/^Steady/).tap();
    await circuit.begin();
    return JSON.parse(await game.stored()).game.circuit.open.attempt.board;
  };
  await page.addInitScript(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor(/** @type {string} */ script) {
        if (sessionStorage.getItem("no worker")) throw new Error("No workers here.");
        super(script);
        this.addEventListener("message", ({ data }) => data && sessionStorage.setItem("answered", "yes"));
      }
    };
  });
  const fromWorker = await deal();
  expect(await page.evaluate(() => sessionStorage.getItem("answered"))).toBe("yes");
  await page.evaluate(() => sessionStorage.setItem("no worker", "yes"));
  expect(await deal()).toBe(fromWorker);
});

import { CircuitPage, campaign, saveWithMapsWon, solve } from "./support/circuit.js";
import { DAY, GamePage, START, expect, lab, test } from "./support/index.js";

test.use({ contextOptions: { reducedMotion: "reduce" }, permissions: ["clipboard-read", "clipboard-write"] });

/** Two straight wires, untitled. The core's tests pin it too. */
const SMALL = "EWB1xe0mg31298g8m02006rsh65";

/**
 * Opens a section with the maps won that open daily and endless boards.
 * @param {GamePage} game
 * @param {string} section
 */
async function at(game, section) {
  await game.open({ save: saveWithMapsWon(4), route: `circuit/${section}` });
  return new CircuitPage(game.page);
}

/**
 * Begins the board that is opening, wins it, and gives it as it was dealt.
 * @param {GamePage} game
 */
async function win(game) {
  const circuit = new CircuitPage(game.page);
  await circuit.begin();
  const { board } = JSON.parse(await game.stored()).game.circuit.open.attempt;
  await circuit.tap(solve(board));
  await expect(circuit.card("Board won")).toBeVisible();
  return board;
}

/** @param {import("@playwright/test").Page} page */
async function copied(page) {
  await expect(page.getByText("Copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a board drawn by touch opens from its link in a fresh profile, and its title stays text", async ({
  game,
  page,
  browser,
}) => {
  const title = "<img src=x onerror=alert(1)> & <b>é</b>";
  const maker = await at(game, "workshop");
  const verdict = page.locator(".e-verdict");
  await maker.button("Open the editor").tap();
  await maker.draw([
    [0, 2],
    [1, 2],
    [1, 1],
    [3, 1],
    [3, 2],
    [4, 2],
  ]);
  await expect(verdict).toContainText("has power already");
  await maker.button("Cache all").tap();
  await expect(verdict).toContainText("in 6 ways");
  await maker.cell({ x: 2, y: 2 }).tap();
  await maker.button("Wall").tap();
  await expect(verdict).toContainText("in 2 ways");
  for (const [y, answer] of /** @type {const} */ ([
    [3, "exactly one way"],
    [1, "cannot be won"],
  ])) {
    await maker.cell({ x: 2, y }).tap();
    await maker.button("Wall").tap();
    await expect(verdict).toContainText(answer);
  }
  await maker.button("Undo").tap();
  await expect(verdict).toContainText("exactly one way");
  await maker.button("Share").tap();
  await page.getByLabel("Title").fill(title);
  await maker.button("Copy link").tap();
  const link = await copied(page);

  const profile = await browser.newContext();
  const friend = new GamePage(await profile.newPage(), `${link}).`);
  const circuit = new CircuitPage(friend.page);
  await friend.open();
  await expect(friend.page.getByRole("heading", { level: 2 })).toHaveText(title);
  await circuit.button("Play this board").tap();
  await expect(friend.page.getByRole("heading", { level: 1 })).toHaveText(title);
  await win(friend);
  await expect(circuit.card("Board won")).toContainText(title);
  await expect(friend.page.locator("main img")).toHaveCount(0);
  await profile.close();
});

test("the keyboard alone makes a board, which outlasts a play-test and a reload", async ({ game, page }) => {
  const circuit = await at(game, "editor");
  await expect(circuit.board).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  for (let cell = 0; cell < 4; cell++) await page.keyboard.press("Shift+ArrowRight");
  for (const key of ["ArrowLeft", "c"]) await page.keyboard.press(key);
  await expect(page.locator(".e-verdict")).toContainText("exactly one way");
  await circuit.button("Play-test").press("Enter");
  await win(game);
  await circuit.button("Back to the editor").press("Enter");
  await game.reload();
  await expect(circuit.button(/^Remove one/)).toHaveCount(1);
});

test("Undo takes back one whole step at a time, after another tab and a reload", async ({ game, page }) => {
  const circuit = await at(game, SMALL);
  const draft = async () => JSON.parse(await game.stored()).game.circuit.beyond.draft;
  const small = "cache: ─ ─\nS╶ . . X╴";
  await circuit.button("Build on it").tap();
  await circuit.button("Share").tap();
  await page.getByLabel("Title").pressSequentially("Mine");
  await circuit.button("Size and help").tap();
  await page.getByRole("switch", { name: "Sealed" }).tap();
  await circuit.button("Clear the board").tap();
  await page.getByRole("link", { name: "Village" }).tap();
  await game.reload();
  await page.goto(`${game.url}#/circuit/editor`);
  for (const earlier of [
    { board: `sealed: yes\n${small}`, title: "Mine" },
    { board: small, title: "Mine" },
    { board: small, title: "" },
  ]) {
    await circuit.button("Undo").tap();
    await expect.poll(draft).toEqual(earlier);
  }
});

test("a link opens in capitals, in lower case and escaped", async ({ game, page }) => {
  const circuit = await at(game, "workshop");
  const address = `/circuit/${SMALL}`;
  for (const form of [address.toUpperCase(), address.toLowerCase(), encodeURIComponent(address)]) {
    await page.goto(`${game.url}#${form}`);
    await expect(page.getByText("exactly one way")).toBeVisible();
    await circuit.button("Not now").tap();
    await expect(page.getByText("exactly one way")).toBeHidden();
  }
});

test("the daily board is the pinned one, makes a streak, and gives a result to share", async ({
  game,
  page,
}) => {
  const circuit = await at(game, "daily");
  const { amperage } = await game.inspect();
  await circuit.button("Play today’s board").tap();
  await expect(circuit.card("11 Jan 2027")).toContainText("Gentle");
  expect(await win(game)).toBe("cache: └ │ ┌ ┘ ┘ ┐\n. . . .\n. S╶ %┼ .\n. . . X╷\n. . . .");
  await expect.poll(async () => (await game.inspect()).amperage).toBeGreaterThan(amperage);
  await circuit.button("All days").tap();

  await game.sleepUntil(START + DAY);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).tap();
  await circuit.button("Play today’s board").tap();
  await win(game);
  await circuit.button("Share result").tap();
  expect(await copied(page)).toMatch(
    /^Emberwire daily, 12 Jan 2027 \(Steady\)\n⚡ .*\n🔥 2 days in a row\nhttp.*#\/circuit\/daily$/,
  );
  await circuit.button("All days").tap();
  await expect(page.getByRole("heading", { name: "Streak: 2 days" })).toBeVisible();
  await circuit.button("Monday 4 Jan 2027, not played").tap();
  await circuit.button("Play this day’s board").tap();
  await expect(circuit.card("4 Jan 2027")).toBeVisible();
});

test("endless boards follow one another, and after three a day they pay and cost nothing", async ({
  game,
}) => {
  const circuit = await at(game, "endless");
  await circuit.button(/^Gentle/).tap();
  const dealt = new Set();
  for (let board = 0; board < 3; board++) {
    dealt.add(await win(game));
    await expect(circuit.card("Board won")).toContainText("Earned");
    await circuit.button("Next board").tap();
  }
  expect(dealt.size).toBe(3);
  await expect(circuit.card("Gentle board")).toContainText("pays no amperage");
  await circuit.begin();
  await circuit.button("Pause").tap();
  await expect(circuit.button("Retry for free")).toBeVisible();
  await circuit.button("Quit").tap();
  await expect(circuit.button(/^Gentle/)).toContainText("3 won · in progress");
  await circuit.button(/^Fierce/).tap();
  await win(game);
});

test("daily and endless boards wait for the fourth map", async ({ game, page }) => {
  await game.open({ save: saveWithMapsWon(3), route: "circuit/daily" });
  await expect(page.getByRole("heading", { name: "1 map to go" })).toBeVisible();
});

test("a link leaves the village and an attempt in progress as they stood", async ({ game, page }) => {
  const circuit = await at(game, "");
  const [move] = campaign()[4].moves;
  await circuit.playNext();
  await circuit.tap([move]);
  await expect(circuit.cell(move)).toHaveAccessibleName(/placed by you/);
  const before = await game.inspect();
  await game.open({ route: `circuit/${SMALL}` });
  await circuit.button("Not now").tap();
  await circuit.button("Carry on").tap();
  await expect(circuit.cell(move)).toHaveAccessibleName(/placed by you/);
  expect(await game.inspect()).toEqual(before);

  await game.open({ route: `circuit/${SMALL}` });
  await circuit.button("Play this board").tap();
  await win(game);
  expect({ ...(await game.inspect()), digest: before.digest }).toEqual(before);
  await circuit.button("Workshop").tap();
  await circuit.section("Maps").tap();
  await circuit.button(/^Carry on: /).tap();
  await expect(page.locator(".placed")).toHaveCount(1);
});

test("a link that cannot be read says why, and one broken by a chat app opens when pasted", async ({
  game,
  page,
}) => {
  const circuit = await at(game, SMALL.slice(0, -3));
  await expect(page.getByText("cut short or damaged")).toBeVisible();
  for (const [code, reason] of [
    [SMALL.replace("1x", "2x"), "newer Emberwire"],
    [SMALL.repeat(800), "too large"],
  ]) {
    await page.goto(`${game.url}#/circuit/${code}`);
    await expect(page.getByText(reason)).toBeVisible();
  }
  await circuit.button("To the workshop").tap();
  await circuit.button("Open the link").tap();
  await expect(page.getByText("There is no board")).toBeVisible();
  await page
    .getByLabel("Paste")
    .fill(`Look! ${game.url}#/circuit/${SMALL.slice(0, 12)}\n> ${SMALL.slice(12)}.`);
  await expect(page.getByText("exactly one way")).toBeVisible();
});

test("each screen is accessible and fits 320 px, with targets of 44 px", async ({ game, page }) => {
  const [{ code }] = JSON.parse(lab(["generate", "--seed", 1, "--grade", 4, "--json"]));
  const circuit = await at(game, "daily");
  await page.setViewportSize({ width: 320, height: 640 });
  /** @param {import("@playwright/test").Locator} landmark */
  const check = async (landmark) => {
    await expect(landmark).toBeVisible();
    expect((await circuit.misfits()).filter((fault) => fault !== "scrolls down")).toEqual([]);
    await game.expectAccessible();
  };
  await check(circuit.button("Play today’s board"));
  await circuit.section("Endless").tap();
  await check(circuit.button(/^Fierce/));
  await circuit.section("Workshop").tap();
  await check(circuit.button("Open the editor"));
  await page.goto(`${game.url}#/circuit/${code}`);
  await check(circuit.button("Play this board"));
  await circuit.button("Build on it").tap();
  await check(circuit.board);
  await circuit.button("Size and help").tap();
  await check(circuit.button("Wider"));
  await circuit.button("Share").tap();
  await check(circuit.button("Copy link"));
});

// Moving a game by QR codes. The camera is a canvas, which shows pictures askew and dim, as a hand would hold them.
import encodeQR from "qr";
import { Collector, framesOf } from "../../src/browser/relay/frames.js";
import { expect, inspect, lab, newSave, storedSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

const pictureOf = (text) => `data:image/svg+xml,${encodeURIComponent(encodeQR(text, "svg", { border: 4 }))}`;
const codeOf = (save) => lab(["export", "-"], save);

/** It runs in the page. */
function fakeCamera() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 720 });
  const context = canvas.getContext("2d");
  let turn = 0;
  window.inSight = [];
  navigator.mediaDevices.getUserMedia = async () => (window.camera = canvas.captureStream());
  setInterval(async () => {
    const src = window.inSight[turn++ % window.inSight.length];
    const picture = Object.assign(new Image(), { src });
    if (src) await picture.decode();
    context.reset();
    context.fillStyle = "#443";
    context.fillRect(0, 0, 960, 720);
    context.translate(480, 360);
    context.rotate(0.06);
    context.fillStyle = "#ccc";
    context.fillRect(-300, -300, 600, 600);
    if (src) context.drawImage(picture, -300, -300, 600, 600);
  }, 250);
}

const holdUp = (page, pictures) => page.evaluate((pictures) => void (window.inSight = pictures), pictures);
const isCameraOn = (page) => page.evaluate(() => window.camera.active);

async function choose(game, save, side) {
  const screen = new Screen(game.page);
  await game.open({ save });
  await game.settings();
  await screen.tap(/^Move to another phone/);
  await screen.tap(side);
  return screen;
}

test("what one phone shows, another scans into a preview and a backup", async ({ game, page }) => {
  const sent = storedSave("late");
  await choose(game, sent, /^Show this game/);
  await game.expectAccessible();
  const pictures = new Set();
  await expect(async () => {
    pictures.add(await page.locator("img.relay[src]").getAttribute("src"));
    expect(pictures.size).toBe(framesOf(codeOf(sent)).length);
  }).toPass({ intervals: [50] });

  await page.addInitScript(fakeCamera);
  const own = newSave({ at: Date.parse(inspect(sent).at) });
  const screen = await choose(game, own, /^Scan a game/);
  await holdUp(page, [...pictures].reverse());
  await expect(screen.button("Replace my game")).toBeVisible({ timeout: 90_000 });
  await expect.poll(() => isCameraOn(page)).toBe(false);
  expect((await game.inspect()).digest).toBe(inspect(own).digest);
  await screen.tap("Replace my game");
  await expect.poll(async () => (await game.inspect()).digest).toBe(inspect(sent).digest);
  await game.settings();
  await screen.tap(/^Backups/);
  await expect(screen.sheet).toContainText("Before an import");
});

test("a stranger's code and another game's frames are named, and closing ends the camera", async ({
  game,
  page,
}) => {
  await page.addInitScript(fakeCamera);
  const screen = await choose(game, newSave(), /^Scan a game/);
  const [first, second] = ["young", "late"].map((name) => framesOf(codeOf(storedSave(name))).map(pictureOf));
  await holdUp(page, [pictureOf("https://example.org/menu")]);
  await expect(screen.sheet.getByRole("alert")).toContainText("not an Emberwire game");
  await holdUp(page, [first[0]]);
  await expect(screen.sheet).toContainText(`1 of ${first.length} read`);
  await holdUp(page, [second[1]]);
  await expect(screen.sheet.getByRole("alert")).toContainText("from another game");
  await screen.tap("Start again");
  await expect(screen.sheet).toContainText(`1 of ${second.length} read`);
  await screen.tap(/^Close/);
  await expect.poll(() => isCameraOn(page)).toBe(false);
});

for (const [name, says] of [
  ["NotAllowedError", "not allowed to use the camera"],
  ["NotFoundError", "No camera could be opened"],
]) {
  test(`a camera that gives ${name} is explained`, async ({ game, page }) => {
    await page.addInitScript((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    const screen = await choose(game, newSave(), /^Scan a game/);
    await expect(screen.sheet.getByRole("alert")).toContainText(says);
  });
}

test("frames join in any order and with repeats, and one that claims too much is a stranger", () => {
  const code = codeOf(storedSave("late"));
  const [collector, [first, ...rest]] = [new Collector(), framesOf(code)];
  for (const frame of [...rest.toReversed(), ...rest]) expect(collector.add(frame)).toBe("taken");
  expect(collector.code).toBeUndefined();
  collector.add(first);
  expect(collector.code).toBe(code);
  for (const frame of ["EMBERWIREQ:A:0:9999:B", "EMBERWIREQ:A:3:3:B", ""]) {
    expect(new Collector().add(frame)).toBe("stranger");
  }
});

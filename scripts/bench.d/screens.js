// The scene's frame rate, and how soon a tap paints in a very large village.
import { newSave } from "../../tests/browser/support/lab.js";
import { lateSave, medianOf, onPhone, prepare, print, slowCpu } from "./support/page.js";

await onPhone("dist", async (phone) => {
  await prepare(phone, lateSave());
  await phone.page.goto(phone.url);
  await phone.page.getByRole("navigation").waitFor();
  await slowCpu(phone);
  const framesInASecond = () =>
    phone.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      let frames = 0;
      for (const start = await frame(); (await frame()) - start <= 1005;) frames++;
      return frames;
    });
  print("the scene, late village, CPU / 4", `${await medianOf(5, framesInASecond)} frames a second`);
});

await onPhone("dist", async (phone) => {
  const { page } = phone;
  await prepare(phone, newSave({ villagers: 600 }));
  await page.goto(`${phone.url}#/people`);
  await page.getByRole("navigation").waitFor();
  await slowCpu(phone);
  /** From the click to the end of the next frame's work on the main thread. */
  const tap = async (/** @type {string} */ selector) => {
    await page.waitForTimeout(400);
    return page
      .locator(selector)
      .first()
      .evaluate(async (target) => {
        await new Promise(requestAnimationFrame).then(() => new Promise((done) => setTimeout(done)));
        const start = performance.now();
        /** @type {HTMLElement} */ (target).click();
        await new Promise(requestAnimationFrame).then(() => new Promise((done) => setTimeout(done)));
        return performance.now() - start;
      });
  };
  const open = await medianOf(7, () => tap(".person button").finally(() => page.keyboard.press("Escape")));
  await page.getByRole("button", { name: "Select several" }).click();
  const select = await medianOf(7, () => tap(".person button"));
  print(
    "tap to paint, People with 600 villagers, CPU / 4",
    `${select.toFixed(0)} ms to select one, ${open.toFixed(0)} ms to open one`,
  );
});

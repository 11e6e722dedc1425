// The scene's frame rate, and how soon a tap paints, in a late village and in a very large one.
import { newSave } from "../../tests/browser/support/lab.js";
import { lateSave, medianOf, onPhone, prepare, print, slowCpu } from "./support/page.js";

/**
 * From a click to the end of the next frame's work on the main thread.
 * @param {import("@playwright/test").Locator} control
 */
async function tap(control) {
  // Until the last tap's motion and guards have ended.
  await control.page().waitForTimeout(600);
  return control.first().evaluate(async (/** @type {HTMLElement} */ target) => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await painted();
    const start = performance.now();
    target.click();
    await painted();
    return performance.now() - start;
  });
}

/**
 * @param {string} name
 * @param {import("@playwright/test").Locator} control
 * @param {() => Promise<unknown>} [undo]
 */
async function printTap(name, control, undo) {
  const millis = await medianOf(7, () => tap(control).finally(undo));
  print(`tap to paint, ${name}, CPU / 4`, `${millis.toFixed(0)} ms`);
}

await onPhone("dist", async (phone) => {
  const { page } = phone;
  await prepare(phone, lateSave());
  await page.goto(phone.url);
  await page.getByRole("navigation").waitFor();
  await page.waitForLoadState("networkidle");
  await slowCpu(phone);
  const framesInASecond = () =>
    page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      let frames = 0;
      for (const start = await frame(); (await frame()) - start <= 1005;) frames++;
      return frames;
    });
  print("the scene, late village, CPU / 4", `${await medianOf(5, framesInASecond)} frames a second`);

  const button = (/** @type {string | RegExp} */ name) => page.getByRole("button", { name, exact: true });
  const tab = (/** @type {string} */ name) => page.getByRole("navigation").getByRole("link", { name });
  const close = () => page.keyboard.press("Escape");
  const plot = (/** @type {RegExp} */ name) => page.getByRole("gridcell", { name });
  await printTap("a building's panel", plot(/^Farm/), () => tap(button("Close")));
  await tap(plot(/^Farm/));
  await printTap("a stepper", button(/^One fewer at the farm/), () => tap(button(/^One more at the farm/)));
  await printTap("the Build sheet", button("Build"), close);
  await tap(button("Close"));
  for (const name of ["Wires", "List"]) {
    await printTap(`the ${name} view`, button(name), () => tap(button("Valley")));
  }
  for (const name of ["People", "Temple", "Market"]) {
    await printTap(`the ${name} tab`, tab(name), () => tap(tab("Village")));
  }
  await tap(tab("People"));
  await printTap("the Village tab", tab("Village"), () => tap(tab("People")));
});

await onPhone("dist", async (phone) => {
  const { page } = phone;
  await prepare(phone, newSave());
  await page.goto(phone.url, { waitUntil: "networkidle" });
  await slowCpu(phone);
  const button = (/** @type {string | RegExp} */ name) => page.getByRole("button", { name, exact: true });
  const again = () => tap(button("Cancel")).then(() => tap(button("Build")));
  await tap(button("Build"));
  await printTap("placing, with every plot's total", button(/^Build Quarry/), again);
  await tap(button(/^Build Quarry/));
  const plots = page.getByRole("gridcell", { name: / pips?,/ });
  await printTap("choosing a plot", plots, () => tap(plots.last()));
});

await onPhone("dist", async (phone) => {
  const { page } = phone;
  await prepare(phone, newSave({ villagers: 600 }));
  await page.goto(`${phone.url}#/people`, { waitUntil: "networkidle" });
  await slowCpu(phone);
  const person = page.locator(".person button");
  await printTap("opening one of 600 villagers", person, () => page.keyboard.press("Escape"));
  await page.getByRole("button", { name: "Select several" }).click();
  await printTap("choosing one of 600 villagers", person);
});

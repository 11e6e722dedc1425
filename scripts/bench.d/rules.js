// The tick, the forecast, saving and the longest absence, in wasm.
import { edited } from "../../tests/browser/support/edit.js";
import { newSave } from "../../tests/browser/support/lab.js";
import { lateSave, onPhone, print, store } from "./support/page.js";

/** @param {any} game */
function unlockTheTemple({ village }) {
  village.working_ticks = 5 * 64;
  village.stores.blessings = 100_000;
}

const saves = {
  60: newSave({ villagers: 60 }),
  600: newSave({ villagers: 600 }),
  late: lateSave(),
  temple: edited(newSave({ villagers: 60 }), unlockTheTemple),
};
const ms = await onPhone("target/bench/probes", async (phone) => {
  await store(phone, saves);
  await phone.page.goto(phone.url);
  return JSON.parse(await phone.page.getByText("tick60").innerText({ timeout: 120_000 }));
});
const micros = (/** @type {number} */ millis) => `${(millis * 1000).toFixed(1)} µs`;

print("tick, 60 villagers", micros(ms.tick60));
print(
  "tick, 600 villagers",
  `${micros(ms.tick600)}, ${(ms.tick600 / ms.tick60).toFixed(1)} times that at 60`,
);
print(
  "bare loop, 600 villagers",
  `${micros(ms.bare600)}; the tick is ${(ms.tick600 / ms.bare600).toFixed(1)} times that`,
);
print("forecast, 60 villagers", `${ms.forecast.toFixed(2)} ms, and its advice ${ms.advice.toFixed(2)} ms`);
print("timeline, 60 villagers", `${ms.timeline.toFixed(2)} ms`);
print(
  "timeline, late village",
  `${ms.lateTimeline.toFixed(2)} ms, and its advice ${ms.lateAdvice.toFixed(2)} ms`,
);
print("the Temple's previews, 60 villagers", `${ms.previews.toFixed(2)} ms`);
print("save and read-back, late village", `${ms.save.toFixed(2)} ms`);
print("ten years away", `${ms.absence.toFixed(1)} ms, and ${ms.winter.toFixed(1)} ms in a called winter`);

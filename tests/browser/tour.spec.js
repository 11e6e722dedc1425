// Every screen, sheet and card on the smallest phone: accessible in English, and able to take a longer language.
import { expect, test } from "./support/index.js";
import { plainEnglish, useLongLanguage } from "./support/long-language.js";
import { misfits } from "./support/misfits.js";
import { TOUR } from "./support/screens.js";
import { Tour } from "./support/tour.js";

test.use({ viewport: { width: 320, height: 568 } });

/** What players typed, in the stored saves and on the tour, and the languages' names for themselves. */
const TYPED = ["Oak", "English", "Deutsch"];

for (const leg of TOUR) {
  test(`every stop is accessible, fits, and has no sentence left in code: ${leg.name}`, async ({
    game,
    page,
  }) => {
    test.slow();
    const faults = [];
    const note = (stop, found) => faults.push(...found.map((fault) => `${stop}: ${fault}`));

    const english = new Tour(game);
    for await (const stop of english.walk(leg)) {
      note(stop, await page.evaluate(misfits));
      note(stop, await game.violations());
    }
    await useLongLanguage(page);
    for await (const stop of new Tour(game, english.trail).walk(leg)) {
      note(`${stop}, long`, await page.evaluate(misfits));
      note(`${stop}, long`, await plainEnglish(page, TYPED));
    }
    expect(faults).toEqual([]);
  });
}

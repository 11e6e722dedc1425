// Villages at the turning points of a life.
import { edited } from "./edit.js";
import { DAY, START, advance, newSave } from "./lab.js";

/** It fell while nobody looked. */
export const fallen = () => advance(newSave(), START + 30 * DAY);

/** A finished Beacon at a corner of the shaft, with a corner node on either way round to it. */
export function lockedInStep() {
  return edited(newSave({ bot: "veteran", days: 14 }), ({ village: { valley, sites, wires } }) => {
    const shaft = valley.ground.shaft[0];
    const [left, above, corner] = [shaft - 1, shaft - 6, shaft - 7];
    const moved = Object.values(sites).find(({ plots }) => plots.includes(corner));
    moved.plots = [...moved.plots.filter((plot) => plot !== corner), ...sites.beacon.plots].sort(
      (a, b) => a - b,
    );
    sites.beacon.plots = [corner];
    Object.assign(wires, {
      spare: [],
      laid: [
        [above, "wire12"],
        [left, "wire3"],
      ],
    });
  });
}

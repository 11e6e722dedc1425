// Villages at the turning points of a life.
import { edited } from "./edit.js";
import { DAY, START, advance, newSave } from "./lab.js";

/** It fell while nobody looked. */
export const fallen = () => advance(newSave(), START + 30 * DAY);

/** A finished Beacon just above the shaft, with two corner nodes on either way round to it. */
export function lockedInStep() {
  return edited(newSave({ bot: "veteran", days: 14 }), ({ village: { valley, sites, wires } }) => {
    const shaft = valley.ground.shaft[0];
    const above = shaft - 6;
    const moved = Object.values(sites).find(({ plots }) => plots.includes(above));
    moved.plots = [...moved.plots.filter((plot) => plot !== above), ...sites.beacon.plots].sort(
      (a, b) => a - b,
    );
    sites.beacon.plots = [above];
    const corners = { wire6: above - 1, wire12: above + 1, wire3: shaft - 1, wire9: shaft + 1 };
    Object.assign(wires, { spare: [], laid: Object.entries(corners).map(([node, plot]) => [plot, node]) });
  });
}

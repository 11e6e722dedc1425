import { execFileSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** When tests begin, unless they say otherwise: a morning, far from winter. */
export const START = Date.parse("2027-01-11T09:00:00Z");

/** A lab that is built already, if there is one. */
let built = process.env.EMBERWIRE_LAB;

/**
 * Runs scripts/lab and returns what it prints.
 * @param {(string | number)[]} args
 * @param {string} [input] for a SAVE of `-`
 */
export function lab(args, input) {
  // The script builds it; after that, going straight to the program saves a start of cargo each time.
  const program = built ?? `${ROOT}scripts/lab`;
  built ??= path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "lab/lab");
  return execFileSync(program, args.map(String), {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 26,
  }).trim();
}

const rfc3339 = (/** @type {number} */ time) => new Date(time).toISOString();

/**
 * The save of a village whose opening ended at `at`, with a full timer.
 * @param {{seed?: number, at?: number, villagers?: number, bot?: string, days?: number, zone?: string}} options
 */
export function newSave({ seed = 1, at = START, ...rest } = {}) {
  const flags = Object.entries(rest).flatMap(([name, value]) => [`--${name}`, value]);
  return lab(["new", "--seed", seed, "--at", rfc3339(at), ...flags]);
}

/**
 * @param {string} save
 * @param {number} to
 */
export function advance(save, to, zone = "UTC") {
  return lab(["advance", "-", "--to", rfc3339(to), "--zone", zone], save);
}

/**
 * @param {string} save anything that the game's import accepts
 * @returns {{version: number, at: string, next_tick_at: string, ticks: number, working_ticks: number,
 *   season: string, alive: boolean, villagers: number, discontent: number, stores: Record<string, number>,
 *   amperage: number, safe_until: string | null, digest: string, plots: string[], powered: string[],
 *   notables: string[]}}
 */
export function inspect(save, zone = "UTC") {
  return JSON.parse(lab(["inspect", "-", "--zone", zone], save));
}

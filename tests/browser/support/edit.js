// Saves in states that no bot stops in. The checksum is that of crates/core/src/save/checksum.rs, which
// released saves keep from changing.

/** @type {(sum: number, value: number) => number} */
function step(sum, value) {
  const mixed = Math.imul(((sum << 5) | (sum >>> 27)) ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** @type {(tag: string, values?: Iterable<number>) => number} */
const tagged = (tag, values = []) => [tag.charCodeAt(0), ...values].reduce(step, 0);

/** @type {(value: unknown) => number} */
function checksum(value) {
  if (value === null) return tagged("n");
  if (typeof value === "boolean") return tagged(value ? "t" : "f");
  if (typeof value === "string") return tagged('"', new TextEncoder().encode(value));
  if (typeof value === "number") {
    const size = Math.abs(value);
    return tagged(value < 0 ? "-" : "+", [size % 2 ** 32, Math.floor(size / 2 ** 32)]);
  }
  if (Array.isArray(value)) return tagged("[", value.map(checksum));
  const members = Object.entries(Object(value)).map(([key, each]) => step(checksum(key), checksum(each)));
  return members.reduce((sum, member) => (sum + member) >>> 0, tagged("{"));
}

/**
 * @param {string} save
 * @param {(game: any) => void} change
 */
export function edited(save, change) {
  const envelope = JSON.parse(save);
  change(envelope.game);
  return JSON.stringify({ ...envelope, checksum: checksum(envelope.game) });
}

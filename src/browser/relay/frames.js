// An export code as a loop of frames, each small enough for one QR code, and read in any order.

const FRAME_LETTERS = 480;
/** Twenty times what a long-played game takes. */
const MOST_FRAMES = 800;
/** Capitals, digits and colons, which a QR code packs tightest. */
const FRAME = /^EMBERWIREQ:(?<game>[A-Z0-9]+):(?<place>\d{1,4}):(?<count>\d{1,4}):(?<letters>[A-Z0-9]+)$/;

/** @param {string} code */
export function framesOf(code) {
  // The code ends with a checksum of the game, which tells its frames from any other's.
  const [game, count] = [code.slice(-12, -4), Math.ceil(code.length / FRAME_LETTERS)];
  const letters = (/** @type {number} */ place) =>
    code.slice(place * FRAME_LETTERS, (place + 1) * FRAME_LETTERS);
  return Array.from(
    { length: count },
    (_, place) => `EMBERWIREQ:${game}:${place}:${count}:${letters(place)}`,
  );
}

export class Collector {
  /** @type {string | undefined} */
  #game;
  /** @type {Map<number, string>} */
  #letters = new Map();
  count = 0;

  get read() {
    return this.#letters.size;
  }

  /** The whole code, once every frame has come. */
  get code() {
    if (this.read === 0 || this.read < this.count) return undefined;
    return Array.from({ length: this.count }, (_, place) => this.#letters.get(place)).join("");
  }

  /**
   * @param {string} text of any QR code
   * @returns {"taken" | "stranger" | "other_game"}
   */
  add(text) {
    const frame = FRAME.exec(text)?.groups;
    const [place, count] = [Number(frame?.place), Number(frame?.count)];
    if (!frame || place >= count || count > MOST_FRAMES) return "stranger";
    this.#game ??= `${frame.game}:${count}`;
    if (this.#game !== `${frame.game}:${count}`) return "other_game";
    this.count = count;
    this.#letters.set(place, frame.letters);
    return "taken";
  }
}

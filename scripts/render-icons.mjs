// Renders the PNG app icons from assets/icons/icon.svg. Run it after changing that file:
//   npm install --no-save sharp && node scripts/render-icons.mjs
// The PNGs are committed, so that a build does not need sharp.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import sharp from "sharp";

const FOLDER = new URL("../assets/icons/", import.meta.url);
const SIDE = 128;

/**
 * Drops the rounded frame, for systems that cut their own shape.
 * @param {string} svg
 * @param {number} margin Units of picture to add on each side.
 * @returns {string}
 */
function fullBleed(svg, margin) {
  const side = SIDE + 2 * margin;
  return svg
    .replace(' clip-path="url(#frame)"', "")
    .replace(/viewBox="[^"]*"/, `viewBox="${-margin} ${-margin} ${side} ${side}"`);
}

/**
 * @param {string} name
 * @param {string} svg
 * @param {number} pixels
 */
async function render(name, svg, pixels) {
  const sized = svg.replace("<svg ", `<svg width="${pixels}" height="${pixels}" `);
  await sharp(Buffer.from(sized))
    .png({ palette: true, quality: 90, dither: 0, effort: 10, compressionLevel: 9 })
    .toFile(fileURLToPath(new URL(name, FOLDER)));
}

const icon = await readFile(new URL("icon.svg", FOLDER), "utf8");
await render("icon-192.png", icon, 192);
await render("icon-512.png", icon, 512);
await render("maskable-512.png", fullBleed(icon, 8), 512);
await render("apple-touch-icon.png", fullBleed(icon, 0), 180);

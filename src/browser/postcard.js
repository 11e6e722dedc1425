// The browser's side of postcard.rs.
import { isIosApp } from "./device.js";

const [WIDTH, HEIGHT] = [1080, 1350];
const NAME = "emberwire-postcard.png";

/**
 * Draws an element as the page's own styles and drawings would, by way of an SVG picture that holds all three.
 * @param {HTMLElement} card
 * @param {(address: string | null) => void} done given a PNG as a `data:` address
 */
export async function photograph(card, done) {
  try {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const style = Object.assign(document.createElement("style"), {
      textContent: rules.map((rule) => rule.cssText).join(""),
    });
    const frame = Object.assign(document.createElement("div"), { lang: document.documentElement.lang });
    const drawings = /** @type {Element} */ (document.getElementById("drawings"));
    frame.append(style, drawings.cloneNode(true), card.cloneNode(true));
    const size = `width="${WIDTH}" height="${HEIGHT}"`;
    const inside = new XMLSerializer().serializeToString(frame);
    const embedded = `<foreignObject ${size}>${inside}</foreignObject>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${embedded}</svg>`;
    const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await picture.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    done(canvas.toDataURL());
  } catch {
    done(null);
  }
}

/** @param {string} address */
function fileOf(address) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (letter) => letter.charCodeAt(0));
  return new File([bytes], NAME, { type: "image/png" });
}

/** In an installed iOS app a download saves nothing, and the share sheet has Save Image. */
export const canSavePicture = () => !isIosApp();

export function canSharePicture() {
  return Boolean(navigator.canShare?.({ files: [new File([], NAME, { type: "image/png" })] }));
}

/** @param {string} address */
export function savePicture(address) {
  const href = URL.createObjectURL(fileOf(address));
  Object.assign(document.createElement("a"), { href, download: NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/**
 * @param {string} address
 * @param {string} text
 * @param {() => void} failed
 */
export function sharePicture(address, text, failed) {
  navigator
    .share({ files: [fileOf(address)], text })
    .catch((error) => error.name === "AbortError" || failed());
}

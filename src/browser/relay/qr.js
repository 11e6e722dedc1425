// Shows a game as QR codes, and reads one through the camera. It is a download of its own.
import encodeQR from "qr";
import decodeQR from "qr/decode.js";
import { Collector, framesOf } from "./frames.js";

const SHOWN_MILLIS = 250;
const LOOK_MILLIS = 60;
const LONGEST_SIDE = 1000;

/** @typedef {"taken" | "stranger" | "other_game" | "refused" | "no_camera"} News */
/** @typedef {(news: News, read: number, count: number, code?: string) => void} Listener */

const pause = (/** @type {number} */ millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * For as long as the picture is on the page.
 * @param {HTMLImageElement} picture
 * @param {string} code
 */
export async function show(picture, code) {
  const frames = framesOf(code);
  /** @type {string[]} */
  const drawn = [];
  const awake = navigator.wakeLock?.request().catch(() => undefined);
  for (let place = 0; picture.isConnected; place = (place + 1) % frames.length) {
    drawn[place] ??= encodeQR(frames[place], "svg", { ecc: "medium", border: 4 });
    picture.src = `data:image/svg+xml,${encodeURIComponent(drawn[place])}`;
    await pause(SHOWN_MILLIS);
  }
  await (await awake)?.release();
}

/**
 * Until the whole code has come, or the video has left the page.
 * @param {HTMLVideoElement} video
 * @param {Listener} tell
 */
export async function scan(video, tell) {
  let camera;
  try {
    camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
  } catch (error) {
    return tell(
      error instanceof DOMException && error.name === "NotAllowedError" ? "refused" : "no_camera",
      0,
      0,
    );
  }
  Object.assign(video, { srcObject: camera, muted: true, playsInline: true });
  video.play().catch(() => {});
  const [collector, canvas] = [new Collector(), document.createElement("canvas")];
  while (video.isConnected && !collector.code) {
    const text = look(video, canvas);
    if (text !== undefined) tell(collector.add(text), collector.read, collector.count, collector.code);
    await pause(LOOK_MILLIS);
  }
  camera.getTracks().forEach((track) => track.stop());
}

/**
 * The text of the QR code in sight, if there is one.
 * @param {HTMLVideoElement} video
 * @param {HTMLCanvasElement} canvas
 */
function look(video, canvas) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || video.videoWidth === 0) return undefined;
  // The middle square, which is what the player is shown.
  const seen = Math.min(video.videoWidth, video.videoHeight);
  const side = (canvas.width = canvas.height = Math.min(seen, LONGEST_SIDE));
  context.drawImage(
    video,
    (video.videoWidth - seen) / 2,
    (video.videoHeight - seen) / 2,
    seen,
    seen,
    0,
    0,
    side,
    side,
  );
  try {
    return decodeQR(context.getImageData(0, 0, side, side));
  } catch {
    return undefined;
  }
}

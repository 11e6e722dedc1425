// The page's side of the warnings that service-worker.js gives by Periodic Background Sync.

const TAG = "warning";
const HALF_A_DAY_MILLIS = 12 * 60 * 60 * 1000;

/** @typedef {{register(tag: string, options: object): Promise<void>, unregister(tag: string): Promise<void>}} Syncs */

/** @param {ServiceWorkerRegistration} registration */
const syncsOf = (registration) =>
  /** @type {{periodicSync: Syncs}} */ (/** @type {unknown} */ (registration)).periodicSync;

export function canWarn() {
  return "PeriodicSyncManager" in window && "Notification" in window && "serviceWorker" in navigator;
}

/** @param {(answer: "granted" | "not_installed" | "denied") => void} done */
export async function askToWarn(done) {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration) return done("not_installed");
    // First, so that nobody is asked for notifications that would never come.
    await syncsOf(registration).register(TAG, { minInterval: HALF_A_DAY_MILLIS });
  } catch {
    return done("not_installed");
  }
  done((await Notification.requestPermission()) === "granted" ? "granted" : "denied");
}

export async function stopWarning() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return;
  await caches.delete(`emberwire-warnings ${registration.scope}`);
  await syncsOf(registration).unregister(TAG);
}

/**
 * A worker cannot read localStorage, so it is left what to say and when.
 * @param {string} json
 */
export async function leaveWarnings(json) {
  try {
    const { scope } = await navigator.serviceWorker.ready;
    await (await caches.open(`emberwire-warnings ${scope}`)).put(`${scope}warnings`, new Response(json));
  } catch {
    // With storage full there is no warning, and the page says so of the save.
  }
}

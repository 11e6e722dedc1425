// The page's side of service-worker.js. Over plain http there is no worker, and each of these does without.

/** @param {() => void} ready called when a newer build is stored whole */
export async function watchForUpdates(ready) {
  try {
    const workers = navigator.serviceWorker;
    let isFirstVisit = !workers.controller;
    // Another tab took the update, and this one still runs the old build.
    workers.addEventListener("controllerchange", () => (isFirstVisit ? (isFirstVisit = false) : ready()));

    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    const look = () => registration.waiting && registration.active && ready();
    const follow = () => registration.installing?.addEventListener("statechange", look);
    registration.addEventListener("updatefound", follow);
    follow();
    look();
    askToRefill(registration);
  } catch {
    // The game plays without a worker, though not offline.
  }
}

/** @param {ServiceWorkerRegistration | undefined} registration */
function askToRefill(registration) {
  for (const worker of [registration?.active, registration?.waiting]) worker?.postMessage("refill");
}

async function findRegistration() {
  try {
    return await navigator.serviceWorker.getRegistration();
  } catch {
    return undefined;
  }
}

/** Also has the worker mend its cache. Offline both fail, and the next wake asks again. */
export async function checkForUpdate() {
  const registration = await findRegistration();
  askToRefill(registration);
  await registration?.update().catch(() => {});
}

/** Reloads into the newest build that can be had within a few seconds. */
export async function reloadUpdated() {
  const activate = async () => {
    const registration = await findRegistration();
    if (!registration?.waiting) await checkForUpdate();
    const next = registration?.waiting ?? registration?.installing;
    while (next && next.state !== "activated" && next.state !== "redundant") {
      if (next.state === "installed") next.postMessage("take-over");
      await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
    }
  };
  await Promise.race([activate(), new Promise((resolve) => setTimeout(resolve, 8000))]);
  location.reload();
}

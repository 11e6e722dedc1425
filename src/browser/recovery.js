// The page shown when the game cannot run. It needs no wasm and writes nothing.

/**
 * Replaces the whole page with a message and the ways out. Only the first call counts.
 * @param {HTMLElement} frame the first frame of index.html, whose look this borrows
 * @param {string} message
 * @param {string} [fault] for whoever reports it
 * @param {string} [unstored] a save that storage would not take
 */
export function showRecovery(frame, message, fault, unstored) {
  if (document.getElementById("recovery")) return;
  const page = /** @type {HTMLElement} */ (frame.cloneNode(true));
  page.id = "recovery";
  page.role = "main";
  /** @type {HTMLElement[]} */
  const parts = [Object.assign(element("p", message), { role: "alert" }), button("Reload", reload)];
  const save = unstored || storedSave();
  if (save) parts.push(button("Export the save", () => download(save)));
  if (fault) parts.push(element("p", `What went wrong: ${fault}`));
  page.querySelector("section")?.replaceChildren(...parts);
  // The game reads this mark before each write, and stops writing.
  document.documentElement.dataset.halted = "";
  document.body.replaceChildren(page);
}

/** A build that fails at every start can never offer its successor, so that is fetched from here. */
async function reload() {
  const takeUpdate = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.update();
    const next = registration?.installing ?? registration?.waiting;
    while (next && next.state !== "activated" && next.state !== "redundant") {
      if (next.state === "installed") next.postMessage("take-over");
      await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
    }
  };
  await Promise.race([takeUpdate().catch(() => {}), new Promise((resolve) => setTimeout(resolve, 5000))]);
  location.reload();
}

function storedSave() {
  try {
    return localStorage.getItem("emberwire.save");
  } catch {
    return null;
  }
}

/** @param {string} save */
function download(save) {
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "emberwire-save.json" }).click();
}

/**
 * @param {string} tag
 * @param {string} textContent
 */
function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return Object.assign(element("button", label), { onclick });
}

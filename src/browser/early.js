// Runs in the page's head, before any other file has come. It asks for the wasm and the catalogue, and
// speaks up when boot.js cannot. It is ES5, so that a browser too old for the game can still say so.
/* eslint-disable no-var -- ES5 has nothing else */

var page = document.documentElement;

/** @param {"wasm" | "catalogue"} name */
function meta(name) {
  return /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=" + name + "]"));
}

/** The one chosen in Settings, or else the first of the device's that the game has. */
function chooseLanguage() {
  var wanted = [].slice.call(navigator.languages || []).map(function (/** @type {string} */ tag) {
    return tag.split("-")[0].toLowerCase();
  });
  try {
    var chosen = localStorage.getItem("emberwire.language");
    window.isLanguageChosen = Boolean(chosen);
    if (chosen) wanted.unshift(chosen);
  } catch (denied) {
    void denied;
  }
  var offered = wanted.filter(function (tag) {
    return tag === "en" || meta("catalogue").hasAttribute("data-" + tag);
  });
  return offered[0] || "en";
}

var language = chooseLanguage();

/** The build gives each sentence of the first frame in every language. */
function translateFirstFrame() {
  [].forEach.call(
    document.querySelectorAll("#first-frame [data-" + language + "]"),
    function (/** @type {Element} */ part) {
      part.textContent = part.getAttribute("data-" + language);
    },
  );
}

/** By features that came in iOS 16.4, Chrome 108 (Samsung Internet 21) and Firefox 121, in that order. */
function isNewEnough() {
  return (
    "CSS" in window &&
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("height: 1dvh") &&
    CSS.supports("selector(:has(a))")
  );
}

/** @param {"waking" | "too-old" | "not-loaded"} part of the first frame */
function show(part) {
  page.setAttribute("data-first-frame", part);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onTap(id, action) {
  document.addEventListener("click", function (event) {
    if (/** @type {Element} */ (event.target).id === id) action();
  });
}

/** @returns {Promise<unknown>} */
function styles() {
  return new Promise(function (resolve, reject) {
    /** @param {Event} event */
    function settle(event) {
      if (/** @type {Element} */ (event.target).id !== "styles") return;
      if (event.type === "load") resolve(undefined);
      else reject(new Error("The styles did not load."));
    }
    document.addEventListener("load", settle, true);
    document.addEventListener("error", settle, true);
  });
}

/** A village may be stored in an old browser, so its player is warned and not locked out. */
function consent() {
  return new Promise(function (resolve) {
    if (isNewEnough()) return resolve(undefined);
    onTap("try-anyway", function () {
      show(window.hasBooted ? "waking" : "not-loaded");
      resolve(undefined);
    });
  });
}

if (language !== "en") page.lang = language;
document.addEventListener("readystatechange", translateFirstFrame);
if (!isNewEnough()) show("too-old");
onTap("reload", function () {
  location.reload();
});
// Module scripts have run by now, if they ever will.
document.addEventListener("DOMContentLoaded", function () {
  if (!window.hasBooted && isNewEnough()) show("not-loaded");
});
if ("fetch" in window) {
  // Not a preload, which Safari ignores and then fetches again.
  window.earlyWasm = Promise.all([fetch(meta("wasm").content), styles(), consent()]).then(function (all) {
    return all[0];
  });
  window.earlyCatalogue = fetch(
    meta("catalogue").getAttribute("data-" + language) || meta("catalogue").content,
  );
  // boot.js tells of a failure, though it may come later than the failure does.
  window.earlyWasm.catch(function () {});
  window.earlyCatalogue.catch(function () {});
}

// What kind of device this is, for the quirks that no feature test can find.

/** An iPad says that it is a Mac, but a Mac has no touch screen. */
export function isIos() {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Whether this page was opened as an installed app. */
export function isStandalone() {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
}

export function isIosApp() {
  return isIos() && isStandalone();
}

function isAndroid() {
  return /Android/.test(navigator.userAgent);
}

/** Computers, and Firefox on Android, have the function and do nothing. */
export function canVibrate() {
  return "vibrate" in navigator && isAndroid() && !/Firefox/.test(navigator.userAgent);
}

export function backIsACloseRequest() {
  return isAndroid() && "CloseWatcher" in window;
}

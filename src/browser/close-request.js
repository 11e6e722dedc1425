// The browser's side of history.rs, where the system's Back is a request to close something.

/** @type {{destroy(): void, onclose: (() => void) | null} | undefined} */
let watcher;
let requested = () => {};

/** @param {() => void} listener */
export function onCloseRequest(listener) {
  requested = listener;
}

/** @param {boolean} isWanted */
export function catchCloseRequest(isWanted) {
  if (!isWanted) {
    watcher?.destroy();
    watcher = undefined;
  } else if (!watcher) {
    const onclose = () => {
      watcher = undefined; // each catches one request
      requested();
    };
    watcher = Object.assign(new (Reflect.get(window, "CloseWatcher"))(), { onclose });
  }
}

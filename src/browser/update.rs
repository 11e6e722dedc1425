//! New builds. The service worker fetches one whole, and it waits until the player takes it.

use wasm_bindgen::prelude::*;

use super::page::callback;

#[wasm_bindgen(module = "/src/browser/update.js")]
extern "C" {
    #[wasm_bindgen(js_name = checkForUpdate)]
    pub(super) fn check();
    #[wasm_bindgen(js_name = reloadUpdated)]
    pub(super) fn reload_updated();

    #[wasm_bindgen(js_name = watchForUpdates)]
    fn watch_for_updates(ready: JsValue);
}

/// Also registers the worker, which makes the game playable offline.
pub(super) fn watch(ready: impl Fn() + 'static) {
    watch_for_updates(callback(Box::new(move |_| ready())));
}

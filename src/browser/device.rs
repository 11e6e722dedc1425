//! What kind of device this is, so that each screen says only what holds on it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = isIos)]
    pub fn is_ios() -> bool;
    /// Installed on iOS, where it shares no storage with the browser, gets no links and cannot download.
    #[wasm_bindgen(js_name = isIosApp)]
    pub fn is_ios_app() -> bool;
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;
    /// The system's Back can be caught by a `CloseWatcher`, which leaves the history alone.
    #[wasm_bindgen(js_name = backIsACloseRequest)]
    pub(super) fn back_is_a_close_request() -> bool;
}

//! Text into and out of the page: files, the clipboard and the share sheet.
//! Browsers allow each of these only in answer to a tap.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::page::callback;

#[wasm_bindgen(module = "/src/browser/transfer.js")]
extern "C" {
    pub fn download(name: &str, media_type: &str, text: &str);
    #[wasm_bindgen(js_name = canPaste)]
    pub fn can_paste() -> bool;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    #[wasm_bindgen(js_name = copy)]
    fn js_copy(text: &str, done: JsValue);
    #[wasm_bindgen(js_name = paste)]
    fn js_paste(done: JsValue);
    #[wasm_bindgen(js_name = share)]
    fn js_share(name: Option<&str>, text: &str, done: JsValue);
    #[wasm_bindgen(js_name = readChosen)]
    fn js_read_chosen(input: &JsValue, limit: usize, done: JsValue);
}

/// `done` is told whether it worked. Like each `done` here, it may run after its screen has gone.
pub fn copy(text: &str, done: impl Fn(bool) + 'static) {
    js_copy(text, callback(Box::new(move |copied| done(copied.is_truthy()))));
}

/// Only if [`can_paste`]. `None` is a refusal by the player or the browser.
pub fn paste(done: impl Fn(Option<String>) + 'static) {
    js_paste(callback(Box::new(move |text| done(text.as_string()))));
}

/// Only if [`can_share`]. With a `file_name` it goes as a file where the sheet takes files.
pub fn share(file_name: Option<&str>, text: &str, done: impl Fn(bool) + 'static) {
    js_share(file_name, text, callback(Box::new(move |shared| done(shared.is_truthy()))));
}

/// Reads at most `limit` bytes of the file chosen in a file input. `None` if it cannot be read.
pub fn read_chosen(input: &web_sys::EventTarget, limit: usize, done: impl Fn(Option<Vec<u8>>) + 'static) {
    let read = move |bytes: JsValue| done(bytes.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec));
    js_read_chosen(input, limit, callback(Box::new(read)));
}

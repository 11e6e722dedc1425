//! A picture of part of the page, to share or save.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::page::callback;

#[wasm_bindgen(module = "/src/browser/postcard.js")]
extern "C" {
    #[wasm_bindgen(js_name = canSavePicture)]
    pub fn can_save() -> bool;
    #[wasm_bindgen(js_name = canSharePicture)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = savePicture)]
    pub fn save(address: &str);

    #[wasm_bindgen(js_name = photograph)]
    fn js_photograph(card: &Element, done: JsValue);
    #[wasm_bindgen(js_name = sharePicture)]
    fn js_share(address: &str, text: &str, failed: JsValue);
}

/// `done` is given the picture's address, unless the browser would not draw it.
pub fn photograph(card: &Element, done: impl Fn(Option<String>) + 'static) {
    js_photograph(card, callback(Box::new(move |address| done(address.as_string()))));
}

pub fn share(address: &str, text: &str, failed: impl Fn() + 'static) {
    js_share(address, text, callback(Box::new(move |_| failed())));
}

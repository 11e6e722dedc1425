//! A game from one phone's screen to another's camera. Both stop when their element leaves the page.

use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::page::callback;

#[wasm_bindgen(module = "/src/browser/relay.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCode)]
    fn show_code(picture: &Element, code: &str, not_loaded: JsValue);
    #[wasm_bindgen(js_name = scanCode)]
    fn scan_code(video: &Element, tell: JsValue);
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    #[default]
    Taken,
    /// A QR code that is no frame of any game.
    Stranger,
    OtherGame,
    Refused,
    NoCamera,
    NotLoaded,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
pub struct Scan {
    pub news: News,
    /// Frames, as is `count`.
    pub read: u32,
    pub count: u32,
    pub code: Option<String>,
}

pub fn show(picture: &Element, code: &str, not_loaded: impl Fn() + 'static) {
    show_code(picture, code, callback(Box::new(move |_| not_loaded())));
}

pub fn scan(video: &Element, tell: impl Fn(Scan) + 'static) {
    let read = |json: JsValue| serde_json::from_str(&json.as_string()?).ok();
    scan_code(video, callback(Box::new(move |json| read(json).into_iter().for_each(&tell))));
}

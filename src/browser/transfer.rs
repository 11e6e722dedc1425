//! Text into and out of the page: files, the clipboard and the share sheet.
//! Browsers allow each of these only in answer to a tap.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::page::callback;

/// How a file or a message left the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Downloaded,
    /// No proof that it went anywhere: Windows says this as soon as its share sheet opens.
    Shared,
    /// The player closed the share sheet.
    Cancelled,
    Failed,
}

/// Why a chosen file gave no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

#[wasm_bindgen(module = "/src/browser/transfer.js")]
extern "C" {
    #[wasm_bindgen(js_name = canPaste)]
    pub fn can_paste() -> bool;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    #[wasm_bindgen(js_name = saveFiles)]
    fn js_save_files(name: &str, media_type: &str, texts: Vec<String>, done: JsValue);
    #[wasm_bindgen(js_name = copy)]
    fn js_copy(text: &str, done: JsValue);
    #[wasm_bindgen(js_name = paste)]
    fn js_paste(done: JsValue);
    #[wasm_bindgen(js_name = share)]
    fn js_share(name: Option<&str>, text: &str, done: JsValue);
    #[wasm_bindgen(js_name = readChosen)]
    fn js_read_chosen(input: &JsValue, limit: usize, read: JsValue, refused: JsValue);
}

/// A file for each text: downloaded, or through the share sheet in an installed iOS app.
pub fn save_files(name: &str, media_type: &str, texts: Vec<String>, done: impl Fn(Delivery) + 'static) {
    js_save_files(name, media_type, texts, on_delivery(Box::new(done)));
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
pub fn share(file_name: Option<&str>, text: &str, done: impl Fn(Delivery) + 'static) {
    js_share(file_name, text, on_delivery(Box::new(done)));
}

/// The text of the file chosen in a file input. One of over `max_bytes` is refused unread.
pub fn read_chosen(
    input: &web_sys::EventTarget,
    max_bytes: usize,
    done: impl Fn(Result<String, FileError>) + 'static,
) {
    let done = Rc::new(done);
    let fail = done.clone();
    let read = move |text: JsValue| done(text.as_string().ok_or(FileError::Unreadable));
    let refused = move |is_too_large: JsValue| {
        fail(Err(if is_too_large.is_truthy() { FileError::TooLarge } else { FileError::Unreadable }))
    };
    js_read_chosen(input, max_bytes, callback(Box::new(read)), callback(Box::new(refused)));
}

fn on_delivery(done: Box<dyn Fn(Delivery)>) -> JsValue {
    callback(Box::new(move |word| {
        done(match word.as_string().as_deref() {
            Some("downloaded") => Delivery::Downloaded,
            Some("shared") => Delivery::Shared,
            Some("cancelled") => Delivery::Cancelled,
            _ => Delivery::Failed,
        })
    }))
}

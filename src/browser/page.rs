//! The page's visibility and events.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;

use super::fault;

pub(super) fn is_visible() -> bool {
    js_sys::Reflect::get(&document(), &"visibilityState".into()).is_ok_and(|state| state != "hidden")
}

/// Listens for as long as the page lives.
pub(super) fn listen(target: &web_sys::EventTarget, event: &str, handler: impl Fn() + 'static) {
    let _ = target
        .add_event_listener_with_callback(event, callback(Box::new(move |_| handler())).unchecked_ref());
}

/// A function for scripts to call, which goes quiet once the game has halted.
pub(super) fn callback(handler: Box<dyn Fn(JsValue)>) -> JsValue {
    let guarded = move |argument| {
        if !fault::is_halted() {
            handler(argument);
        }
    };
    Closure::<dyn Fn(JsValue)>::new(guarded).into_js_value()
}

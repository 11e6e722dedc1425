//! The address and the Back button.
//!
//! While there is a level to go up from, such as a sheet, one extra history entry stands on top to catch Back.
//! Leaving the level in another way leaves that entry, since removing it is asynchronous and would race the next
//! tap. Back then passes straight through it. Where Back is a close request, that is caught and no entry is added.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::{device, page};

#[wasm_bindgen(module = "/src/browser/close-request.js")]
extern "C" {
    #[wasm_bindgen(js_name = onCloseRequest)]
    fn on_close_request(listener: JsValue);
    #[wasm_bindgen(js_name = catchCloseRequest)]
    fn catch_close_request(is_wanted: bool);
}

thread_local! {
    static WAS_ON_EXTRA: Cell<bool> = const { Cell::new(false) };
    static LAST_HASH: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn is_on_extra() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

/// Says whether the next Back is the page's own.
pub fn catch_back(is_wanted: bool) {
    if device::back_is_a_close_request() {
        catch_close_request(is_wanted);
    } else if is_wanted && !is_on_extra() {
        _ = window().history().and_then(|history| history.push_state(&JsValue::TRUE, ""));
        WAS_ON_EXTRA.set(true);
    }
}

/// Moves to another screen without telling `watch`.
pub fn go(to: &str) {
    if hash() != to {
        _ = window().history().and_then(|history| match is_on_extra() {
            true => history.replace_state_with_url(&JsValue::NULL, "", Some(to)),
            false => history.push_state_with_url(&JsValue::NULL, "", Some(to)),
        });
        WAS_ON_EXTRA.set(false);
        LAST_HASH.set(hash());
    }
}

/// `moved` gets the new fragment after Back, Forward or a link has changed it. `went_back` gets each Back that
/// was caught, and says whether there was a level to go up from.
pub fn watch(moved: impl Fn(String) + 'static, went_back: impl Fn() -> bool + 'static) {
    let went_back = Rc::new(went_back);
    let requested = Rc::clone(&went_back);
    on_close_request(page::callback(Box::new(move |_| _ = requested())));

    WAS_ON_EXTRA.set(is_on_extra());
    LAST_HASH.set(hash());
    page::listen(&window(), "popstate", move || {
        let has_left_extra = WAS_ON_EXTRA.replace(is_on_extra()) && !is_on_extra();
        if LAST_HASH.replace(hash()) != hash() {
            moved(hash());
        } else if has_left_extra && !went_back() {
            _ = window().history().and_then(|history| history.back());
        }
    });
}

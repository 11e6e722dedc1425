//! The address and the Back button.
//!
//! While a sheet is open, one extra history entry stands on top so that Back closes the sheet and not the screen.
//! Closing a sheet in another way leaves that entry, since removing it is asynchronous and would race the next tap.
//! Back then passes straight through it. Where Back cancels a dialog by itself, no entry is added.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{device, page};

thread_local!(static WAS_ON_EXTRA: Cell<bool> = const { Cell::new(false) });

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn is_on_extra() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

pub fn catch_back() {
    if device::back_cancels_dialogs() {
        return;
    }
    if !is_on_extra() {
        _ = window().history().and_then(|history| history.push_state(&JsValue::TRUE, ""));
    }
    WAS_ON_EXTRA.set(true);
}

/// Moves to another screen without telling `watch`.
pub fn go(to: &str) {
    if hash() != to {
        _ = window().history().and_then(|history| match is_on_extra() {
            true => history.replace_state_with_url(&JsValue::NULL, "", Some(to)),
            false => history.push_state_with_url(&JsValue::NULL, "", Some(to)),
        });
        WAS_ON_EXTRA.set(false);
    }
}

/// `moved` gets the new fragment after each Back, Forward or link, and says whether the player saw anything change.
pub fn watch(moved: impl Fn(String) -> bool + 'static) {
    WAS_ON_EXTRA.set(is_on_extra());
    page::listen(&window(), "popstate", move || {
        let left_extra = WAS_ON_EXTRA.replace(is_on_extra());
        if !moved(hash()) && left_extra {
            _ = window().history().and_then(|history| history.back());
        }
    });
}

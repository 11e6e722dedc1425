//! Putting the game on the home screen, which also keeps Safari from clearing its storage after a week.

use wasm_bindgen::prelude::*;

use super::device::is_ios;
use super::page::callback;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Install {
    Installed,
    /// [`install`] opens the browser's own dialog.
    Offered,
    /// iOS: the player does it from the share sheet, and the app gets storage of its own.
    ByHand,
    Unavailable,
}

#[wasm_bindgen(module = "/src/browser/install.js")]
extern "C" {
    pub fn install();
    #[wasm_bindgen(js_name = askToPersist)]
    pub(super) fn ask_to_persist();

    #[wasm_bindgen(js_name = onInstallChange)]
    fn on_install_change(listener: JsValue);
    #[wasm_bindgen(js_name = isInstalled)]
    fn is_installed() -> bool;
    #[wasm_bindgen(js_name = isOffered)]
    fn is_offered() -> bool;
}

impl Install {
    pub(super) fn current() -> Install {
        if is_installed() {
            Install::Installed
        } else if is_ios() {
            Install::ByHand
        } else if is_offered() {
            Install::Offered
        } else {
            Install::Unavailable
        }
    }

    pub(super) fn watch(changed: impl Fn(Install) + 'static) {
        on_install_change(callback(Box::new(move |_| changed(Install::current()))));
    }
}

//! Warnings from the service worker while the game is closed. The browser picks the times, so they are no alarm.

use emberwire_core::game::{Moment, WinterHours};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::page::callback;

#[wasm_bindgen(module = "/src/browser/warning.js")]
extern "C" {
    #[wasm_bindgen(js_name = canWarn)]
    pub fn is_possible() -> bool;
    #[wasm_bindgen(js_name = stopWarning)]
    pub fn stop();

    #[wasm_bindgen(js_name = askToWarn)]
    fn ask_to_warn(done: JsValue);
    #[wasm_bindgen(js_name = leaveWarnings)]
    fn leave_warnings(json: &str);
}

pub enum Refused {
    /// Browsers wake only an installed app.
    NotInstalled,
    Denied,
}

/// It is given once, at the first chance before `until`.
#[derive(Clone, PartialEq, Serialize)]
pub struct Warning {
    pub until: Moment,
    pub title: String,
    pub body: String,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Warnings {
    /// Soonest first.
    pub coming: Vec<Warning>,
    pub night: WinterHours,
}

pub fn ask(done: impl Fn(Result<(), Refused>) + 'static) {
    ask_to_warn(callback(Box::new(move |answer| {
        done(match answer.as_string().as_deref() {
            Some("granted") => Ok(()),
            Some("denied") => Err(Refused::Denied),
            _ => Err(Refused::NotInstalled),
        })
    })));
}

pub fn leave(warnings: &Warnings) {
    leave_warnings(&serde_json::to_string(warnings).expect("warnings are plain data"));
}

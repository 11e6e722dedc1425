//! The circuit's web worker: a wasm of its own, which runs one job at a time. `browser/worker.js` starts it.

use emberwire_core::circuit::Job;
use wasm_bindgen::prelude::wasm_bindgen;

/// A job's finding, or nothing if the job cannot be read. Both are JSON.
#[wasm_bindgen]
pub fn work(job: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Job>(job).ok()?.run()).ok()
}

fn main() {}

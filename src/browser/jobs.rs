//! The circuit's slow work, done in web workers so that the page never waits for it.

use emberwire_core::circuit::{Finding, Job};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/jobs.js")]
extern "C" {
    /// Starts a worker, so that the first job need not wait for that.
    #[wasm_bindgen(js_name = wakeWorker)]
    pub fn wake();

    #[wasm_bindgen(js_name = runJob)]
    fn run_job(job: &str, done: JsValue);
    #[wasm_bindgen(js_name = prepareJobs)]
    fn prepare_jobs(jobs: Vec<String>);
}

/// `done` is called later, perhaps after its screen has gone. Where no worker runs, the page does the job itself.
pub fn run(job: Job, done: impl FnOnce(Finding) + 'static) {
    run_boxed(job, Box::new(done));
}

/// Has the findings ready for when they are asked for.
pub fn prepare(jobs: &[Job]) {
    prepare_jobs(jobs.iter().map(json).collect());
}

fn run_boxed(job: Job, done: Box<dyn FnOnce(Finding)>) {
    let text = json(&job);
    let finish = move |finding: Option<String>| {
        done(finding.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| job.run()));
    };
    run_job(&text, Closure::once_into_js(finish));
}

fn json(job: &Job) -> String {
    serde_json::to_string(job).unwrap_or_default()
}

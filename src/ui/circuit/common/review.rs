//! The solvers' word on somebody's board.

use emberwire_core::circuit::{Assessment, Deduction, Draft, Finding, Job};
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use crate::browser::jobs;
use crate::words::{say, t};

/// It follows a draft. The last word stands until a worker has found the next.
#[derive(Clone, Copy)]
pub struct Review(RwSignal<Option<(Assessment, Option<Deduction>)>>);

impl Review {
    pub fn of(draft: impl Fn() -> Draft + Send + Sync + 'static) -> Self {
        let (found, is_busy) = (RwSignal::new(None), RwSignal::new(false));
        let (wanted, asked) = (Memo::new(move |_| Job::review(&draft())), StoredValue::new(None));
        // One at a time, so that a run of quick edits leaves no queue.
        Effect::new(move || {
            let job = wanted.get();
            if is_busy.get() || asked.read_value().as_ref() == Some(&job) {
                return;
            }
            asked.set_value(Some(job.clone()));
            is_busy.set(true);
            jobs::run(job, move |finding| {
                if let Finding::Review(assessment, needs) = finding {
                    found.try_set(Some((assessment, needs)));
                }
                is_busy.try_set(false);
            });
        });
        Self(found)
    }

    pub fn assessment(self) -> Option<Assessment> {
        self.0.get().map(|(assessment, _)| assessment)
    }

    pub fn words(self) -> String {
        let Some((assessment, needs)) = self.0.get() else { return t!(ui.circuit.reviewing) };
        say(Phrase::sentences([
            Some(phrases::circuit::assessment(assessment)),
            needs.map(phrases::circuit::rating),
        ]))
    }
}

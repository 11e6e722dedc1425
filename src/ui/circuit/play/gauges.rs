//! The clock and the fuses.

use emberwire_core::circuit::{AttemptView, FUSES};
use emberwire_core::phrases;
use leptos::prelude::*;

use super::state::Play;
use crate::ui::circuit::drawing::Pips;
use crate::words::{say, t};

#[component]
pub fn Gauges(play: Play) -> impl IntoView {
    let clock = Memo::new(move |_| time_taken(&play.attempt.read()));
    let left = Memo::new(move |_| u32::from(play.attempt.read().fuses));
    let fuses = move || t!(ui.circuit.play.fuses, left = left.get(), all = FUSES);
    view! {
        <span class="c-clock" data-live prop:textContent=move || clock.get() />
        <Pips class="c-fuses" lit=left all=u32::from(FUSES) />
        <span class="visually-hidden" prop:textContent=fuses />
    }
}

pub fn time_taken(attempt: &AttemptView) -> String {
    match attempt.clock_millis {
        Some(millis) => say(phrases::circuit::clock(millis)),
        None => t!(ui.circuit.play.untimed),
    }
}

//! What is said of an attempt that was begun on an earlier drawing of its map.

use emberwire_core::circuit::Command;
use leptos::prelude::*;

use crate::ui::circuit::play::state::Play;
use crate::ui::kit::{CommandButton, Question};
use crate::words::t;

#[component]
pub fn Redrawn(play: Play) -> impl IntoView {
    play.attempt.read_untracked().outdated.then(|| {
        let question =
            Question { title: t!(ui.circuit.redrawn.question), terms: t!(ui.circuit.redrawn.terms) };
        view! {
            <p class="c-small">{t!(ui.circuit.redrawn.about)}</p>
            <CommandButton
                command=Command::TakeNewDrawing
                label=t!(ui.circuit.redrawn.take)
                icon="swap"
                question
                answer=t!(ui.circuit.redrawn.answer)
            />
        }
    })
}

//! The solver's word on the board as it stands.

use emberwire_core::circuit::{Assessment, Draft};
use leptos::prelude::*;

use super::state::Editing;
use crate::ui::kit::{Icon, passing_memo};
use crate::words::t;

#[component]
pub fn Verdict(editing: Editing) -> impl IntoView {
    let mark = move || {
        let (class, name) = match editing.verdict.assessment() {
            Some(Assessment::Ways(1)) => ("e-mark unique", "trophy"),
            Some(Assessment::Ways(_) | Assessment::AtLeast(_) | Assessment::DetourOnly) => {
                ("e-mark winnable", "check")
            }
            Some(Assessment::Unwinnable | Assessment::ExitOnly) => ("e-mark lost", "warning"),
            _ => ("e-mark", "info"),
        };
        view! { <div class=class><Icon name /></div> }
    };
    // A screen reader says it whenever it is set.
    let words = passing_memo(move || match *editing.draft.read() == Draft::default() {
        true => t!(ui.circuit.editor.first_step),
        false => editing.verdict.words(),
    });
    view! {
        <div class="e-verdict">
            {mark}
            <p role="status" prop:textContent=move || words.get() />
        </div>
    }
}

//! The solver's word on the board as it stands.

use emberwire_core::circuit::{Assessment, Draft};
use emberwire_core::phrases;
use leptos::prelude::*;

use super::state::Editing;
use crate::ui::kit::{Icon, passing_memo};
use crate::words::{say, t};

#[component]
pub fn Verdict(editing: Editing) -> impl IntoView {
    let mark = move || {
        let (class, name) = match editing.verdict.get() {
            Assessment::Ways(1) => ("e-mark unique", "trophy"),
            Assessment::Ways(_) | Assessment::AtLeast(_) | Assessment::DetourOnly => {
                ("e-mark winnable", "check")
            }
            Assessment::Unwinnable | Assessment::ExitOnly => ("e-mark lost", "warning"),
            _ => ("e-mark", "info"),
        };
        view! { <div class=class><Icon name /></div> }
    };
    // A screen reader says it whenever it is set.
    let words = passing_memo(move || match *editing.draft.read() == Draft::default() {
        true => t!(ui.circuit.editor.first_step),
        false => say(phrases::circuit::assessment(editing.verdict.get())),
    });
    view! {
        <div class="e-verdict">
            {mark}
            <p role="status" prop:textContent=move || words.get() />
        </div>
    }
}

//! The way from somebody's board into the editor.

use emberwire_core::circuit::{BoardCommand, Draft, Edit, Puzzle};
use leptos::prelude::*;

use super::section::Section;
use crate::ui::kit::{Button, CommandButton, Question, use_ui};
use crate::words::t;

/// Copies a board into the editor, and asks first if the player's own is there.
#[component]
pub fn BuildOnButton(puzzle: Puzzle) -> impl IntoView {
    let ui = use_ui();
    let copy = Draft::from(puzzle);
    let (label, to_editor) = (t!(ui.circuit.build_on.label), move || Section::Editor.quit_to(ui));
    if ui.game_untracked().circuit().draft() == copy {
        return view! { <Button label icon="edit" on_press=to_editor /> }.into_any();
    }
    let replace = BoardCommand::Edit(Edit::Replace(Box::new(copy.clone())));
    let question = move || {
        let own = ui.game().circuit().draft();
        (own != Draft::default() && own != copy).then(|| Question {
            title: t!(ui.circuit.build_on.question),
            terms: t!(ui.circuit.build_on.terms),
        })
    };
    view! {
        <CommandButton
            command=replace
            label
            icon="edit"
            question
            answer=t!(ui.circuit.build_on.answer)
            on_done=to_editor
        />
    }
    .into_any()
}

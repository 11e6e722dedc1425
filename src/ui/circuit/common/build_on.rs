//! The way from somebody's board into the editor.

use emberwire_core::circuit::{BoardCommand, Draft, Puzzle};
use leptos::prelude::*;

use super::section::Section;
use crate::ui::kit::{Button, CommandButton, use_ui};
use crate::words::t;

/// Copies a board into the editor. The one that was there stays in the workshop.
#[component]
pub fn BuildOnButton(puzzle: Puzzle) -> impl IntoView {
    let ui = use_ui();
    let copy = Draft::from(puzzle);
    let (label, to_editor) = (t!(ui.circuit.build_on.label), move || Section::Editor.quit_to(ui));
    if ui.game_untracked().circuit().draft() == copy {
        return view! { <Button label icon="edit" on_press=to_editor /> }.into_any();
    }
    let command = BoardCommand::AddDraft(Box::new(copy));
    view! { <CommandButton command label icon="edit" on_done=to_editor /> }.into_any()
}

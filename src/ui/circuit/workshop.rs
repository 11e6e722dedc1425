//! The player's own board, those that others have sent, and a place to paste a link.

use emberwire_core::circuit::{BoardCommand, BoardsView, Puzzle, SharedView};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::section::Section;
use super::widgets::{
    ask_first, button, changing, command, field, group, heading, icon, plate, span, status, text,
};
use super::{board, sharing};
use crate::ui::Ui;

pub(super) fn workshop(ui: Ui, boards: Memo<BoardsView>) -> Vec<AnyView> {
    let draft = ui.session.game().read().circuit().draft();
    let own = vec![
        text("c-eyebrow", "Your board"),
        heading(say::board_title(draft.title())),
        board::miniature(&draft.view()),
        button("c-button main", "edit", "Open the editor", Box::new(move || Section::Editor.open(ui))),
    ];
    let kept = move || group("c-list", boards.read().shared.iter().map(|view| shared(ui, view)).collect());
    vec![group("c-panel hero", own), changing(Box::new(kept)), pasting(ui)]
}

fn shared(ui: Ui, view: &SharedView) -> AnyView {
    let (origin, title) = (view.origin, say::board_title(&view.title));
    let face = vec![
        icon("share"),
        span("entry-name", title),
        span("c-eyebrow", "Shared · in progress"),
        icon("play"),
    ];
    let forget = move || {
        let terms = "Your moves on it are lost. Its link still opens it.";
        ask_first(ui, "Remove this board?", terms, "Remove", BoardCommand::Forget(origin));
    };
    let parts = vec![
        plate("entry", face, None, Box::new(move || command(ui, BoardCommand::Continue(origin)))),
        button("c-button c-square", "trash", &["Remove ", title].concat(), Box::new(forget)),
    ];
    group("c-panel", parts)
}

/// For a link that a chat app has broken in two, and for an installed game, which links may not reach.
fn pasting(ui: Ui) -> AnyView {
    let (pasted, trouble) = (StoredValue::new(String::new()), RwSignal::new(""));
    let open = move || match Puzzle::read(&pasted.read_value()) {
        Ok(puzzle) => ui.go(sharing::hash(&puzzle)),
        Err(error) => trouble.set(say::code_error(error)),
    };
    let keep = move |text: String| {
        let is_whole = Puzzle::read(&text).is_ok();
        pasted.set_value(text);
        if is_whole { open() } else { trouble.set("") }
    };
    let parts = vec![
        field(
            "Paste a board’s link, or the whole message",
            None,
            Box::new(String::new),
            Some(Box::new(keep)),
        ),
        status("c-warning", Box::new(move || trouble.get().into())),
        button("c-button", "download", "Open the link", Box::new(open)),
    ];
    group("c-panel c-form", parts)
}

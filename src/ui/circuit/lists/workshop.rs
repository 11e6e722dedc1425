//! The player's own board, those that others have sent, and a place to paste a link.

use emberwire_core::circuit::{BoardCommand, BoardsView, Puzzle, SharedView};
use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::circuit::common::{Section, sharing};
use crate::ui::circuit::drawing::Miniature;
use crate::ui::kit::{Button, CommandButton, Icon, List, Look, Pressable, Question, TextField, use_ui};
use crate::words::{say, t};

#[component]
pub fn Workshop(boards: Memo<BoardsView>) -> impl IntoView {
    let key = |board: &SharedView| format!("{:?}", board.origin);
    view! {
        <OwnBoard />
        <div class="c-list">
            <List each=move || boards.read().shared.clone() key let:board>
                <SharedBoard board />
            </List>
        </div>
        <PasteLink />
    }
}

#[component]
fn OwnBoard() -> impl IntoView {
    let ui = use_ui();
    let draft = ui.game_untracked().circuit().draft();
    let open = move || Section::Editor.open(ui);
    view! {
        <div class="c-panel hero">
            <p class="c-eyebrow">{t!(ui.circuit.your_board)}</p>
            <h2>{say(phrases::circuit::board_title(draft.title()))}</h2>
            <Miniature board=draft.view() />
            <Button label=t!(ui.circuit.workshop.open_editor) icon="edit" look=Look::Primary on_press=open />
        </div>
    }
}

#[component]
fn SharedBoard(board: SharedView) -> impl IntoView {
    let (ui, origin) = (use_ui(), board.origin);
    let title = phrases::circuit::board_title(&board.title);
    let label = t!(ui.circuit.workshop.remove.label, title = title.clone());
    let question = Question {
        title: t!(ui.circuit.workshop.remove.question),
        terms: t!(ui.circuit.workshop.remove.terms),
    };
    let carry_on = move || _ = ui.send_silently(BoardCommand::Continue(origin));
    view! {
        <div class="c-panel">
            <Pressable on_press=carry_on attr:class="c-entry">
                <Icon name="share" />
                <span class="entry-name">{say(title)}</span>
                <span class="c-eyebrow">{t!(ui.circuit.workshop.shared)}</span>
                <Icon name="play" />
            </Pressable>
            <CommandButton
                command=BoardCommand::Forget(origin)
                label
                icon="trash"
                look=Look::IconOnly
                question
                answer=t!(ui.circuit.workshop.remove.answer)
            />
        </div>
    }
}

/// For a link that a chat app has broken in two, and for an installed game, which links may not reach.
#[component]
fn PasteLink() -> impl IntoView {
    let ui = use_ui();
    let (pasted, trouble) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move || match Puzzle::read(&pasted.get()) {
        Ok(puzzle) => ui.go(&sharing::hash(&puzzle)),
        Err(error) => trouble.set(Some(error)),
    };
    let on_input = Callback::new(move |text: String| {
        let is_whole = Puzzle::read(&text).is_ok();
        pasted.set(text);
        if is_whole { open() } else { trouble.set(None) }
    });
    let warning = move || say(trouble.get().map(phrases::circuit::code_error));
    view! {
        <div class="c-panel c-form">
            <TextField label=t!(ui.circuit.workshop.paste) value=pasted on_input on_enter=open />
            <p class="c-warning" role="status" prop:textContent=warning />
            <Button label=t!(ui.circuit.workshop.open_link) icon="download" on_press=open />
        </div>
    }
}

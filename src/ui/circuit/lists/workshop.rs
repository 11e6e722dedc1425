//! The player's own boards, those that others have sent, and a place to paste a link.

use emberwire_core::circuit::{BoardCommand, BoardsView, Draft, Puzzle, SharedView};
use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::circuit::common::{Section, sharing};
use crate::ui::circuit::drawing::Miniature;
use crate::ui::kit::{Button, CommandButton, Icon, List, Look, Pressable, Question, TextField, use_ui};
use crate::words::{say, t};

#[component]
pub fn Workshop(boards: Memo<BoardsView>) -> impl IntoView {
    let key = |board: &SharedView| format!("{:?}", board.origin);
    let ui = use_ui();
    let shelf = Memo::new(move |_| ui.game().circuit().shelved_drafts());
    let own_key = |(index, draft): &(usize, Draft)| {
        format!("{index} {}", serde_json::to_string(draft).unwrap_or_default())
    };
    view! {
        <OwnBoard />
        <div class="c-list">
            <List each=move || shelf.get().into_iter().enumerate() key=own_key let:shelved>
                <ShelvedBoard index=shelved.0 draft=shelved.1 />
            </List>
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
    let (open, is_begun) = (move || Section::Editor.open(ui), draft != Draft::default());
    let another = move || {
        let command = BoardCommand::AddDraft(Box::default());
        view! { <CommandButton command label=t!(ui.circuit.workshop.new_board) icon="plus" on_done=open /> }
    };
    view! {
        <div class="c-panel hero">
            <p class="c-eyebrow">{t!(ui.circuit.your_board)}</p>
            <h2>{say(phrases::circuit::board_title(draft.title()))}</h2>
            <Miniature board=draft.view() />
            <div class="c-row">
                <Button label=t!(ui.circuit.workshop.open_editor) icon="edit" look=Look::Primary on_press=open />
                {is_begun.then(another)}
            </div>
        </div>
    }
}

#[component]
fn ShelvedBoard(index: usize, draft: Draft) -> impl IntoView {
    let ui = use_ui();
    let title = say(phrases::circuit::board_title(draft.title()));
    let edit = move || {
        if ui.send_silently(BoardCommand::TakeDraft(index)) {
            Section::Editor.open(ui);
        }
    };
    let terms = t!(ui.circuit.workshop.remove.own_terms);
    view! {
        <Removable title=title.clone() removal=BoardCommand::DropDraft(index) terms>
            <Pressable on_press=edit attr:class="c-entry shelved">
                <Miniature board=draft.view() />
                <span class="entry-name">{title}</span>
                <span class="c-eyebrow">{t!(ui.circuit.your_board)}</span>
                <Icon name="edit" />
            </Pressable>
        </Removable>
    }
}

#[component]
fn SharedBoard(board: SharedView) -> impl IntoView {
    let (ui, origin) = (use_ui(), board.origin);
    let title = say(phrases::circuit::board_title(&board.title));
    let carry_on = move || _ = ui.send_silently(BoardCommand::Continue(origin));
    let terms = t!(ui.circuit.workshop.remove.terms);
    view! {
        <Removable title=title.clone() removal=BoardCommand::Forget(origin) terms>
            <Pressable on_press=carry_on attr:class="c-entry">
                <Icon name="share" />
                <span class="entry-name">{title}</span>
                <span class="c-eyebrow">{t!(ui.circuit.workshop.shared)}</span>
                <Icon name="play" />
            </Pressable>
        </Removable>
    }
}

/// A board's row, with a button that removes it after asking.
#[component]
fn Removable(title: String, removal: BoardCommand, terms: String, children: Children) -> impl IntoView {
    let question = Question { title: t!(ui.circuit.workshop.remove.question), terms };
    view! {
        <div class="c-panel">
            {children()}
            <CommandButton
                command=removal
                label=t!(ui.circuit.workshop.remove.label, title)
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

//! The editor's layout: a row of buttons, above the board and its tools or a card.

use emberwire_core::circuit::BoardCommand;
use emberwire_core::phrases;
use leptos::prelude::*;

use super::board::Board;
use super::setup::SetupCard;
use super::share::ShareCard;
use super::state::{Card, Editing};
use super::tools::Tools;
use super::verdict::Verdict;
use crate::ui::circuit::common::Section;
use crate::ui::circuit::grid::focus_grid;
use crate::ui::kit::{Button, List, Look, on_back, use_ui};
use crate::words::{say, t};

#[component]
pub fn Editor() -> impl IntoView {
    let editing = Editing::new(use_ui());
    on_back(move || editing.card.get().is_some(), move || editing.close_card());
    let draw = move |card| match card {
        Some(Card::Setup) => view! { <SetupCard editing /> }.into_any(),
        Some(Card::Share) => view! { <ShareCard editing /> }.into_any(),
        None => view! { <Table editing /> }.into_any(),
    };
    view! {
        <div class="circuit editor">
            <Header editing />
            <List each=move || [editing.card.get()] key=|card| format!("{card:?}") children=draw />
        </div>
    }
}

#[component]
fn Header(editing: Editing) -> impl IntoView {
    let ui = editing.ui;
    let back = move || match editing.card.get() {
        Some(_) => editing.close_card(),
        None => Section::Workshop.open(ui),
    };
    let set_up = move || editing.card.set(Some(Card::Setup));
    let share = move || match editing.draft.get().puzzle() {
        Ok(_) => editing.card.set(Some(Card::Share)),
        Err(flaw) => ui.refuse(say(phrases::circuit::flaw(flaw))),
    };
    let test = move || _ = ui.send_silently(BoardCommand::PlayTest);
    let look = Look::IconOnly;
    view! {
        <div class="c-header">
            <Button label=t!(ui.circuit.editor.back) icon="back" look on_press=back />
            <h1>{t!(ui.circuit.editor.title)}</h1>
            <Button label=t!(ui.circuit.editor.set_up) icon="settings" look on_press=set_up />
            <Button label=t!(ui.circuit.editor.share) icon="share" look on_press=share />
            <Button label=t!(ui.circuit.editor.play_test) icon="play" look on_press=test />
        </div>
    }
}

#[component]
fn Table(editing: Editing) -> impl IntoView {
    Effect::new(focus_grid);
    view! {
        <div class="e-table" style=move || editing.size.get().style()>
            <Verdict editing />
            <Board editing />
            <Tools editing />
        </div>
    }
}

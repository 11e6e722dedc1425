//! The cards that stand in for the editor's board: its size and seal, and its link.

use emberwire_core::circuit::{BoardCommand, Draft, Edit, LONGEST_TITLE};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::bench::Bench;
use crate::browser::transfer;
use crate::ui::circuit::cards::card;
use crate::ui::circuit::widgets::{button, field, group, heading, live_text, span, text};
use crate::ui::circuit::{board, options, sharing};

pub(super) fn setup(bench: Bench) -> AnyView {
    let sealed = options::switch(
        bench.ui,
        "Sealed: no loose ends",
        |game| game.circuit().draft().view().sealed,
        |game| BoardCommand::Edit(Edit::Seal(!game.circuit().draft().view().sealed)).into(),
    );
    let sizes = vec![
        stepper(bench, "Width", ["Narrower", "Wider"], (1, 0)),
        stepper(bench, "Height", ["Shorter", "Taller"], (0, 1)),
        sealed,
    ];
    let content = vec![
        heading("Your board"),
        group("c-drawer", sizes),
        text("", say::EDITOR_HELP),
        text("c-small", say::EDITOR_KEYS),
    ];
    let clear = move || {
        bench.edit(Edit::Replace(Box::default()));
        bench.card.set(None);
        bench.ui.toast("Cleared. Undo brings the board back.");
    };
    card(
        "c-card",
        "Your board",
        content,
        vec![
            done(bench, "c-button main"),
            button("c-button danger", "trash", "Clear the board", Box::new(clear)),
        ],
    )
}

pub(super) fn share(bench: Bench) -> AnyView {
    let (ui, draft) = (bench.ui, bench.draft.get());
    let link =
        move || bench.draft.with(Draft::puzzle).map(|puzzle| sharing::link(&puzzle)).unwrap_or_default();
    let title = draft.title().to_owned();
    let retitle = move |typed| _ = bench.edit(Edit::Title(typed));
    let content = vec![
        board::miniature(&draft.view()),
        live_text("c-tally", Box::new(move || say::assessment(bench.verdict.get()))),
        field("Title", Some(LONGEST_TITLE), Box::new(move || title.clone()), Some(Box::new(retitle))),
        field("Link", None, Box::new(link), None),
    ];
    let mut actions = Vec::new();
    if transfer::can_share() {
        actions.push(button(
            "c-button main",
            "share",
            "Send link",
            Box::new(move || sharing::send(ui, &link())),
        ));
    }
    let class = if actions.is_empty() { "c-button main" } else { "c-button" };
    actions.push(button(class, "copy", "Copy link", Box::new(move || sharing::copy(ui, &link()))));
    actions.push(done(bench, "c-button"));
    card("c-card", "Share your board", content, actions)
}

fn done(bench: Bench, class: &'static str) -> AnyView {
    button(class, "check", "Done", Box::new(move || bench.card.set(None)))
}

/// `across` and `down` say which measure it changes.
fn stepper(bench: Bench, name: &str, [less, more]: [&str; 2], (across, down): (u8, u8)) -> AnyView {
    let resize = move |change: fn(u8, u8) -> u8| {
        let (width, height) = bench.size();
        bench.edit(Edit::Resize { width: change(width, across), height: change(height, down) });
    };
    let measure = move || (bench.size().0 * across + bench.size().1 * down).to_string();
    let parts = vec![
        span("", name),
        button("c-button c-square", "minus", less, Box::new(move || resize(u8::saturating_sub))),
        live_text("c-tally", Box::new(measure)),
        button("c-button c-square", "plus", more, Box::new(move || resize(u8::saturating_add))),
    ];
    group("c-option e-stepper", parts)
}

//! The editor. A drag draws wire, a tap chooses a cell, and the buttons act on that cell.

mod bench;
mod cards;
mod grid;
mod tools;

use emberwire_core::circuit::{Assessment, BoardCommand, Draft, Edit, Puzzle};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::section::Section;
use super::widgets::{ask_first, button, changing, command, focus_soon, group, icon, status};
use crate::ui::Ui;
use bench::{Bench, Card};

pub(super) fn editor(ui: Ui) -> AnyView {
    let bench = Bench::new(ui);
    let screen = move || {
        let card = bench.card.get();
        untrack(|| match card {
            Some(Card::Setup) => cards::setup(bench),
            Some(Card::Share) => cards::share(bench),
            None => table(bench),
        })
    };
    group("circuit editor", vec![header(bench), changing(Box::new(screen))])
}

/// Copies a board into the editor, and asks first if the player's own is there.
pub(super) fn build_on_button(ui: Ui, puzzle: Puzzle) -> AnyView {
    let build = move || {
        let (own, copy) = (ui.session.game().read_untracked().circuit().draft(), Draft::from(puzzle.clone()));
        let loses_nothing = own == Draft::default() || own == copy;
        let replace = BoardCommand::Edit(Edit::Replace(Box::new(copy)));
        Section::Editor.open(ui);
        if loses_nothing {
            command(ui, replace);
        } else {
            let terms =
                "The editor holds one board. Undo brings yours back. To keep both, share yours first.";
            ask_first(ui, "Replace your board?", terms, "Replace", replace);
        }
    };
    button("c-button", "edit", "Build on it", Box::new(build))
}

fn header(bench: Bench) -> AnyView {
    let ui = bench.ui;
    let back = move || match bench.card.get_untracked() {
        Some(_) => bench.card.set(None),
        None => Section::Workshop.open(ui),
    };
    let share = move || match bench.draft.read_untracked().puzzle() {
        Ok(_) => bench.card.set(Some(Card::Share)),
        Err(flaw) => ui.refuse(say::flaw(flaw)),
    };
    let parts = vec![
        button("c-button c-square", "back", "Back", Box::new(back)),
        super::scene::title("Editor"),
        button(
            "c-button c-square",
            "settings",
            "Size and help",
            Box::new(move || bench.card.set(Some(Card::Setup))),
        ),
        button("c-button c-square", "share", "Share", Box::new(share)),
        button(
            "c-button c-square main",
            "play",
            "Play-test",
            Box::new(move || command(ui, BoardCommand::PlayTest)),
        ),
    ];
    group("c-header", parts)
}

fn table(bench: Bench) -> AnyView {
    focus_soon("#board");
    let size = Memo::new(move |_| bench.size());
    let grid = move || {
        let (width, height) = size.get();
        untrack(|| grid::grid(bench, width, height))
    };
    group("e-table", vec![verdict(bench), changing(Box::new(grid)), tools::tools(bench)])
}

fn verdict(bench: Bench) -> AnyView {
    let mark = move || {
        let (class, symbol) = match bench.verdict.get() {
            Assessment::Ways(1) => ("e-mark unique", "trophy"),
            Assessment::Ways(_) | Assessment::AtLeast(_) | Assessment::DetourOnly => {
                ("e-mark winnable", "check")
            }
            Assessment::Unwinnable | Assessment::ExitOnly => ("e-mark lost", "warning"),
            _ => ("e-mark", "info"),
        };
        group(class, vec![icon(symbol)])
    };
    let words = move || match *bench.draft.read() == Draft::default() {
        true => "Drag from the entrance to the exit to draw a wire.".into(),
        false => say::assessment(bench.verdict.get()),
    };
    group("e-verdict", vec![changing(Box::new(mark)), status("", Box::new(words))])
}

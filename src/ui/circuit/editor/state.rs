//! What the editor's screen remembers, and the edits that it sends. The draft and its history are the game's.

use emberwire_core::circuit::{BoardCommand, Cell, CellView, Draft, DraftView, Edit};
use leptos::prelude::*;

use crate::ui::circuit::common::Review;
use crate::ui::circuit::grid::Size;
use crate::ui::kit::Ui;

/// Beside a new board's entrance.
const FIRST_CURSOR: Cell = Cell::new(1, 2);

/// What stands in for the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Card {
    Setup,
    Share,
}

#[derive(Clone, Copy)]
pub struct Editing {
    pub ui: Ui,
    pub draft: Memo<Draft>,
    pub view: Memo<DraftView>,
    pub size: Memo<Size>,
    pub verdict: Review,
    pub card: RwSignal<Option<Card>>,
    chosen: RwSignal<Cell>,
}

impl Editing {
    pub fn new(ui: Ui) -> Self {
        let draft = Memo::new(move |_| ui.game().circuit().draft());
        let view = Memo::new(move |_| draft.read().view());
        Self {
            ui,
            draft,
            view,
            size: Memo::new(move |_| view.with(|view| Size { width: view.width, height: view.height })),
            verdict: Review::of(move || draft.get()),
            card: RwSignal::new(None),
            chosen: RwSignal::new(FIRST_CURSOR),
        }
    }

    /// The nearest cell, if the board has shrunk.
    pub fn cell(self, at: Cell) -> CellView {
        let size = self.size.get();
        self.view.read().cells[size.index_of(size.nearest(at))]
    }

    pub fn cursor(self) -> Cell {
        self.size.get().nearest(self.chosen.get())
    }

    pub fn choose(self, cell: Cell) {
        self.chosen.set(cell);
    }

    /// Makes an edit that Undo takes back, and tells whether it was allowed.
    pub fn edit(self, edit: Edit) -> bool {
        self.ui.send_silently(BoardCommand::Edit(edit))
    }

    /// For a stroke along old wire or a space after a title, where a refusal would only be in the way.
    pub fn is_made_already(self, edit: &Edit) -> bool {
        self.draft.with(|draft| draft.edited(edit).as_ref() == Ok(draft))
    }

    pub fn undo(self) {
        self.ui.send_silently(BoardCommand::UndoEdit);
    }

    pub fn redo(self) {
        self.ui.send_silently(BoardCommand::RedoEdit);
    }

    pub fn close_card(self) {
        self.card.set(None);
    }
}

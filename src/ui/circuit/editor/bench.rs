//! The state of the editor's screen, and the edits that it sends.

use std::rc::Rc;

use emberwire_core::circuit::{Assessment, BoardCommand, Cell, CellView, Draft, DraftView, Edit, Side};
use leptos::prelude::*;

use crate::ui::Ui;
use crate::ui::circuit::timers::repeat;
use crate::ui::circuit::widgets::try_command;

/// The solver waits this long, so that an edit is drawn before it is judged.
const VERDICT_MILLIS: u32 = 90;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Card {
    Setup,
    Share,
}

#[derive(Clone, Copy)]
pub(super) struct Bench {
    pub ui: Ui,
    pub draft: Memo<Draft>,
    pub view: Memo<DraftView>,
    pub verdict: RwSignal<Assessment>,
    pub card: RwSignal<Option<Card>>,
    chosen: RwSignal<Cell>,
}

impl Bench {
    pub fn new(ui: Ui) -> Self {
        let draft = Memo::new(move |_| ui.session.game().read().circuit().draft());
        let (verdict, judged) = (RwSignal::new(draft.read().assess()), RwSignal::new(draft.get()));
        let judge = move || {
            verdict.set(draft.read().assess());
            judged.set(draft.get());
        };
        repeat(VERDICT_MILLIS, Box::new(move || *judged.read() != *draft.read()), Rc::new(judge));
        let view = Memo::new(move |_| draft.read().view());
        Self { ui, draft, view, verdict, card: RwSignal::new(None), chosen: RwSignal::new(Cell::new(1, 2)) }
    }

    pub fn size(self) -> (u8, u8) {
        self.view.with(|view| (view.width, view.height))
    }

    /// The nearest cell, if the board has shrunk.
    fn within(self, at: Cell) -> Cell {
        let (width, height) = self.size();
        Cell::new(at.x.min(width - 1), at.y.min(height - 1))
    }

    pub fn cell(self, at: Cell) -> CellView {
        let (at, view) = (self.within(at), self.view.read());
        view.cells[usize::from(at.y * view.width + at.x)]
    }

    pub fn cursor(self) -> Cell {
        self.within(self.chosen.get())
    }

    pub fn choose(self, cell: Cell) {
        self.chosen.set(cell);
    }

    /// Makes an edit that Undo takes back, and tells whether it was allowed.
    pub fn edit(self, edit: Edit) -> bool {
        try_command(self.ui, BoardCommand::Edit(edit).into())
    }

    /// Draws on, as part of the last edit, and tells whether it was allowed.
    pub fn extend_stroke(self, from: Cell, side: Side) -> bool {
        try_command(self.ui, BoardCommand::ExtendStroke(from, side).into())
    }

    pub fn undo(self) {
        try_command(self.ui, BoardCommand::UndoEdit.into());
    }
}

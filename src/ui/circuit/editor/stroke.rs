//! Drawing wire. One stroke is one step for Undo, however many cells it crosses.

use emberwire_core::circuit::{BoardCommand, Cell, Edit, Side};
use leptos::prelude::*;

use super::state::Editing;
use crate::browser::audio::Sound;
use crate::ui::circuit::grid::side_towards;

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Begun,
    /// It has changed the board, and so has its step in the history.
    Drawn,
    /// A refusal has ended it.
    Broken,
}

impl Stroke {
    /// Draws cell by cell from the cursor, since a quick finger skips some.
    pub fn draw_to(mut self, editing: Editing, goal: Cell) -> Self {
        while self != Self::Broken && editing.cursor() != goal {
            self = self.draw(editing, side_towards(editing.cursor(), goal));
        }
        self
    }

    fn draw(self, editing: Editing, side: Side) -> Self {
        let from = editing.cursor();
        let is_old = editing.is_made_already(&Edit::Join(from, side));
        let is_made = match self {
            _ if is_old => true,
            Self::Begun => editing.edit(Edit::Join(from, side)),
            Self::Drawn => editing.ui.send_silently(BoardCommand::ExtendStroke(from, side)),
            Self::Broken => false,
        };
        let Some(next) = editing.size.get().step(from, side).filter(|_| is_made) else { return Self::Broken };
        editing.choose(next);
        if is_old {
            return self;
        }
        editing.ui.sound(Sound::Place);
        Self::Drawn
    }
}

//! The pencil: nodes marked on a board for nothing, wherever the player likes, with undo and redo.

use serde::{Deserialize, Serialize};

use super::board::{Board, Placement};
use super::command::Refusal;
use super::grid::{CELLS, Cell};
use super::tile::Part;

/// How far Undo goes back.
const MOST_STEPS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pencil {
    /// In place of any mark on its cell.
    Mark(Placement),
    Erase(Cell),
    /// Trades places with any mark that is there.
    Move {
        from: Cell,
        to: Cell,
    },
    Clear,
    Undo,
    Redo,
}

/// The marks that a step made or rubbed out. To do it again is to undo it.
type Step = Vec<Placement>;

/// A mark stays under a node that is laid on it, so the plan comes back after a lift or a retry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marks {
    all: Vec<Placement>,
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl Marks {
    pub(super) fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    /// Those that no node covers.
    pub(super) fn shown(&self, board: &Board) -> Vec<Placement> {
        self.all.iter().copied().filter(|mark| board.tile(mark.cell).part == Part::Empty).collect()
    }

    pub(super) fn check(&self, pencil: Pencil, board: &Board) -> Result<(), Refusal> {
        self.step_for(pencil, board).map(drop)
    }

    pub(super) fn execute(&mut self, pencil: Pencil, board: &Board) -> Result<(), Refusal> {
        let step = self.step_for(pencil, board)?;
        match pencil {
            Pencil::Undo => self.undone.extend(self.done.pop()),
            Pencil::Redo => self.done.extend(self.undone.pop()),
            _ => self.record(step.clone()),
        }
        self.toggle(&step);
        Ok(())
    }

    /// For a hint, which is right even if the player's own marks have used up its kind.
    pub(super) fn insist_on(&mut self, mark: Placement) {
        if self.at(mark.cell) != Some(mark) {
            let step: Step = self.at(mark.cell).into_iter().chain([mark]).collect();
            self.toggle(&step);
            self.record(step);
        }
    }

    pub(super) fn is_valid(&self, board: &Board) -> bool {
        let start = board.cleared();
        let is_sound = |step: &Step| step.len() <= CELLS && step.iter().all(|&mark| start.has_room_for(mark));
        self.done.len() + self.undone.len() <= MOST_STEPS
            && self.done.iter().chain(&self.undone).chain([&self.all]).all(is_sound)
            && self
                .all
                .iter()
                .all(|mark| self.all.iter().filter(|other| other.cell == mark.cell).count() == 1)
    }

    fn step_for(&self, pencil: Pencil, board: &Board) -> Result<Step, Refusal> {
        let shown = self.shown(board);
        let shown_at = |cell| shown.iter().copied().find(|mark| mark.cell == cell);
        let check_free = |cell| match board.tile(cell).part {
            Part::Empty => Ok(()),
            _ if board.contains(cell) => Err(Refusal::Occupied),
            _ => Err(Refusal::OffBoard),
        };
        match pencil {
            Pencil::Mark(mark) => {
                check_free(mark.cell)?;
                if shown.contains(&mark) {
                    Err(Refusal::NoChange)
                } else if !board.holds(mark.node) {
                    Err(Refusal::NotInCache)
                } else if shown.iter().filter(|other| other.node == mark.node).count()
                    >= board.left_of(mark.node)
                {
                    Err(Refusal::AllMarked)
                } else {
                    Ok(shown_at(mark.cell).into_iter().chain([mark]).collect())
                }
            }
            Pencil::Erase(cell) => shown_at(cell).map(|mark| vec![mark]).ok_or(Refusal::NoMark),
            Pencil::Move { from, to } => {
                let (moved, other) = (shown_at(from).ok_or(Refusal::NoMark)?, shown_at(to));
                check_free(to)?;
                if other.is_some_and(|other| other.node == moved.node) {
                    return Err(Refusal::NoChange);
                }
                let arrivals = other.map(|other| Placement { cell: from, ..other }).into_iter();
                Ok(other
                    .into_iter()
                    .chain([moved])
                    .chain(arrivals)
                    .chain([Placement { cell: to, ..moved }])
                    .collect())
            }
            Pencil::Clear => Some(shown).filter(|shown| !shown.is_empty()).ok_or(Refusal::NoMarks),
            Pencil::Undo => self.done.last().cloned().ok_or(Refusal::NoEditToUndo),
            Pencil::Redo => self.undone.last().cloned().ok_or(Refusal::NothingToRedo),
        }
    }

    fn at(&self, cell: Cell) -> Option<Placement> {
        self.all.iter().copied().find(|mark| mark.cell == cell)
    }

    fn record(&mut self, step: Step) {
        self.undone.clear();
        self.done.push(step);
        if self.done.len() > MOST_STEPS {
            self.done.remove(0);
        }
    }

    fn toggle(&mut self, step: &[Placement]) {
        let made: Step = step.iter().copied().filter(|mark| !self.all.contains(mark)).collect();
        self.all.retain(|mark| !step.contains(mark));
        for mark in made {
            self.all.retain(|other| other.cell != mark.cell);
            self.all.push(mark);
        }
    }
}

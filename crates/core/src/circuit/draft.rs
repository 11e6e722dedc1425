//! The editor's board, which need not be playable yet, and the solver's word on it.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::code::Puzzle;
use super::flow::Flow;
use super::grid::{Cell, MAX_HEIGHT, MAX_WIDTH, cells};
use super::hint::HINT_LIMITS;
use super::idea::Idea;
use super::solver::{Limits, Verdict};
use super::tile::Part;
use crate::typed::printable;

/// In characters.
pub const LONGEST_TITLE: usize = 40;
/// The editor stops counting solutions here.
const MOST_WAYS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    #[serde(deserialize_with = "super::text::unfinished_board")]
    pub(super) board: Board,
    pub(super) title: String,
}

/// Why a draft cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Flaw {
    NoEntrance,
    NoExit,
    EmptyCache,
    /// Power reaches a hazard or the other current at this cell before any move.
    BlowsAtOnce(Cell),
    WonAtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Assessment {
    Incomplete(Flaw),
    Unwinnable,
    /// The exit can be powered, but not with every bonus lit.
    ExitOnly,
    /// Everything can be lit, but only with spare nodes as stepping stones.
    DetourOnly,
    Ways(u32),
    /// The search stopped before it had counted them all.
    AtLeast(u32),
    /// The search stopped before it had found one.
    Unknown,
}

impl Default for Draft {
    /// An entrance and an exit to start from.
    fn default() -> Self {
        let mut board = Board::blank(5, 5);
        board.set(Cell::new(0, 2), Part::Entrance.sample());
        board.set(Cell::new(4, 2), Part::Exit.sample());
        Self { board, title: String::new() }
    }
}

impl From<Puzzle> for Draft {
    fn from(Puzzle { board, title }: Puzzle) -> Self {
        Self { board, title }
    }
}

impl Draft {
    /// Width and height.
    pub const LARGEST: (u8, u8) = (MAX_WIDTH, MAX_HEIGHT);

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The board to play or share.
    pub fn puzzle(&self) -> Result<Puzzle, Flaw> {
        Puzzle::new(&self.board, &self.title)
    }

    /// At most two searches, each as long as a hint's.
    pub fn assess(&self) -> Assessment {
        if let Some(flaw) = self.board.flaw() {
            return Assessment::Incomplete(flaw);
        }
        let report = self.board.solve(Limits { solutions: MOST_WAYS, ..HINT_LIMITS });
        match (report.verdict(), report.solutions.len() as u32) {
            (Verdict::Unknown, _) => Assessment::Unknown,
            (Verdict::Solvable, 0) => Assessment::DetourOnly,
            (Verdict::Solvable, ways) if report.exhaustive => Assessment::Ways(ways),
            (Verdict::Solvable, ways) => Assessment::AtLeast(ways),
            (Verdict::Unsolvable, _) => {
                match self.board.without(Idea::Bonuses).solve(HINT_LIMITS).verdict() {
                    Verdict::Solvable => Assessment::ExitOnly,
                    Verdict::Unsolvable => Assessment::Unwinnable,
                    Verdict::Unknown => Assessment::Unknown,
                }
            }
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.board.placed == 0 && self.board.width > 0 && is_title(&self.title)
    }
}

pub(super) fn is_title(text: &str) -> bool {
    text.chars().count() <= LONGEST_TITLE && printable(text) == text
}

impl Board {
    pub(super) fn flaw(&self) -> Option<Flaw> {
        let flow = Flow::of(self);
        if self.cells_of(Part::Entrance) == 0 {
            Some(Flaw::NoEntrance)
        } else if self.cells_of(Part::Exit) == 0 {
            Some(Flaw::NoExit)
        } else if let Some(cell) = cells(flow.hazards | flow.shorts).next() {
            Some(Flaw::BlowsAtOnce(cell))
        } else if flow.opens_exit() {
            Some(Flaw::WonAtOnce)
        } else {
            self.cache.is_empty().then_some(Flaw::EmptyCache)
        }
    }
}

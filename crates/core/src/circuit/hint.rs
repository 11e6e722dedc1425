//! Advice from the solver on a board as it stands, told in three stages.

use serde::{Deserialize, Serialize};

use super::board::{Board, Placement};
use super::grid::Cell;
use super::solver::{Limits, Report, Verdict};
use super::tile::Tile;

pub(crate) const HINT_STAGES: u8 = 3;

/// Enough for every campaign map, and little enough that a slow phone answers at once.
pub(crate) const HINT_LIMITS: Limits = Limits { steps: 30_000, solutions: 1 };

/// As much as the player has asked to be told about the present board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The solver could not tell. This costs nothing.
    Unknown,
    /// Someone made a board on which nothing lights everything. This costs nothing.
    Hopeless,
    /// First stage: the exit and every bonus can still be lit without lifting a node.
    Solvable,
    /// First stage: they cannot.
    DeadEnd,
    /// Second stage: the next node goes here.
    PlaceAt(Cell),
    /// Second stage: the node here is in the way.
    LiftAt(Cell),
    /// Third stage: the next move.
    Place(Placement),
    /// Third stage: lift this node, and where it belongs, if anywhere.
    Move { from: Cell, node: Tile, to: Option<Cell> },
}

impl Hint {
    /// The cell to highlight.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Unknown | Self::Hopeless | Self::Solvable | Self::DeadEnd => None,
            Self::PlaceAt(cell) | Self::LiftAt(cell) | Self::Move { from: cell, .. } => Some(cell),
            Self::Place(placement) => Some(placement.cell),
        }
    }
}

/// The solver's whole answer, kept so that the later stages need no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// The node to place or to lift. A board too hard to analyse has none, and nor has a hopeless one.
    about: Option<Placement>,
    belongs_at: Option<Cell>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hopeless: bool,
    pub(crate) stage: u8,
}

impl Advice {
    /// Advice of which nothing has been told yet.
    pub(crate) fn on(board: &Board) -> Self {
        let report = board.solve(HINT_LIMITS);
        if report.verdict() != Verdict::Unsolvable {
            let about = report.moves().and_then(|moves| moves.first().copied());
            return Self { about, belongs_at: None, hopeless: false, stage: 0 };
        }
        let afresh = board.cleared().solve(Limits { solutions: usize::MAX, ..HINT_LIMITS });
        let (about, home) = misplaced(board, &afresh).unzip();
        Self {
            about,
            belongs_at: home.flatten(),
            hopeless: afresh.verdict() == Verdict::Unsolvable,
            stage: 0,
        }
    }

    /// It has no stages to tell, and costs nothing.
    pub(crate) fn is_blank(self) -> bool {
        self.about.is_none()
    }

    pub(crate) fn hint(self, board: &Board) -> Hint {
        let Some(about @ Placement { node, cell }) = self.about else {
            return if self.hopeless { Hint::Hopeless } else { Hint::Unknown };
        };
        match (self.stage, cell.is_in(board.placed)) {
            (..=1, false) => Hint::Solvable,
            (..=1, true) => Hint::DeadEnd,
            (2, false) => Hint::PlaceAt(cell),
            (2, true) => Hint::LiftAt(cell),
            (_, false) => Hint::Place(about),
            (_, true) => Hint::Move { from: cell, node, to: self.belongs_at },
        }
    }
}

/// A node to lift on the way to the solution that needs the fewest lifts, and its cell in that one.
fn misplaced(board: &Board, report: &Report) -> Option<(Placement, Option<Cell>)> {
    let is_placed = |placement: &Placement| board.placement_at(placement.cell) == Some(*placement);
    let kept = |solution: &&Vec<Placement>| solution.iter().filter(|placement| is_placed(placement)).count();
    let nearest = report.solutions.iter().chain(&report.detour).max_by_key(kept)?;
    let Some(stray) = board.placements().find(|placement| !nearest.contains(placement)) else {
        // Every node is right, but one went down too soon.
        return nearest
            .iter()
            .rfind(|placement| is_placed(placement))
            .map(|&early| (early, Some(early.cell)));
    };
    let home = nearest.iter().find(|placement| placement.node == stray.node && !is_placed(placement));
    Some((stray, home.map(|placement| placement.cell)))
}

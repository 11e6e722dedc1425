//! Advice from the solver on a board as it stands, told in three stages.

use serde::{Deserialize, Serialize};

use super::board::{Board, Placement};
use super::deduction::Deduction;
use super::grid::Cell;
use super::rescue::{Means, Rescue, rescue};
use super::solver::{Limits, Verdict};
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
    /// First and only stage: too few fuses are left to lift what is in the way.
    NeedsRetry,
    /// Third stage, after a [`Clue`]: this node is right but cannot be laid yet, so it has been pencilled in.
    Pencilled(Placement),
}

impl Hint {
    /// The cell to highlight.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Unknown | Self::Hopeless | Self::Solvable | Self::DeadEnd | Self::NeedsRetry => None,
            Self::PlaceAt(cell) | Self::LiftAt(cell) | Self::Move { from: cell, .. } => Some(cell),
            Self::Place(placement) | Self::Pencilled(placement) => Some(placement.cell),
        }
    }
}

/// The solver's whole answer, kept so that the later stages need no search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// The node to place or to lift, unless no such move is known to help.
    pub(super) about: Option<Placement>,
    belongs_at: Option<Cell>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hopeless: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    needs_retry: bool,
    pub(crate) stage: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reason: Option<Reason>,
}

/// Why the node of some advice has to go where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Reason {
    pub(super) deduction: Deduction,
    /// A set of cells, as bytes: a script that reads a save would round so large a number.
    pub(super) rests_on: [u8; 8],
    /// A node that looks right there, and that the deduction rules out.
    pub(super) rival: Option<Tile>,
    pub(super) can_be_laid: bool,
}

/// Advice that has been reasoned out for one position, by a [`Job`](super::Job).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub(super) position: u32,
    pub(super) advice: Advice,
}

impl Board {
    /// Tells this position from others, so that a clue is not used on the wrong one.
    pub(super) fn position_hash(&self) -> u32 {
        crc32fast::hash(self.to_string().as_bytes())
    }
}

impl Advice {
    /// Advice of which nothing has been told yet.
    pub(super) fn on(board: &Board, means: Means) -> Self {
        let (blank, report) = (Self::default(), board.solve(HINT_LIMITS));
        if report.verdict() != Verdict::Unsolvable {
            return Self { about: report.moves().and_then(|moves| moves.first().copied()), ..blank };
        }
        let afresh = board.cleared().solve(HINT_LIMITS).verdict();
        if afresh == Verdict::Unsolvable {
            return Self { hopeless: true, ..blank };
        }
        match rescue(board, means, HINT_LIMITS) {
            Rescue::Lift { first, home } => Self { about: Some(first), belongs_at: home, ..blank },
            Rescue::OutOfReach => Self { needs_retry: afresh == Verdict::Solvable, ..blank },
            Rescue::Unknown => blank,
        }
    }

    /// It has no stages to tell, and costs nothing.
    pub(crate) fn is_blank(self) -> bool {
        self.about.is_none() && !self.needs_retry
    }

    /// Once it has been asked for. Only advice about a node has a second stage.
    pub(crate) fn is_all_told(self) -> bool {
        self.about.is_none() || self.stage >= HINT_STAGES
    }

    pub(crate) fn hint(self, board: &Board) -> Hint {
        let Some(about @ Placement { node, cell }) = self.about else {
            return match self {
                Self { hopeless: true, .. } => Hint::Hopeless,
                Self { needs_retry: true, .. } => Hint::NeedsRetry,
                _ => Hint::Unknown,
            };
        };
        match (self.stage, cell.is_in(board.placed)) {
            (..=1, false) => Hint::Solvable,
            (..=1, true) => Hint::DeadEnd,
            (2, false) => Hint::PlaceAt(cell),
            (2, true) => Hint::LiftAt(cell),
            (_, false) if self.reason.is_some_and(|reason| !reason.can_be_laid) => Hint::Pencilled(about),
            (_, false) => Hint::Place(about),
            (_, true) => Hint::Move { from: cell, node, to: self.belongs_at },
        }
    }
}

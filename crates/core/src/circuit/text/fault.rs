//! Why a text is not a map.

use crate::circuit::tile::Tile;

/// What is wrong with a map's text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapError {
    /// Counted from 1. Something missing is reported at the last line.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    UnknownKey(String),
    RepeatedKey(&'static str),
    MissingKey(&'static str),
    BadValue(&'static str),
    UnknownTile(String),
    NotANode(Tile),
    NotInCache(Tile),
    CacheTooLarge,
    BoardTooLarge,
    RaggedRow,
    NoEntrance,
    NotOneExit,
    TooManyBonuses,
    /// The exit or a hazard has power before any move.
    DecidedAlready,
    /// The text is longer than [`MAX_MAP_BYTES`](super::MAX_MAP_BYTES).
    TooLong,
    /// The text is something else altogether, such as a message with a board's code.
    NoMap,
}

impl Fault {
    pub(crate) fn at(self, line: usize) -> MapError {
        MapError { line, fault: self }
    }
}

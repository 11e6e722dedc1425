//! Tiles on a grid, and how power passes through them: the rules that the puzzle and the valley share.
//!
//! `flow` says where power will end up, and `power` how it gets there.

pub(crate) mod flow;
pub(crate) mod grid;
pub(crate) mod power;
pub(crate) mod tile;
mod token;

use grid::{Cell, CellSet};
use tile::{Part, Tile};

/// Anything that tiles lie on.
pub(crate) trait Wiring {
    /// A wall, off the edge.
    fn tile(&self, cell: Cell) -> Tile;

    fn contains(&self, cell: Cell) -> bool;

    fn cells_of(&self, part: Part) -> CellSet;

    /// The nodes that the player has laid.
    fn placed(&self) -> CellSet;

    /// Whether its exit opens only once no live wire ends in the air.
    fn is_sealed(&self) -> bool;
}

//! A board as it stands: its tiles, the nodes placed on it, and those still in the cache.

use serde::{Deserialize, Serialize};

use super::grid::{CELLS, Cell, CellSet, cells};
use super::tile::{Part, Tile};
use crate::wiring::Wiring;

pub(crate) const MAX_NODES: usize = 14;
pub(crate) const MAX_KINDS: usize = 6;
pub(crate) const MAX_BONUSES: u32 = 8;

/// Like nodes in the cache. A stack keeps its place when it runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stack {
    pub node: Tile,
    pub count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub node: Tile,
    pub cell: Cell,
}

/// It prints, parses and is saved as map text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) width: u8,
    pub(super) height: u8,
    /// Walls fill everything outside the width and height.
    pub(super) tiles: [Tile; CELLS],
    pub(super) placed: CellSet,
    pub(super) cache: Vec<Stack>,
    pub(super) sealed: bool,
}

impl Board {
    /// How many nodes it has, placed or not.
    pub fn nodes(&self) -> u32 {
        self.placed.count_ones() + self.nodes_left()
    }

    /// This board with `moves` made, or `None` if one needs a node or a cell that is not free.
    /// The placement rule is not applied: this is for showing a solution.
    pub fn with(&self, moves: &[Placement]) -> Option<Self> {
        let mut board = self.clone();
        for &placement in moves {
            board.has_room_for(placement).then(|| board.place(placement))?;
        }
        Some(board)
    }

    /// Empty cells and an empty cache.
    pub(crate) fn blank(width: u8, height: u8) -> Self {
        let mut board =
            Self { width, height, tiles: [Tile::WALL; CELLS], placed: 0, cache: Vec::new(), sealed: false };
        cells(board.area()).for_each(|cell| board.set(cell, Tile::EMPTY));
        board
    }

    /// Every cell on the board.
    pub(crate) fn area(&self) -> CellSet {
        (0..self.height).fold(0, |set, y| set | ((1 << self.width) - 1) << Cell::new(0, y).index())
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell.index()] = tile;
    }

    /// Adds a node to the cache. A new kind goes last.
    pub(crate) fn stock(&mut self, node: Tile) {
        if !self.cache.iter().any(|stack| stack.node == node) {
            self.cache.push(Stack { node, count: 0 });
        }
        self.stack_of(node).count += 1;
    }

    pub(crate) fn nodes_left(&self) -> u32 {
        self.cache.iter().map(|stack| u32::from(stack.count)).sum()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { self.tiles[cell.index()] } else { Tile::WALL }
    }

    pub(crate) fn cells_of(&self, part: Part) -> CellSet {
        self.tiles.iter().rev().fold(0, |set, tile| set << 1 | CellSet::from(tile.part == part))
    }

    pub(crate) fn placement_at(&self, cell: Cell) -> Option<Placement> {
        cell.is_in(self.placed).then(|| Placement { node: self.tile(cell), cell })
    }

    pub(crate) fn placements(&self) -> impl Iterator<Item = Placement> {
        cells(self.placed).map(|cell| Placement { node: self.tile(cell), cell })
    }

    pub(crate) fn holds(&self, node: Tile) -> bool {
        self.cache.iter().any(|stack| stack.node == node && stack.count > 0)
    }

    pub(crate) fn left_of(&self, node: Tile) -> usize {
        self.cache.iter().find(|stack| stack.node == node).map_or(0, |stack| stack.count.into())
    }

    pub(crate) fn has_room_for(&self, Placement { node, cell }: Placement) -> bool {
        self.holds(node) && self.tile(cell).part == Part::Empty
    }

    /// Moves a node from the cache to a cell. The board must have room for it.
    pub(crate) fn place(&mut self, Placement { node, cell }: Placement) {
        self.stack_of(node).count -= 1;
        self.tiles[cell.index()] = node;
        self.placed |= cell.bit();
    }

    /// Returns the node placed on `cell` to the cache.
    pub(crate) fn lift(&mut self, cell: Cell) {
        let node = std::mem::replace(&mut self.tiles[cell.index()], Tile::EMPTY);
        self.stack_of(node).count += 1;
        self.placed &= !cell.bit();
    }

    /// The board before any move.
    pub(crate) fn cleared(&self) -> Self {
        let mut board = self.clone();
        cells(self.placed).for_each(|cell| board.lift(cell));
        board
    }

    fn stack_of(&mut self, node: Tile) -> &mut Stack {
        self.cache.iter_mut().find(|stack| stack.node == node).expect("every node has a stack")
    }
}

impl Wiring for Board {
    fn tile(&self, cell: Cell) -> Tile {
        self.tile(cell)
    }

    fn contains(&self, cell: Cell) -> bool {
        self.contains(cell)
    }

    fn cells_of(&self, part: Part) -> CellSet {
        self.cells_of(part)
    }

    fn placed(&self) -> CellSet {
        self.placed
    }

    fn is_sealed(&self) -> bool {
        self.sealed
    }
}

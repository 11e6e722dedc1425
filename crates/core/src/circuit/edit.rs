//! The editor's steps. Each keeps the board within the limits of a map.

use super::board::{Board, MAX_BONUSES, MAX_KINDS, MAX_NODES};
use super::command::Refusal;
use super::draft::{Draft, is_title};
use super::grid::{Arms, Cell, MAX_HEIGHT, MAX_WIDTH, Side, cells};
use super::tile::{Part, Tile};
use crate::typed::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Keeps the top left. A board is from 1 by 1 to [`Draft::LARGEST`].
    Resize {
        width: u8,
        height: u8,
    },
    /// Keeps the cell's arms if the part can have them. A second exit takes the place of the first.
    Make(Cell, Part),
    /// Draws wire from a cell to the next.
    Join(Cell, Side),
    /// A quarter turn clockwise.
    Turn(Cell),
    /// The part's next shape that turning would not give: cap, corner, splitter...
    Reshape(Cell),
    /// The next current that the tile can have.
    Recolour(Cell),
    /// Moves a tile to the cache, so that a maker can draw the solution and then take it apart.
    ToCache(Cell),
    /// Moves as much of the wire there as fits.
    WireToCache,
    RemoveNode(Tile),
    Seal(bool),
    Title(String),
    /// With [`Draft::default`] to start again, or a puzzle to build on it.
    Replace(Box<Draft>),
}

impl Draft {
    /// The draft after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self, Refusal> {
        let mut draft = self.clone();
        let board = &mut draft.board;
        match *edit {
            Edit::Resize { width, height } => board.resize(width, height)?,
            Edit::Make(cell, part) => board.alter(cell, board.tile(cell).made_into(part))?,
            Edit::Join(cell, side) => board.draw_wire(cell, side)?,
            Edit::Turn(cell) => board.alter(cell, board.tile(cell).turned())?,
            Edit::Reshape(cell) => board.alter(cell, board.tile(cell).reshaped())?,
            Edit::Recolour(cell) => board.alter(cell, board.tile(cell).recoloured())?,
            Edit::ToCache(cell) => board.take_up(cell)?,
            Edit::WireToCache => {
                let mut outcome = Err(Refusal::NoWire);
                for cell in cells(board.cells_of(Part::Wire)) {
                    outcome = outcome.or(board.take_up(cell));
                }
                outcome?;
            }
            Edit::RemoveNode(node) => {
                let stack = board.cache.iter_mut().find(|stack| stack.node == node);
                stack.ok_or(Refusal::NotInCache)?.count -= 1;
                board.cache.retain(|stack| stack.count > 0);
            }
            Edit::Seal(sealed) => board.sealed = sealed,
            Edit::Title(ref title) => draft.title = printable(title),
            Edit::Replace(ref other) => draft = Self::clone(other),
        }
        if is_title(&draft.title) { Ok(draft) } else { Err(Refusal::TitleTooLong) }
    }
}

impl Board {
    pub(super) fn resize(&mut self, width: u8, height: u8) -> Result<(), Refusal> {
        if !(1..=MAX_WIDTH).contains(&width) || !(1..=MAX_HEIGHT).contains(&height) {
            return Err(Refusal::NoSuchSize);
        }
        let mut resized = Self::blank(width, height);
        cells(resized.area() & self.area()).for_each(|cell| resized.set(cell, self.tile(cell)));
        (self.width, self.height, self.tiles) = (width, height, resized.tiles);
        Ok(())
    }

    pub(super) fn put(&mut self, cell: Cell, tile: Tile) -> Result<(), Refusal> {
        if !self.contains(cell) {
            return Err(Refusal::OffBoard);
        }
        if tile.part == Part::Bonus && (self.cells_of(Part::Bonus) | cell.bit()).count_ones() > MAX_BONUSES {
            return Err(Refusal::TooManyBonuses);
        }
        if tile.part == Part::Exit {
            cells(self.cells_of(Part::Exit)).for_each(|old| self.set(old, Tile::EMPTY));
        }
        self.set(cell, tile);
        Ok(())
    }

    pub(super) fn add_node(&mut self, node: Tile) -> Result<(), Refusal> {
        if !node.can_be_node() {
            Err(Refusal::NotANode)
        } else if self.nodes() as usize >= MAX_NODES || self.cache.len() >= MAX_KINDS && !self.holds(node) {
            Err(Refusal::CacheFull)
        } else {
            self.stock(node);
            Ok(())
        }
    }

    fn alter(&mut self, cell: Cell, tile: Tile) -> Result<(), Refusal> {
        let before = self.tile(cell);
        self.put(cell, tile)?;
        if tile == before { Err(Refusal::NoOtherForm) } else { Ok(()) }
    }

    fn take_up(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.add_node(self.tile(cell))?;
        self.put(cell, Tile::EMPTY)
    }

    fn draw_wire(&mut self, from: Cell, side: Side) -> Result<(), Refusal> {
        for (cell, side) in [(from, side), (from.beside(side), side.opposite())] {
            let tile = self.tile(cell);
            let is_met = |arm: Side| self.tile(cell.beside(arm)).arms.has(arm.opposite());
            // An entrance or exit that is joined to nothing turns to face the wire.
            let is_loose = matches!(tile.part, Part::Entrance | Part::Exit | Part::Hazard)
                && !tile.arms.sides().any(is_met);
            let arms = if is_loose { Arms::NONE } else { tile.arms } | side.into();
            let part = if tile.part == Part::Empty { Part::Wire } else { tile.part };
            let joined = Tile { part, arms, ..tile };
            self.put(cell, joined)?;
            if !joined.is_well_formed() {
                return Err(Refusal::Occupied);
            }
        }
        Ok(())
    }
}

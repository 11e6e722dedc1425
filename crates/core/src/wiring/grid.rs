//! Cells, their sides, and sets of both.

use std::ops::{BitAnd, BitOr};

use serde::{Deserialize, Serialize};

pub(crate) const MAX_WIDTH: u8 = 7;
pub(crate) const MAX_HEIGHT: u8 = 8;

/// A row is one cell longer than any board, so a set shifted sideways never wraps onto a real cell.
const STRIDE: u8 = MAX_WIDTH + 1;
pub(crate) const CELLS: usize = (STRIDE * MAX_HEIGHT) as usize;

/// One bit a cell.
pub(crate) type CellSet = u64;

/// A place on a board, counted from the top left. It may lie off the board: commands check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self::new(index as u8 % STRIDE, index as u8 / STRIDE)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.y * STRIDE + self.x)
    }

    pub(crate) fn bit(self) -> CellSet {
        1 << self.index()
    }

    pub(crate) fn is_in(self, set: CellSet) -> bool {
        self.x < MAX_WIDTH && self.y < MAX_HEIGHT && set & self.bit() != 0
    }

    pub(crate) fn steps_to(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// The cell across `side`, which may lie off the board.
    pub(crate) fn beside(self, side: Side) -> Self {
        match side {
            Side::North => Self::new(self.x, self.y.wrapping_sub(1)),
            Side::East => Self::new(self.x.wrapping_add(1), self.y),
            Side::South => Self::new(self.x, self.y.wrapping_add(1)),
            Side::West => Self::new(self.x.wrapping_sub(1), self.y),
        }
    }
}

impl From<(u8, u8)> for Cell {
    fn from((x, y): (u8, u8)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

/// The cells of a set in reading order.
pub(crate) fn cells(mut set: CellSet) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| Cell::from_index(set.trailing_zeros() as usize));
        set &= set.wrapping_sub(1);
        first
    })
}

/// Every cell that shares an edge with one in `set`.
pub(crate) fn around(set: CellSet) -> CellSet {
    Side::ALL.iter().fold(0, |all, side| all | side.shift(set))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// Moves every cell of `set` one step this way.
    #[inline(always)]
    pub(crate) fn shift(self, set: CellSet) -> CellSet {
        match self {
            Self::North => set >> STRIDE,
            Self::East => set << 1,
            Self::South => set << STRIDE,
            Self::West => set >> 1,
        }
    }
}

/// The sides on which a tile has a wire end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arms(u8);

impl Arms {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);
    pub(crate) const UPRIGHT: Self = Self(0b0101);
    pub(crate) const LEVEL: Self = Self(0b1010);

    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// North 1, east 2, south 4, west 8.
    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }

    pub(crate) fn without(self, side: Side) -> Self {
        Self(self.0 & !Self::from(side).0)
    }
}

impl From<Side> for Arms {
    fn from(side: Side) -> Self {
        Self(1 << side as u8)
    }
}

impl BitOr for Arms {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Arms {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

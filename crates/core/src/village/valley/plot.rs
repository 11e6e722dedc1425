//! A plot of the valley, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::wiring::grid::{self, Cell, CellSet, Side};

/// One of the valley's 42 plots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Plot(u8);

impl Plot {
    pub const COLUMNS: u8 = 6;
    pub const ROWS: u8 = 7;

    /// In reading order. The first row is the furthest away.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COLUMNS * Self::ROWS).map(Self)
    }

    pub fn at(column: u8, row: u8) -> Option<Self> {
        (column < Self::COLUMNS && row < Self::ROWS).then(|| Self(row * Self::COLUMNS + column))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> u8 {
        self.0 % Self::COLUMNS
    }

    pub fn row(self) -> u8 {
        self.0 / Self::COLUMNS
    }

    /// Steps from side to side.
    pub fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    pub fn beside(self, side: Side) -> Option<Self> {
        Self::of(self.cell().beside(side))
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.column(), self.row())
    }

    pub(crate) fn of(cell: Cell) -> Option<Self> {
        Self::at(cell.x, cell.y)
    }
}

impl<'de> Deserialize<'de> for Plot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        Self::all().nth(index.into()).ok_or_else(|| de::Error::custom("no such plot"))
    }
}

/// Saved as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plots(CellSet);

impl Plots {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0x3f_3f3f_3f3f_3f3f);
    /// Those on the valley's rim.
    pub(crate) const EDGE: Self = Self(0x3f_2121_2121_213f);

    pub fn contains(self, plot: Plot) -> bool {
        self.0 & plot.cell().bit() != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Plot> + Clone {
        let rest = |&set: &CellSet| Some(set & set.wrapping_sub(1));
        let sets = std::iter::successors(Some(self.0), rest).take_while(|&set| set != 0);
        sets.filter_map(|set| Plot::of(Cell::from_index(set.trailing_zeros() as usize)))
    }

    /// Those that share a side with one of these, and are not among them.
    pub fn neighbours(self) -> Self {
        (Self(grid::around(self.0)) & Self::ALL) - self
    }

    /// Those that share a side or a corner with one of these, and are not among them.
    pub(crate) fn surroundings(self) -> Self {
        let row = (self.0 | self.0 << 1 | self.0 >> 1) & Self::ALL.0;
        (Self(row | row << 8 | row >> 8) & Self::ALL) - self
    }

    /// These, and all within so many steps.
    pub(crate) fn within(self, steps: u8) -> Self {
        (0..steps).fold(self, |near, _| near | near.neighbours())
    }

    /// These, and all that can be reached from them by way of `through`.
    pub(crate) fn spread(mut self, through: Self) -> Self {
        loop {
            let next = self.neighbours() & through;
            if next.is_empty() {
                return self;
            }
            self = self | next;
        }
    }

    pub(crate) fn cells(self) -> CellSet {
        self.0
    }
}

impl From<Plot> for Plots {
    fn from(plot: Plot) -> Self {
        Self(plot.cell().bit())
    }
}

impl FromIterator<Plot> for Plots {
    fn from_iter<I: IntoIterator<Item = Plot>>(plots: I) -> Self {
        plots.into_iter().fold(Self::NONE, |all, plot| all | plot.into())
    }
}

impl BitOr for Plots {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Plots {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Plots {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Serialize for Plots {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Plots {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Plot>::deserialize(deserializer).map(Self::from_iter)
    }
}

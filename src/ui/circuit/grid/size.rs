//! A board's measure, and steps within it.

use emberwire_core::circuit::{Cell, Side};

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// A cell's place in a view's cells, which run row by row.
    pub fn index_of(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.min(self.width - 1), cell.y.min(self.height - 1))
    }

    /// The cell across `side`, if the board has one.
    pub fn step(self, Cell { x, y }: Cell, side: Side) -> Option<Cell> {
        let next = match side {
            Side::North => Cell::new(x, y.checked_sub(1)?),
            Side::East => Cell::new(x + 1, y),
            Side::South => Cell::new(x, y + 1),
            Side::West => Cell::new(x.checked_sub(1)?, y),
        };
        self.contains(next).then_some(next)
    }

    /// What the style sheets size a cell by.
    pub fn style(self) -> String {
        format!("--columns:{};--rows:{}", self.width, self.height)
    }
}

/// The first step of the way, for a finger that has skipped some cells.
pub fn side_towards(from: Cell, goal: Cell) -> Side {
    let is_across = from.x.abs_diff(goal.x) >= from.y.abs_diff(goal.y);
    match is_across {
        true if goal.x > from.x => Side::East,
        true => Side::West,
        false if goal.y > from.y => Side::South,
        false => Side::North,
    }
}

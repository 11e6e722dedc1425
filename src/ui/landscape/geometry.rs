//! The picture's coordinates. They are whole units, of about a pixel on a small phone, from the valley's far
//! left corner. `style/landscape.css` repeats the valley's size.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use super::model::{COLUMNS, PlotScene, ROWS, Scene};

pub const PLOT_WIDTH: i32 = 54;
pub const PLOT_HEIGHT: i32 = 48;
pub const WIDTH: i32 = PLOT_WIDTH * COLUMNS as i32;
pub const HEIGHT: i32 = PLOT_HEIGHT * ROWS as i32;
/// How far the country runs on to each side of the valley.
pub const MARGIN: i32 = 700;
/// North, east, south and west.
pub const SIDES: [Point; 4] = [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        self + Self::new(x, y)
    }

    pub fn halfway_to(self, other: Self) -> Self {
        Self::new((self.x + other.x) / 2, (self.y + other.y) / 2)
    }

    pub fn distance_to(self, other: Self) -> i32 {
        let Self { x, y } = other - self;
        (x * x + y * y).isqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// As SVG writes a pair.
impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.x, self.y)
    }
}

/// A plot's column and row.
pub fn cell_of(plot: usize) -> Point {
    Point::new((plot % COLUMNS) as i32, (plot / COLUMNS) as i32)
}

pub fn plot_at(scene: &Scene, cell: Point) -> Option<&PlotScene> {
    let (column, row) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
    scene.plots.get(row * COLUMNS + column).filter(|_| column < COLUMNS)
}

pub fn cells_where(scene: &Scene, is_wanted: &dyn Fn(&PlotScene) -> bool) -> Vec<Point> {
    let wanted = scene.plots.iter().enumerate().filter(|(_, plot)| is_wanted(plot));
    wanted.map(|(index, _)| cell_of(index)).collect()
}

/// The far left one.
pub fn corner(cell: Point) -> Point {
    Point::new(cell.x * PLOT_WIDTH, cell.y * PLOT_HEIGHT)
}

pub fn middle(cell: Point) -> Point {
    corner(cell).moved(PLOT_WIDTH / 2, PLOT_HEIGHT / 2)
}

/// Where a drawing stands: far enough forward to keep its roof on its plot, with room for a lane in front.
pub fn foot(cell: Point) -> Point {
    middle(cell).moved(0, 13)
}

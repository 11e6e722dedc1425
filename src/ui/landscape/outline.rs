//! Soft lines: round a set of plots, and along a row of points.

use super::dice::Dice;
use super::geometry::{Point, SIDES, corner};

/// How far a shore may stray from the plots' edges.
const WANDER: i32 = 4;
/// How much is cut off each outer corner, so that no outline looks square.
const CHAMFER: i32 = 6;
/// The corner at which each of a cell's [`SIDES`] begins, going clockwise.
const SIDE_STARTS: [Point; 4] = [Point::new(0, 0), Point::new(1, 0), Point::new(1, 1), Point::new(0, 1)];

/// One side of a cell, with nothing of the set beyond it.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    cell: Point,
    side: usize,
}

impl Edge {
    /// Clockwise round the set. Cells that touch only at a corner stay apart.
    fn next(self, cells: &[Point]) -> Self {
        let right = (self.side + 1) % SIDES.len();
        let ahead = self.cell + SIDES[right];
        let round_the_bend = ahead + SIDES[self.side];
        if !cells.contains(&ahead) {
            Self { side: right, ..self }
        } else if cells.contains(&round_the_bend) {
            Self { cell: round_the_bend, side: (self.side + SIDES.len() - 1) % SIDES.len() }
        } else {
            Self { cell: ahead, ..self }
        }
    }
}

/// A ring of points round each group of the cells and each hole in one, `inset` units inside their edges.
pub fn rings(cells: &[Point], inset: i32, seed: u32) -> Vec<Vec<Point>> {
    let sides = cells.iter().flat_map(|&cell| (0..SIDES.len()).map(move |side| Edge { cell, side }));
    let mut edges: Vec<_> = sides.filter(|edge| !cells.contains(&(edge.cell + SIDES[edge.side]))).collect();
    let mut rings = Vec::new();
    while let Some(mut edge) = edges.first().copied() {
        let mut ring = Vec::new();
        while let Some(index) = edges.iter().position(|&other| other == edge) {
            edges.swap_remove(index);
            let next = edge.next(cells);
            let [from, to] = [edge, next].map(|edge| corner(edge.cell + SIDE_STARTS[edge.side]));
            let outward = SIDES[edge.side];
            let joint = if next.side == edge.side {
                to - outward * inset
            } else {
                let chamfer = if next.cell == edge.cell { CHAMFER } else { 0 };
                to - (outward + SIDES[next.side]) * (inset + chamfer)
            };
            let wander = |place| Dice::at(seed, place).nudge(WANDER, WANDER);
            let midway = from.halfway_to(to);
            ring.extend([midway - outward * inset + wander(midway), joint + wander(to)]);
            edge = next;
        }
        rings.push(ring);
    }
    rings
}

/// Path data for [`rings`], rounded.
pub fn around(cells: &[Point], inset: i32, seed: u32) -> String {
    rings(cells, inset, seed).iter().map(|ring| closed_curve(ring)).collect()
}

pub fn closed_curve(ring: &[Point]) -> String {
    let [first, .., last] = *ring else { return String::new() };
    format!("M{}{}z", last.halfway_to(first), bends(&[ring, &[first]].concat()))
}

pub fn open_curve(points: &[Point]) -> String {
    let [first, .., last] = *points else { return String::new() };
    format!("M{first}{}L{last}", bends(points))
}

fn bends(points: &[Point]) -> String {
    points.windows(2).map(|pair| format!("Q{} {}", pair[0], pair[0].halfway_to(pair[1]))).collect()
}

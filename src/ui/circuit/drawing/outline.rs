//! The outline of the area where nodes can go, and the marks that orbit it.

use std::fmt::Write;

/// A corner of a cell.
type Point = (i32, i32);

/// Clockwise from heading east.
const HEADINGS: [Point; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const ORBIT_MILLIS_PER_EDGE: usize = 420;

/// Markup for the area made of `cells`, on a board of this size.
pub fn markup(cells: &[Point], width: u8, height: u8) -> String {
    let (mut path, mut marks) = (String::new(), String::new());
    for (index, ring) in rings(cells).iter().enumerate() {
        path += &rounded(ring);
        if is_clockwise(ring) {
            marks += &orbit(ring, index);
        }
    }
    format!(r#"<svg viewBox="0 0 {width}0 {height}0"><path d="{path}"/></svg>{marks}"#)
}

/// Each border as a closed walk of unit steps, with the area on its right hand.
fn rings(cells: &[Point]) -> Vec<Vec<Point>> {
    let mut edges = Vec::new();
    for &(x, y) in cells {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        for (heading, corner) in corners.into_iter().enumerate() {
            let (left_x, left_y) = HEADINGS[(heading + 3) % 4];
            if !cells.contains(&(x + left_x, y + left_y)) {
                edges.push((corner, heading));
            }
        }
    }
    let mut rings = Vec::new();
    while !edges.is_empty() {
        let (mut ring, mut next) = (Vec::new(), Some(0));
        while let Some(index) = next {
            let ((x, y), heading) = edges.remove(index);
            ring.push((x, y));
            let end = (x + HEADINGS[heading].0, y + HEADINGS[heading].1);
            // Turning right first keeps apart two areas that touch only at a corner.
            let onward = |turn: usize| edges.iter().position(|&edge| edge == (end, (heading + turn) % 4));
            next = [1, 0, 3].into_iter().find_map(onward).filter(|_| end != ring[0]);
        }
        rings.push(ring);
    }
    rings
}

/// The border of a hole runs the other way.
fn is_clockwise(ring: &[Point]) -> bool {
    steps(ring).map(|((x, y), (next_x, _))| (x - next_x) * y).sum::<i32>() > 0
}

fn steps(ring: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..ring.len()).map(|index| (ring[index], ring[(index + 1) % ring.len()]))
}

/// In tenths of a cell.
fn rounded(ring: &[Point]) -> String {
    let near = |(x, y): Point, (far_x, far_y): Point| format!("{} {}", 8 * x + 2 * far_x, 8 * y + 2 * far_y);
    let mut path = format!("M{}", near(ring[0], ring[ring.len() - 1]));
    for (from, to) in steps(ring) {
        let _ = write!(path, "Q{} {}L{}", near(from, from), near(from, to), near(to, from));
    }
    path
}

/// Keyframes of a transform, because the browser can run those without repainting.
fn orbit(ring: &[Point], index: usize) -> String {
    let mut frames = String::new();
    for (step, (x, y)) in ring.iter().chain(&ring[..1]).enumerate() {
        let _ = write!(frames, "{}e-2%{{transform:translate({x}00%,{y}00%)}}", step * 10_000 / ring.len());
    }
    let millis = ring.len() * ORBIT_MILLIS_PER_EDGE;
    let mark = format!(r#"<i style="animation:orbit{index} {millis}ms linear infinite"></i>"#);
    format!("<style>@keyframes orbit{index}{{{frames}}}</style>{mark}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(cells: &[Point], expected: &[(usize, bool)]) {
        let found: Vec<_> = rings(cells).iter().map(|ring| (ring.len(), is_clockwise(ring))).collect();
        assert_eq!(found, expected);
    }

    #[test]
    fn each_area_and_each_hole_has_one_ring() {
        check(&[], &[]);
        check(&[(0, 0), (1, 0), (1, 1)], &[(8, true)]);
        check(&[(0, 0), (1, 1)], &[(4, true), (4, true)]);
        check(&[(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)], &[(12, true), (4, false)]);
    }
}

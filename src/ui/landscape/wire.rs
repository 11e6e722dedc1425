//! Lit wire, where it shows through the ground.

use super::geometry::{PLOT_HEIGHT, PLOT_WIDTH, Point, SIDES, cell_of, middle, plot_at};
use super::model::{Current, Scene, Wire};
use super::piece::{Piece, drawing, stroke};

/// The width and opacity of each stroke of the glow. A blur would cost far more to paint.
const GLOW: [(i32, i32); 4] = [(20, 8), (14, 11), (9, 20), (6, 35)];

pub fn wires(scene: &Scene, current: Current) -> Piece {
    let path: String = lit(scene, current).map(|(cell, wire)| run(cell, wire)).collect();
    let key = current.key();
    let glow = GLOW.map(|(width, opacity)| stroke(&path, key, width, opacity)).concat();
    let core =
        [("edge", 4), ("core", 2)].map(|(part, width)| stroke(&path, &format!("{key}-{part}"), width, 100));
    // Staples tell frost wire from a stream.
    let staples = stroke(&path, "beam", 6, 85);
    let pattern = r#"stroke-linecap="butt" stroke-dasharray="1.6 24" stroke-dashoffset="-11""#;
    Piece::sheet(&format!("{glow}{}<g {pattern}>{staples}</g>", core.concat()))
}

/// A twinkle on each plot where no building hides the wire.
pub fn sparks(scene: &Scene, current: Current) -> Vec<Piece> {
    let is_bare = |cell| plot_at(scene, cell).is_some_and(|plot| plot.structure.is_none());
    let spark = |at| Piece::moving("spark", at, &drawing("spark")).also(current.key());
    let place = |(cell, wire)| Some(ends(cell, wire).next()?.halfway_to(middle(cell)));
    lit(scene, current).filter(|&(cell, _)| is_bare(cell)).filter_map(place).map(spark).collect()
}

fn lit(scene: &Scene, current: Current) -> impl Iterator<Item = (Point, Wire)> {
    let wires = scene.plots.iter().enumerate().filter_map(|(index, plot)| Some((cell_of(index), plot.wire?)));
    wires.filter(move |(_, wire)| wire.current == current && !scene.is_fallen)
}

fn edge(cell: Point, side: Point) -> Point {
    middle(cell).moved(side.x * PLOT_WIDTH / 2, side.y * PLOT_HEIGHT / 2)
}

fn ends(cell: Point, wire: Wire) -> impl Iterator<Item = Point> {
    SIDES
        .into_iter()
        .zip(wire.sides)
        .filter(|&(_, is_joined)| is_joined)
        .map(move |(side, _)| edge(cell, side))
}

fn run(cell: Point, wire: Wire) -> String {
    let hub = middle(cell);
    let ends: Vec<_> = ends(cell, wire).collect();
    match ends[..] {
        [from, to] => format!("M{from}C{hub} {hub} {to}"),
        _ => ends.iter().map(|end| format!("M{hub}L{end}")).collect(),
    }
}

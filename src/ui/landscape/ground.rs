//! What lies flat on the valley's floor: the earth under woods and rocks, lanes, water, and an omen's stain.

use emberwire_core::village::{Building, Omen};

use super::dice::Dice;
use super::geometry::{MARGIN, PLOT_WIDTH, Point, SIDES, WIDTH, cells_where, foot, middle, plot_at};
use super::lanes::Lanes;
use super::model::{Ground, PlotScene, Scene};
use super::outline::{around, closed_curve, open_curve, rings};
use super::piece::{Piece, fill, stroke};

/// How far inside its plots the water begins, which leaves room for a shore.
pub const SHORE: i32 = 2;
/// The bare earth round a building, from its foot.
const YARD: [(i32, i32); 6] = [(-33, -1), (-17, -15), (17, -15), (33, -1), (17, 11), (-17, 11)];
/// How far a river that has left the valley swings to and fro, at each half of a plot.
const MEANDER: [i32; 14] = [0, 2, 8, 17, 26, 31, 30, 23, 12, 0, -9, -13, -11, -5];

pub fn ground(scene: &Scene, lanes: &Lanes) -> Piece {
    let patch = |colour, inset, is_in: &dyn Fn(&PlotScene) -> bool| {
        fill(&around(&cells_where(scene, is_in), inset, scene.seed), colour)
    };
    let tracks: String = lanes.tracks.iter().map(|track| open_curve(track)).collect();
    let yards: String =
        cells_where(scene, &has_yard).into_iter().map(|cell| yard(scene.seed, cell)).collect();
    let layers = [
        fill(&yards, "trodden"),
        patch("shaded", -5, &|plot| plot.ground == Ground::Wood),
        patch("wood-floor", 2, &|plot| plot.ground == Ground::Wood),
        patch("scree", 0, &|plot| plot.ground == Ground::Rock),
        stroke(&tracks, "lane", 10, 28),
        stroke(&tracks, "lane", 6, 100),
        format!(r#"<g stroke-dasharray="0 13 2 19 0 7">{}</g>"#, stroke(&tracks, "soil", 1, 40)),
        water(scene),
        stain(scene),
    ];
    Piece::sheet(&layers.concat())
}

fn yard(seed: u32, cell: Point) -> String {
    let mut dice = Dice::at(seed, cell);
    closed_curve(&YARD.map(|(x, y)| foot(cell).moved(x, y) + dice.nudge(4, 2)))
}

fn has_yard(plot: &PlotScene) -> bool {
    let is_built = plot.structure.is_some_and(|structure| structure.building != Building::Farm);
    is_built || matches!(plot.ground, Ground::Shaft { .. } | Ground::Stumps | Ground::Ruin)
}

/// Places that a river or a road passes, where no tree should stand.
pub fn thoroughfares(scene: &Scene, lanes: &Lanes) -> Vec<Point> {
    let river = water_cells(scene).into_iter().map(middle).map(meander);
    river.chain(lanes.tracks.iter().flatten().copied()).collect()
}

fn water(scene: &Scene) -> String {
    let cells = water_cells(scene);
    // Lines of different seeds wander apart, which makes beaches and shoals.
    let line = |inset, variant| -> String {
        let bent = |ring: Vec<Point>| closed_curve(&ring.into_iter().map(meander).collect::<Vec<_>>());
        rings(&cells, inset, scene.seed ^ variant).into_iter().map(bent).collect()
    };
    let (beach, shore) = (line(-1, 1), line(SHORE, 0));
    let layers = [
        stroke(&beach, "shaded", 8, 100),
        fill(&beach, "sand"),
        // Seen from the front, only the far bank shows its face.
        format!(r#"<g transform="translate(0 -3)">{}</g>"#, fill(&shore, "bank")),
        fill(&shore, "shallows"),
        fill(&line(SHORE + 4, 0), "water"),
        stroke(&shore, "foam", 1, 45),
        fill(&line(SHORE + 9, 2), "deeps"),
    ];
    layers.concat()
}

/// Water at one side of the valley runs on out of it, as a river.
fn water_cells(scene: &Scene) -> Vec<Point> {
    let mut cells = cells_where(scene, &|plot| plot.ground == Ground::Water);
    let [_, east, _, west] = SIDES;
    for heading in [east, west] {
        if let Some(&mouth) = cells
            .iter()
            .rfind(|&&cell| plot_at(scene, cell).is_some() && plot_at(scene, cell + heading).is_none())
        {
            cells.extend((1..=MARGIN / PLOT_WIDTH).map(|step| mouth + heading * step));
        }
    }
    cells
}

fn meander(point: Point) -> Point {
    let outside = (-point.x).max(point.x - WIDTH).max(0);
    point.moved(0, MEANDER[((outside + PLOT_WIDTH / 4) / (PLOT_WIDTH / 2)) as usize % MEANDER.len()])
}

fn stain(scene: &Scene) -> String {
    let Some(omen) = scene.weather else { return String::new() };
    let is_flood = omen == Omen::Flood;
    let cells = cells_where(scene, &|plot| plot.is_struck || (is_flood && plot.ground == Ground::Water));
    let edge = around(&cells, -1, scene.seed);
    let rim = if is_flood { stroke(&edge, "foam", 2, 70) } else { stroke(&edge, "stain", 7, 40) };
    fill(&edge, "stain") + &rim
}

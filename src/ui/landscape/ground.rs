//! What lies flat on the valley's floor: the earth under woods and rocks, lanes, water, and an omen's stain.

use emberwire_core::village::{Building, Omen};

use super::geometry::{MARGIN, PLOT_WIDTH, Point, SIDES, WIDTH, cells_where, plot_at};
use super::lanes::Lanes;
use super::model::{Ground, PlotScene, Scene};
use super::outline::{around, closed_curve, open_curve, rings};
use super::piece::{Piece, fill, stroke};

/// How far inside its plots the water begins, which leaves room for a shore.
pub const SHORE: i32 = 4;
/// How far a river that has left the valley swings to and fro, plot by plot.
const MEANDER: [i32; 8] = [0, 8, 26, 34, 20, -2, -14, -10];

pub fn ground(scene: &Scene, lanes: &Lanes) -> Piece {
    let patch = |colour, inset, is_in: &dyn Fn(&PlotScene) -> bool| {
        fill(&around(&cells_where(scene, is_in), inset, scene.seed), colour)
    };
    let tracks: String = lanes.tracks.iter().map(|track| open_curve(track)).collect();
    let layers = [
        patch("trodden", 2, &has_yard),
        patch("shaded", -5, &|plot| plot.ground == Ground::Wood),
        patch("wood-floor", 1, &|plot| plot.ground == Ground::Wood),
        patch("scree", 1, &|plot| plot.ground == Ground::Rock),
        stroke(&tracks, "lane", 10, 28),
        stroke(&tracks, "lane", 6, 100),
        format!(r#"<g stroke-dasharray="0 13 2 19 0 7">{}</g>"#, stroke(&tracks, "soil", 1, 40)),
        water(scene),
        stain(scene),
    ];
    Piece::sheet(&layers.concat())
}

fn has_yard(plot: &PlotScene) -> bool {
    let is_built = plot.structure.is_some_and(|structure| structure.building != Building::Farm);
    is_built || matches!(plot.ground, Ground::Shaft { .. } | Ground::Stumps | Ground::Ruin)
}

fn water(scene: &Scene) -> String {
    let cells = with_outflow(scene, cells_where(scene, &|plot| plot.ground == Ground::Water));
    let line = |inset| -> String {
        let bent = |ring: Vec<Point>| closed_curve(&ring.into_iter().map(meander).collect::<Vec<_>>());
        rings(&cells, inset, scene.seed).into_iter().map(bent).collect()
    };
    let shore = line(SHORE);
    let layers = [
        stroke(&shore, "shaded", 14, 100),
        stroke(&shore, "sand", 7, 100),
        // Seen from the front, only the far bank shows its face.
        format!(r#"<g transform="translate(0 -3)">{}</g>"#, fill(&shore, "bank")),
        fill(&shore, "shallows"),
        stroke(&shore, "foam", 1, 70),
        fill(&line(SHORE + 4), "water"),
        fill(&line(SHORE + 11), "deeps"),
    ];
    layers.concat()
}

/// Water at one side of the valley runs on out of it, as a river.
fn with_outflow(scene: &Scene, mut cells: Vec<Point>) -> Vec<Point> {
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
    point.moved(0, MEANDER[((outside + PLOT_WIDTH / 2) / PLOT_WIDTH) as usize % MEANDER.len()])
}

fn stain(scene: &Scene) -> String {
    let Some(omen) = scene.weather else { return String::new() };
    let is_flood = omen == Omen::Flood;
    let cells = cells_where(scene, &|plot| plot.is_struck || (is_flood && plot.ground == Ground::Water));
    let edge = around(&cells, -1, scene.seed);
    let rim = if is_flood { stroke(&edge, "foam", 2, 70) } else { stroke(&edge, "stain", 7, 40) };
    fill(&edge, "stain") + &rim
}

//! What the seed and the land alone decide: the horizon, the grass, and the slopes round the valley.

use emberwire_core::village::Land;

use super::dice::Dice;
use super::geometry::{HEIGHT, MARGIN, Point, WIDTH, cell_of, middle};
use super::model::{COLUMNS, ROWS};
use super::outline::{closed_curve, open_curve};
use super::piece::{FULL_SIZE, Piece, drawing, fill, stamp};

/// Of a `v-skyline-` drawing, which meets its own mirror image at each end.
const SKYLINE_WIDTH: i32 = 400;
/// Where each of the slopes beside the valley comes down to it, from far to near.
const SLOPE_FEET: [i32; 5] = [30, 110, 195, 280, 370];
/// A slope's height, in percent, at each distance from the valley.
const CREST: [(i32, i32); 7] =
    [(6, 0), (30, 45), (110, 100), (240, 105), (380, 55), (520, 100), (MARGIN, 80)];
/// Where the trees of a copse stand, outwards and downwards, from back to front.
const COPSE: [(i32, i32); 4] = [(18, -14), (0, -4), (28, 4), (8, 18)];
/// How near to the middle of a river or a road a tree may stand.
const CLEARANCE: i32 = 32;
/// How much of the country to each side an upright phone may show.
const FRINGE: i32 = 64;
/// Well below anything that is shown.
const BOTTOM: i32 = HEIGHT + 200;

/// The names of a land's drawings. One that is named twice is twice as common.
pub struct Flora {
    pub trees: [&'static str; 4],
    pub undergrowth: [&'static str; 4],
}

impl Flora {
    pub fn of(land: Land) -> Self {
        let (trees, undergrowth) = match land {
            Land::Forest => (["pine", "pine", "pine", "birch"], ["fern", "fern", "toadstools", "tuft"]),
            Land::Highland => (["fir", "fir", "fir", "larch"], ["heather", "heather", "pebbles", "tuft"]),
            Land::Fen => (["willow", "willow", "willow", "birch"], ["sedge", "sedge", "cotton", "tuft"]),
            Land::Crossroads => {
                (["poplar", "poplar", "oak", "apple"], ["poppies", "pebbles", "tuft", "tuft"])
            }
            _ => (["oak", "oak", "oak", "apple"], ["daisies", "daisies", "poppies", "tuft"]),
        };
        Self { trees, undergrowth }
    }
}

pub fn backdrop(seed: u32, land: Land) -> Piece {
    let (dice, flora) = (&mut Dice::new(seed, 0), &Flora::of(land));
    let layers = [
        skyline(land),
        swells(dice),
        far_trees(dice, flora),
        undergrowth(dice, flora),
        slopes(dice, -1),
        slopes(dice, 1),
    ];
    Piece::sheet(&layers.concat())
}

/// The trees on the slopes, which keep off the `thoroughfares`, and the bushes in the foreground.
pub fn surroundings(seed: u32, land: Land, thoroughfares: &[Point]) -> [Piece; 2] {
    let (dice, trees) = (&mut Dice::new(seed, 1), Flora::of(land).trees);
    let mut stands = Vec::new();
    for (side, foot) in [-1, 1].into_iter().flat_map(|side| SLOPE_FEET.map(|foot| (side, foot))) {
        for distance in [24, dice.between(70, 130), dice.between(170, 290), dice.between(330, 520)] {
            let y = foot + dice.between(-8, 14);
            for (across, down) in COPSE {
                let at = outside(side, distance + across, y + down) + dice.nudge(4, 4);
                stands.push((at, dice.pick(&trees), dice.between(70, 95) + foot / 12));
            }
        }
    }
    for x in (-MARGIN / 2..WIDTH + MARGIN / 2).step_by(46) {
        let at = Point::new(x, HEIGHT + 27) + dice.nudge(8, 3);
        stands.push((at, "hedge", dice.between(80, 130) * dice.pick(&[1, -1])));
    }
    stands.retain(|(at, ..)| thoroughfares.iter().all(|way| way.distance_to(at.moved(0, -8)) > CLEARANCE));
    let [mut near, mut outlying] = [String::new(), String::new()];
    for (at, name, size) in stands {
        let shapes = if (-FRINGE..WIDTH + FRINGE).contains(&at.x) { &mut near } else { &mut outlying };
        *shapes += &stamp(name, at, size);
    }
    [Piece::sheet(&outlying).also("outlying"), Piece::sheet(&near)]
}

pub fn skyline(land: Land) -> String {
    let name = format!("skyline-{}", land.key());
    let repeat = |nth: i32| {
        let size = if nth % 2 == 0 { FULL_SIZE } else { -FULL_SIZE };
        stamp(&name, Point::new(WIDTH / 2 + nth * (SKYLINE_WIDTH - 1), 0), size)
    };
    (-2..=2).map(repeat).chain([drawing(&format!("landmark-{}", land.key()))]).collect()
}

/// Long patches of lighter and darker grass, which take no notice of the plots.
fn swells(dice: &mut Dice) -> String {
    let patch = |y| {
        let centre = Point::new(dice.between(-20, WIDTH + 20), y);
        let (across, down) = (dice.between(45, 110), dice.between(7, 16));
        let ring = [(-4, 0), (-2, -1), (1, -1), (4, 0), (2, 1), (-1, 1)]
            .map(|(x, y)| centre.moved(x * across / 4, y * down) + dice.nudge(10, 5));
        fill(&closed_curve(&ring), dice.pick(&["sunlit", "shaded"]))
    };
    (16..HEIGHT + 20).step_by(13).map(patch).collect()
}

fn far_trees(dice: &mut Dice, flora: &Flora) -> String {
    let mut shapes = String::new();
    let mut x = -FRINGE;
    while x < WIDTH + FRINGE {
        shapes += &stamp(dice.pick(&flora.trees), Point::new(x, dice.between(-9, -4)), dice.between(34, 52));
        x += if dice.one_in(3) { dice.between(35, 70) } else { dice.between(7, 11) };
    }
    shapes
}

fn undergrowth(dice: &mut Dice, flora: &Flora) -> String {
    let mut shapes = String::new();
    for plot in 0..COLUMNS * ROWS {
        for name in [dice.pick(&flora.undergrowth), dice.pick(&flora.undergrowth), "tuft"] {
            shapes += &stamp(name, middle(cell_of(plot)) + dice.nudge(26, 22), dice.between(75, 110));
        }
    }
    shapes
}

/// A point so far to the left of the valley (`side` is -1), or to its right (1).
fn outside(side: i32, distance: i32, y: i32) -> Point {
    Point::new(if side < 0 { -distance } else { WIDTH + distance }, y)
}

fn slopes(dice: &mut Dice, side: i32) -> String {
    let out = |distance, y| outside(side, distance, y);
    let spur = |(nth, foot): (usize, i32)| {
        let rise = (foot / 4 + 32).min(75);
        let crest =
            CREST.map(|(distance, height)| out(distance, foot - rise * height / 100 + dice.between(-7, 7)));
        let (far, near) = (out(MARGIN, BOTTOM), out(60, BOTTOM));
        let toe = format!("{}Q{} {}", out(40, foot + 80), out(-14, foot + 22), crest[0]);
        let path = format!("{}L{far} {near} {toe}", open_curve(&crest));
        fill(&path, if nth % 2 == 0 { "slope" } else { "slope-dark" })
    };
    SLOPE_FEET.into_iter().enumerate().map(spur).collect()
}

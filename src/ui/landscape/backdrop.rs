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
            Land::Highland => (["fir", "fir", "fir", "scots"], ["heather", "heather", "pebbles", "tuft"]),
            Land::Fen => (["willow", "willow", "willow", "birch"], ["sedge", "sedge", "cotton", "tuft"]),
            Land::Crossroads => (["poplar", "poplar", "oak", "oak"], ["poppies", "pebbles", "tuft", "tuft"]),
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
        slopes(dice, flora, -1),
        slopes(dice, flora, 1),
    ];
    Piece::sheet(&layers.concat())
}

/// The bushes that close the picture in front.
pub fn hedge(seed: u32) -> Piece {
    let mut dice = Dice::new(seed, 1);
    let bush = |x| {
        let at = Point::new(x, HEIGHT + 27) + dice.nudge(8, 3);
        stamp("hedge", at, dice.between(85, 125) * dice.pick(&[1, -1]))
    };
    Piece::sheet(&(-60..WIDTH + 80).step_by(46).map(bush).collect::<String>())
}

fn skyline(land: Land) -> String {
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
        let (across, down) = (dice.between(35, 85), dice.between(9, 20));
        let ring = [(-4, 0), (-2, -1), (1, -1), (4, 0), (2, 1), (-1, 1)]
            .map(|(x, y)| centre.moved(x * across / 4, y * down) + dice.nudge(10, 5));
        fill(&closed_curve(&ring), dice.pick(&["sunlit", "shaded"]))
    };
    (16..HEIGHT + 20).step_by(9).map(patch).collect()
}

fn far_trees(dice: &mut Dice, flora: &Flora) -> String {
    let mut shapes = String::new();
    let mut x = -MARGIN / 4;
    while x < WIDTH + MARGIN / 4 {
        shapes += &stamp(dice.pick(&flora.trees), Point::new(x, dice.between(-9, -4)), dice.between(34, 52));
        x += if dice.one_in(3) { dice.between(35, 70) } else { dice.between(7, 11) };
    }
    shapes
}

fn undergrowth(dice: &mut Dice, flora: &Flora) -> String {
    let mut shapes = String::new();
    for plot in 0..COLUMNS * ROWS {
        for name in [dice.pick(&flora.undergrowth), "tuft"] {
            shapes += &stamp(name, middle(cell_of(plot)) + dice.nudge(26, 22), dice.between(75, 110));
        }
    }
    shapes
}

/// Wooded spurs to the left (`side` is -1) or the right (1).
fn slopes(dice: &mut Dice, flora: &Flora, side: i32) -> String {
    let edge = if side < 0 { 0 } else { WIDTH };
    let out = |distance: i32, y: i32| Point::new(edge + side * distance, y);
    let mut shapes = String::new();
    for (nth, foot) in SLOPE_FEET.into_iter().enumerate() {
        let rise = (foot / 4 + 32).min(75);
        let crest = [(2, 0), (30, 40), (110, 100), (240, 105), (380, 55), (520, 100), (MARGIN, 80)]
            .map(|(distance, height)| out(distance, foot - rise * height / 100 + dice.between(-7, 7)));
        let (far, near, toe) = (out(MARGIN, BOTTOM), out(60, BOTTOM), out(-8, foot + 14));
        let spur = format!("{}L{far} {near} {}Q{toe} {}", open_curve(&crest), out(30, foot + 70), crest[0]);
        shapes += &fill(&spur, if nth % 2 == 0 { "slope" } else { "slope-dark" });
        for distance in [22, dice.between(70, 130), dice.between(170, 290), dice.between(330, 520)] {
            let grove = out(distance, foot + dice.between(-8, 14) - distance.min(rise) / 3);
            for (x, y) in [(20, -14), (0, -4), (32, 4), (9, 18)] {
                let size = dice.between(85, 115) + foot / 12;
                shapes += &stamp(dice.pick(&flora.trees), grove.moved(side * x, y) + dice.nudge(4, 4), size);
            }
        }
    }
    shapes
}

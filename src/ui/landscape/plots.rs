//! What stands on one plot. Each plot throws its own dice, so that a change to one leaves the others be.

use emberwire_core::game::Season;
use emberwire_core::village::Omen;

use super::backdrop::Flora;
use super::buildings;
use super::dice::{Dice, in_rotation};
use super::geometry::{Point, cell_of, foot, middle, plot_at};
use super::model::{Ground, Scene};
use super::piece::{FULL_SIZE, Piece, drawing, stamp};

/// Where a wood's trees stand from its foot, from back to front.
const GROVE: [(i32, i32); 6] = [(-10, -16), (13, -15), (-18, -3), (2, -5), (17, 4), (-6, 7)];
/// In the front corner, clear of whatever stands there.
const KEEPSAKE_SPOT: Point = Point::new(-18, 9);
const CRAGS: [&str; 3] = ["crag1", "crag2", "crag3"];
/// The depths, in metres, at which the shaft gains a windlass and then a headframe.
const SHAFT_STAGES: [u32; 2] = [30, 150];

pub fn still(scene: &Scene, index: usize) -> Vec<Piece> {
    let (plot, cell) = (scene.plots[index], cell_of(index));
    let dice = &mut Dice::at(scene.seed, cell);
    let main = match plot.structure {
        Some(structure) if scene.is_fallen => Some(buildings::fallen(structure, foot(cell), dice)),
        Some(structure) => Some(buildings::still(structure, cell, dice)),
        None => {
            terrain(scene, plot.ground, cell, dice).map(|shapes| Piece::standing("", foot(cell), &shapes))
        }
    };
    let mark = |omen: Omen| Piece::standing("", foot(cell), &drawing(&format!("struck-{}", omen.key())));
    let main = main.map(|piece| if plot.is_struck { piece.also("struck") } else { piece });
    let keepsake = plot.keepsake.map(|keepsake| {
        Piece::standing("keepsake", foot(cell) + KEEPSAKE_SPOT, &drawing(&format!("mark-{}", keepsake.key())))
    });
    main.into_iter().chain(keepsake).chain(scene.weather.filter(|_| plot.is_struck).map(mark)).collect()
}

pub fn moving(scene: &Scene, index: usize) -> Vec<Piece> {
    let (plot, cell) = (scene.plots[index], cell_of(index));
    let dice = &mut Dice::at(scene.seed, cell);
    let part = |kind, name, x, y| Piece::fixed_to(kind, foot(cell), Point::new(x, y), &drawing(name));
    let standing = plot.structure.filter(|_| !scene.is_fallen);
    let mut parts = standing.map(|structure| buildings::moving(structure, foot(cell))).unwrap_or_default();
    let is_frozen = scene.season == Season::Winter || scene.weather == Some(Omen::Frost);
    match plot.ground {
        Ground::Water if !is_frozen => {
            let life = in_rotation([Some(("paddling", "ducks")), Some(("glinting", "glints")), None], cell);
            let at = middle(cell) + dice.nudge(4, 4);
            parts.extend(life.map(|(kind, name)| Piece::moving(kind, at, &drawing(name))));
        }
        Ground::Spring => parts.push(part("rippling", "ripple", 0, -6)),
        Ground::Shaft { .. } if !scene.is_fallen => parts.push(part("motes ember", "motes", 0, -12)),
        _ => {}
    }
    match scene.weather.filter(|_| plot.is_struck) {
        Some(Omen::Wildfire) => parts.push(part("flame", "blaze", 7, -8)),
        Some(Omen::Plague) => parts.push(part("paddling", "miasma", 0, -8)),
        Some(Omen::Blight) => parts.push(part("paddling", "crows", 0, -26)),
        _ => {}
    }
    parts
}

fn terrain(scene: &Scene, ground: Ground, cell: Point, dice: &mut Dice) -> Option<String> {
    let either_way = dice.pick(&[FULL_SIZE, -FULL_SIZE]);
    Some(match ground {
        Ground::Open => return None,
        Ground::Water => waterside(scene, cell, dice),
        Ground::Wood => grove(scene, cell, dice),
        Ground::Rock => stamp(in_rotation(CRAGS, cell), dice.nudge(3, 2), dice.between(95, 112)),
        Ground::Spring => drawing("spring"),
        Ground::Shaft { depth_metres } => {
            let stage =
                SHAFT_STAGES.iter().filter(|&&depth| depth_metres >= depth && !scene.is_fallen).count();
            drawing(&format!("shaft{}", stage + 1))
        }
        Ground::Ruin => drawing(dice.pick(&["ruin1", "ruin2", "ruin3"])),
        Ground::Stumps => stamp("stumps", Point::default(), either_way),
    })
}

/// Trees, and one more in the gap to each wood behind and to the left, so that woods merge.
fn grove(scene: &Scene, cell: Point, dice: &mut Dice) -> String {
    let trees = Flora::of(scene.land).trees;
    let is_wood = |x, y| plot_at(scene, cell.moved(x, y)).is_some_and(|plot| plot.ground == Ground::Wood);
    let gaps = [(is_wood(0, -1), (6, -30)), (is_wood(-1, 0), (-29, -12))];
    let gaps = gaps.into_iter().filter_map(|(is_filled, spot)| is_filled.then_some(spot));
    let tree = |(x, y)| {
        let mut dice = Dice::at(scene.seed, foot(cell).moved(x, y));
        // Those at the back are small, so as not to hide the plot behind.
        let size = dice.between(82, 104) + if is_wood(0, -1) { 0 } else { y.min(0) };
        stamp(dice.pick(&trees), Point::new(x, y) + dice.nudge(3, 2), size)
    };
    let bush = stamp("bush", Point::new(dice.pick(&[-20, 5]), 8), dice.between(60, 85));
    gaps.chain(GROVE).map(tree).chain([bush]).collect()
}

fn waterside(scene: &Scene, cell: Point, dice: &mut Dice) -> String {
    let has_shore = |x, y| plot_at(scene, cell.moved(x, y)).is_some_and(|plot| plot.ground != Ground::Water);
    let shores = [(0, -1, (-8, -28)), (-1, 0, (-21, -9)), (1, 0, (21, -12)), (0, 1, (9, 6))];
    let mut shapes = stamp("lilies", Point::new(0, -13) + dice.nudge(9, 7), dice.pick(&[90, -70]));
    for (x, y, (across, down)) in shores {
        if has_shore(x, y) && !dice.one_in(3) {
            let name = dice.pick(&["reeds", "reeds", "pebbles"]);
            shapes += &stamp(name, Point::new(across, down) + dice.nudge(3, 1), FULL_SIZE);
        }
    }
    shapes
}

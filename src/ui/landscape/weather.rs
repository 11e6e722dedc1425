//! The sky, and whatever the season or an omen puts in the air.

use emberwire_core::game::Season;
use emberwire_core::village::Omen;

use super::dice::Dice;
use super::geometry::{HEIGHT, Point, WIDTH};
use super::model::Scene;
use super::piece::{FULL_SIZE, Piece, drawing, stamp};

const SUN: Point = Point::new(196, -58);
/// Place and size. These drift over the valley.
const CLOUDS: [(i32, i32, i32); 2] = [(64, -56, 80), (276, -66, -70)];
/// From the sun. These keep still.
const HIGH_CLOUDS: [(i32, i32, i32); 4] =
    [(30, -58, 100), (-340, -22, 130), (280, -32, -130), (130, -96, 90)];
/// Flurries are spread over the valley in so many columns and rows.
const FLURRIES: Point = Point::new(3, 4);

/// The `data-weather` of `style/landscape-colours.css`.
pub fn key(scene: &Scene) -> Option<&'static str> {
    if scene.is_fallen { Some("fallen") } else { scene.weather.map(Omen::key) }
}

/// The sun and high clouds, or the moon and stars. The hills stand in front of it.
pub fn heavens(scene: &Scene) -> Piece {
    if scene.season != Season::Winter {
        let clouds = HIGH_CLOUDS.map(|(x, y, size)| stamp("cloud", Point::new(x, y), size));
        return Piece::standing("sun", SUN, &(drawing("sun") + &clouds.concat()));
    }
    let stars = [-600, -300, 0, 300].map(|x| stamp("stars", Point::new(x, 0), FULL_SIZE));
    Piece::standing("sun", SUN, &(stars.concat() + &drawing("moon")))
}

/// What an omen brings to the far hills.
pub fn horizon(scene: &Scene) -> Option<Piece> {
    let name = match scene.weather.filter(|_| !scene.is_fallen)? {
        Omen::Raid => "raiders",
        Omen::Wildfire => "far-fire",
        Omen::Flood => "downpour",
        _ => return None,
    };
    let mut dice = Dice::new(scene.seed, 2);
    let sign = |x| stamp(name, Point::new(x, -9) + dice.nudge(14, 3), dice.between(70, 95));
    Some(Piece::sheet(&(-110..WIDTH + 140).step_by(68).map(sign).collect::<String>()))
}

pub fn air(scene: &Scene) -> Vec<Piece> {
    let cloud =
        |(x, y, size)| Piece::moving("cloud", Point::new(x, y), &stamp("cloud", Point::default(), size));
    let mut pieces = Vec::from(CLOUDS.map(cloud));
    let omen = scene.weather.filter(|_| !scene.is_fallen).map(|omen| match omen {
        Omen::Flood => ("pouring", "rain"),
        Omen::Frost => ("blowing", "snow"),
        Omen::Drought | Omen::Quake => ("blowing", "dust"),
        Omen::Blight => ("blowing", "locusts"),
        Omen::Plague => ("lifting", "vapour"),
        Omen::Wildfire => ("lifting", "embers"),
        _ => ("falling", "ash"),
    });
    let (seasonal, sparseness) = match scene.season {
        Season::Winter => (("falling", "snow"), 1),
        Season::Autumn => (("falling", "leaves"), 2),
        _ if scene.is_fallen => (("falling", "ash"), 2),
        Season::Spring => (("falling", "petals"), 2),
        _ => (("lifting", "butterflies"), 5),
    };
    let ((kind, name), sparseness) = omen.map_or((seasonal, sparseness), |omen| (omen, 1));
    let flurry = |nth: i32| {
        let x = WIDTH * (2 * (nth % FLURRIES.x) + 1) / (2 * FLURRIES.x);
        let y = HEIGHT * (2 * (nth / FLURRIES.x) + 1) / (2 * FLURRIES.y);
        let at = Point::new(x, y) + Dice::new(0, nth as usize).nudge(18, 26);
        Piece::moving(&format!("flurry {kind}"), at, &drawing(name))
    };
    pieces.extend((0..FLURRIES.x * FLURRIES.y).step_by(sparseness).map(flurry));
    pieces
}

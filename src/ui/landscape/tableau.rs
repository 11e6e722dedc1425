//! A story card's picture: one place and one thing in it, seen from close by, in the village's own land.

use emberwire_core::village::{Card, Land};

use super::backdrop::{Flora, skyline};
use super::geometry::{Point, WIDTH};
use super::piece::{FULL_SIZE, fill, stamp};

/// The origin is on the horizon. Whatever lies beyond this view shows on a wide screen.
const VIEW: &str = "-90 -52 180 100";
const GRASS: &str = "M-300-3H300V60H-300z";
const NEAR_GRASS: &str = "M-300 22Q-90 6 0 24T300 20V60H-300z";
const WHOLE_VIEW: &str = "M-300-200H300V60H-300z";
/// Place and size, to the right of the middle. The left is their mirror image.
const TREES: [(i32, i32, i32); 5] = [(52, 0, 50), (66, 3, 70), (124, 8, 95), (88, 12, 120), (150, 20, 130)];
const PLANTS: [(i32, i32, i32); 3] = [(26, 42, 130), (44, 26, 100), (112, 38, 140)];
const SUN: Point = Point::new(-38, -40);

pub fn markup(card: Card, land: Land, is_dark: bool) -> String {
    let ([place, subject], flora) = (card.scene(), Flora::of(land));
    let layers = [
        if is_dark { stamp("stars", Point::new(-150, 0), FULL_SIZE) } else { String::new() },
        format!(r#"<g transform="scale(.5) translate({} 0)">{}</g>"#, -WIDTH / 2, skyline(land)),
        fill(GRASS, "grass-far"),
        fill(NEAR_GRASS, "grass"),
        on_both_sides(&TREES, &flora.trees),
        stamp(place, Point::new(0, 20), 135),
        on_both_sides(&PLANTS, &flora.undergrowth),
        fill(WHOLE_VIEW, "dusk"),
        // The moon stands clear of the dusk, and so does the subject, as if a lamp were held up to it.
        stamp(if is_dark { "moon" } else { "sun" }, SUN, 60),
        stamp(subject, Point::new(0, 39), 175),
    ];
    format!(r#"<svg viewBox="{VIEW}" preserveAspectRatio="xMidYMax">{}</svg>"#, layers.concat())
}

fn on_both_sides(stands: &[(i32, i32, i32)], names: &[&str]) -> String {
    let stands = stands.iter().flat_map(|&(x, y, size)| [(-x, y, size), (x, y, -size)]);
    stands.zip(names.iter().cycle()).map(|((x, y, size), name)| stamp(name, Point::new(x, y), size)).collect()
}

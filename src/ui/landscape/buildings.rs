//! A building as it stands, and the parts of it that move.

use emberwire_core::village::Building;

use super::dice::{Dice, in_rotation};
use super::geometry::{PLOT_HEIGHT, PLOT_WIDTH, Point, foot};
use super::model::{Standing, Structure};
use super::piece::{FULL_SIZE, Piece, drawing, stamp};

/// A site is drawn again only when it has risen by so many percent.
const RISING_STEP: u32 = 20;
/// How much of a building shows when it is all but finished.
const RISING_HEIGHT: u32 = 32;
const CROPS: [&str; 3] = ["wheat", "greens", "gourds"];
const ROOFS: [&str; 4] = ["#c8552c", "#d9793a", "#c4643c", "#c99a45"];

/// A building alone, in a view that is exactly its plot.
pub fn framed(building: Building, level: u8) -> String {
    let corner = Point::default() - foot(Point::default());
    let shapes = portrait(building, drawn_level(building, level));
    format!(r#"<svg viewBox="{corner} {PLOT_WIDTH} {PLOT_HEIGHT}">{shapes}</svg>"#)
}

/// With its moving parts at rest.
fn portrait(building: Building, level: u8) -> String {
    let sails = sails(building, level).map(|hub| stamp("sails", hub, FULL_SIZE));
    drawing(&name(building, level)) + &sails.unwrap_or_default()
}

pub fn still(structure: Structure, cell: Point, dice: &mut Dice) -> Piece {
    let foot = foot(cell);
    let Structure { building, level, is_annex, state, current } = structure;
    let level = drawn_level(building, level);
    let body = match building {
        Building::Farm if is_annex => drawing(in_rotation(CROPS, cell)),
        // Not every household keeps up with the first.
        Building::Cottages if is_annex => {
            let roof = dice.pick(&ROOFS);
            let home = drawing(&name(building, annex_level(level, foot)));
            format!(r#"<g style="--tile:{roof}">{home}</g>"#)
        }
        _ if is_working(state) => drawing(&name(building, level)),
        _ => portrait(building, level),
    };
    let (look, shapes) = match state {
        Standing::Rising { percent } => ("unlit", rising(&body, percent)),
        Standing::Growing => ("lit", body + &drawing("works")),
        Standing::Shining => ("lit", body),
        Standing::Open if !(is_annex && building == Building::Farm) => ("lit", body),
        Standing::Open | Standing::Idle => ("unlit", body),
        Standing::Boarded => ("unlit shabby", body + &drawing("boards")),
        Standing::Damaged => {
            ("unlit shabby", format!(r#"<g transform="rotate(-4) skewX(5)">{body}</g>{}"#, drawing("damage")))
        }
    };
    let piece = Piece::standing(look, foot, &shapes);
    match current {
        Some(current) => piece.also("gifted").also(current.key()),
        None => piece,
    }
}

pub fn fallen(structure: Structure, foot: Point, dice: &mut Dice) -> Piece {
    let remains = match structure.building {
        Building::Farm => "fallow",
        Building::Quarry | Building::Mine => "crag2",
        Building::Watchtower | Building::Mill | Building::Kiln | Building::Beacon => "ruin3",
        _ => dice.pick(&["ruin1", "ruin2"]),
    };
    Piece::standing("", foot, &stamp(remains, Point::default(), dice.pick(&[FULL_SIZE, -FULL_SIZE])))
}

pub fn moving(structure: Structure, foot: Point) -> Vec<Piece> {
    let Structure { building, level, is_annex, state, current } = structure;
    let level = drawn_level(building, level);
    let level = if is_annex { annex_level(level, foot) } else { level };
    let part = |kind: &str, name, offset| Piece::fixed_to(kind, foot, offset, &drawing(name));
    let mut parts = Vec::new();
    if is_working(state) {
        parts.extend(chimney(building, level).map(|top| part("smoke", "smoke", top)));
        parts.extend(sails(building, level).map(|hub| part("turning", "sails", hub)));
        if state == Standing::Shining {
            parts.push(part("turning", "rays", Point::new(0, -49)));
        }
    }
    if state == Standing::Damaged {
        parts.push(part("smoke sooty", "smoke", Point::new(4, -16)));
    }
    if let Some(current) = current {
        parts.push(part("motes", "motes", Point::new(0, -14)).also(current.key()));
    }
    parts
}

fn name(building: Building, level: u8) -> String {
    format!("{}{level}", building.key())
}

fn drawn_level(building: Building, level: u8) -> u8 {
    level.min(building.top_level()).max(1)
}

fn annex_level(level: u8, foot: Point) -> u8 {
    level.saturating_sub(Dice::at(0, foot).pick(&[0, 1, 2])).max(1)
}

fn is_working(state: Standing) -> bool {
    matches!(state, Standing::Open | Standing::Growing | Standing::Shining)
}

/// The building to come, faint, and solid as far up as the work has gone. An inner `svg` clips.
fn rising(body: &str, percent: u32) -> String {
    let height = percent.min(100) / RISING_STEP * RISING_STEP * RISING_HEIGHT / 100;
    let depth = height + 10;
    let window =
        format!(r#"x="-32" y="-{height}" width="64" height="{depth}" viewBox="-32 -{height} 64 {depth}""#);
    format!(r#"<g opacity=".35">{body}</g><svg {window}>{body}</svg>{}"#, drawing("scaffold"))
}

fn chimney(building: Building, level: u8) -> Option<Point> {
    let (x, y) = match (building, level) {
        (Building::Cottages, 1 | 2) | (Building::Tavern, 1) => (6, -31),
        (Building::Cottages | Building::Tavern, _) => (6, -40),
        (Building::Smithy, 1 | 2) => (-13, -33),
        (Building::Smithy, _) => (-14, -41),
        (Building::Lodge, 2..) => (10, -31),
        (Building::Kiln, _) => (0, -36),
        _ => return None,
    };
    Some(Point::new(x, y))
}

fn sails(building: Building, level: u8) -> Option<Point> {
    (building == Building::Mill).then(|| Point::new(0, -19 - 4 * i32::from(level)))
}

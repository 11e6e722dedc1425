//! The rules in the player's words: what each tile does, and each idea.

use crate::circuit::{Current, Idea, Part, Side, Tile};
use crate::phrases::{Phrase, t};

/// Tells any two tiles apart without a picture: "corner: up, right".
pub fn tile_name(tile: Tile) -> Phrase {
    let noun = match tile.current() {
        Some(Current::Ember) => t!(circuit.tile.of_ember, tile = tile_noun(tile)),
        Some(Current::Frost) => t!(circuit.tile.of_frost, tile = tile_noun(tile)),
        None => tile_noun(tile),
    };
    let arm = |side: Side| t!(circuit.side.arm, of = side, is_output = tile.output() == Some(side));
    let arms = Phrase::commas(tile.arms().sides().map(arm));
    if arms.is_empty() || tile.part() == Part::Bridge {
        noun
    } else {
        t!(circuit.tile.with_arms, tile = noun, arms)
    }
}

fn tile_noun(tile: Tile) -> Phrase {
    let arms = tile.arms();
    match tile.part() {
        Part::Empty => t!(circuit.tile.empty),
        Part::Wall => t!(circuit.tile.wall),
        Part::Wire if arms.count() == 1 => t!(circuit.tile.cap),
        Part::Wire if arms.count() > 2 => t!(circuit.tile.splitter),
        Part::Wire if arms.has(Side::North) == arms.has(Side::South) => t!(circuit.tile.straight),
        Part::Wire => t!(circuit.tile.corner),
        Part::Entrance => t!(circuit.tile.entrance),
        Part::Exit => t!(circuit.tile.exit),
        Part::Bonus => t!(circuit.tile.bonus),
        Part::Hazard => t!(circuit.tile.hazard),
        Part::Bridge => t!(circuit.tile.bridge),
        Part::Diode => t!(circuit.tile.diode),
        Part::Gate => t!(circuit.tile.gate),
        Part::Lock => t!(circuit.tile.lock),
        Part::Delay => t!(circuit.tile.delay),
    }
}

pub fn tooltip(tile: Tile) -> Phrase {
    match (tile.part(), tile.current()) {
        (Part::Empty, _) => t!(circuit.tooltip.empty),
        (Part::Wall, _) => t!(circuit.tooltip.wall),
        (Part::Wire, _) if tile.arms().count() == 1 => t!(circuit.tooltip.cap),
        (Part::Wire, _) if tile.arms().count() > 2 => t!(circuit.tooltip.splitter),
        (Part::Wire, _) => t!(circuit.tooltip.wire),
        (Part::Entrance, Some(Current::Frost)) => t!(circuit.tooltip.frost_entrance),
        (Part::Entrance, _) => t!(circuit.tooltip.entrance),
        (Part::Exit, None) => t!(circuit.tooltip.exit),
        (Part::Exit, Some(Current::Ember)) => t!(circuit.tooltip.ember_exit),
        (Part::Exit, Some(Current::Frost)) => t!(circuit.tooltip.frost_exit),
        (Part::Bonus, None) => t!(circuit.tooltip.bonus),
        (Part::Bonus, Some(Current::Ember)) => t!(circuit.tooltip.ember_bonus),
        (Part::Bonus, Some(Current::Frost)) => t!(circuit.tooltip.frost_bonus),
        (Part::Hazard, _) => t!(circuit.tooltip.hazard),
        (Part::Bridge, _) => t!(circuit.tooltip.bridge),
        (Part::Diode, _) => t!(circuit.tooltip.diode),
        (Part::Gate, _) => t!(circuit.tooltip.gate),
        (Part::Lock, _) => t!(circuit.tooltip.lock),
        (Part::Delay, _) => t!(circuit.tooltip.delay),
    }
}

pub fn idea_title(idea: Idea) -> Phrase {
    t!(circuit.idea.name, of = idea)
}

/// The explanation shown where an idea first appears, and whenever it is looked up.
pub fn idea(idea: Idea) -> Phrase {
    t!(circuit.idea.about, of = idea)
}

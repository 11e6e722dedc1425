//! The rules in the player's words: what each tile does, and each idea.

use crate::circuit::{Current, Idea, Part, Side, Tile};

/// Tells any two tiles apart without a picture: "corner: up, right".
pub fn tile_name(tile: Tile) -> String {
    let arms = tile.arms();
    let mut name = String::from(match tile.current() {
        Some(Current::Ember) => "ember ",
        Some(Current::Frost) => "frost ",
        None => "",
    });
    name += match tile.part() {
        Part::Empty => "empty cell",
        Part::Wall => "wall",
        Part::Wire if arms.count() == 1 => "cap",
        Part::Wire if arms.count() > 2 => "splitter",
        Part::Wire if arms.has(Side::North) == arms.has(Side::South) => "straight wire",
        Part::Wire => "corner",
        Part::Entrance => "entrance",
        Part::Exit => "exit",
        Part::Bonus => "bonus node",
        Part::Hazard => "hazard",
        Part::Bridge => return "bridge".into(),
        Part::Diode => "diode",
        Part::Gate => "gate",
        Part::Lock => "lock",
        Part::Delay => "delay",
    };
    for (index, side) in arms.sides().enumerate() {
        name += if index == 0 { ": " } else { ", " };
        name += if tile.output() == Some(side) { "output " } else { "" };
        name += ["up", "right", "down", "left"][side as usize];
    }
    name
}

pub fn tooltip(tile: Tile) -> &'static str {
    match (tile.part(), tile.current()) {
        (Part::Empty, _) => {
            "Empty. A node can go here if an entrance, a placed node or a lit wire is next to it."
        }
        (Part::Wall, _) => "Wall. Nothing can be placed here.",
        (Part::Wire, _) if tile.arms().count() == 1 => "Cap. It closes a loose end.",
        (Part::Wire, _) if tile.arms().count() > 2 => {
            "Splitter. Power in by one arm leaves by all the others."
        }
        (Part::Wire, _) => "Wire. It carries power either way.",
        (Part::Entrance, Some(Current::Frost)) => "Frost entrance. Its current must never meet ember.",
        (Part::Entrance, _) => "Entrance. Ember current starts here.",
        (Part::Exit, None) => "Exit. Powering it ends the map.",
        (Part::Exit, Some(Current::Ember)) => "Ember exit. Ember ends the map; frost blows a fuse.",
        (Part::Exit, Some(Current::Frost)) => "Frost exit. Frost ends the map; ember blows a fuse.",
        (Part::Bonus, None) => "Bonus node. It pays extra if it is lit when the map ends.",
        (Part::Bonus, Some(Current::Ember)) => "Ember bonus. Ember lights it; frost blows a fuse.",
        (Part::Bonus, Some(Current::Frost)) => "Frost bonus. Frost lights it; ember blows a fuse.",
        (Part::Hazard, _) => "Hazard. Powering it blows a fuse and throws the move back.",
        (Part::Bridge, _) => "Bridge. Two wires cross without touching.",
        (Part::Diode, _) => "Diode. Power passes only the way it points.",
        (Part::Gate, _) => "Gate. It passes power on when both its inputs are lit.",
        (Part::Lock, _) => {
            "Lock. It opens while both its inputs are the same number of steps from an entrance."
        }
        (Part::Delay, _) => "Delay. A wire that counts as two steps.",
    }
}

pub fn idea_title(idea: Idea) -> &'static str {
    title_and_text(idea).0
}

/// The explanation shown where an idea first appears, and whenever it is looked up.
pub fn idea(idea: Idea) -> &'static str {
    title_and_text(idea).1
}

fn title_and_text(idea: Idea) -> (&'static str, &'static str) {
    match idea {
        Idea::Wiring => (
            "Wiring",
            "Pick a node below and tap a marked cell. Lead the power from the entrance to the exit.",
        ),
        Idea::Walls => (
            "Walls and fuses",
            "Nodes are few and do not rotate, so plan your way round the walls. Undoing the last node is free. \
             Lifting any other costs one of your three fuses.",
        ),
        Idea::Splitters => ("Splitters", "A splitter sends power down all its arms at once."),
        Idea::Bonuses => (
            "Bonus nodes",
            "A bonus pays if it is lit when the exit is, so join the exit last. A node only has to stand next \
             to another: their wires need not meet, and a gap can wait until the end.",
        ),
        Idea::Sealed => (
            "Sealed boards",
            "This exit opens only when no lit wire ends in the air. Every lit arm must meet another arm.",
        ),
        Idea::Entrances => {
            ("Several entrances", "Each entrance gives power, and you can build from any of them.")
        }
        Idea::PreLaid => (
            "Old wire",
            "Some wire is laid already. It cannot be lifted. Once it has power, you can build next to any part of it.",
        ),
        Idea::Hazards => (
            "Hazards",
            "Powering a hazard blows a fuse and throws your move back. With no fuse left, the map fails. \
             Follow old wire to its ends before you join it.",
        ),
        Idea::Bridges => {
            ("Bridges", "A bridge carries two wires straight across each other. They never touch.")
        }
        Idea::Currents => (
            "Two currents",
            "Ember and frost must not meet: that blows a fuse. So does feeding a marked exit or bonus \
             the wrong one.",
        ),
        Idea::Diodes => (
            "Diodes",
            "Power passes a diode only the way it points. Power that meets it head-on stops there, safely, \
             and does not count as ending in the air.",
        ),
        Idea::Gates => ("Gates", "A gate passes power on only when both its inputs are lit."),
        Idea::Locks => (
            "Locks",
            "Each tile is one step further from the entrance, by the shortest way. A lock opens only while both \
             its inputs are on the same step, so a shortcut can close it.",
        ),
        Idea::Delays => ("Delays", "A delay counts as two steps. Put it on the shorter way to a lock."),
    }
}

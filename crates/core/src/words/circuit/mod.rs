//! What players read below ground.

mod boards;
mod map_faults;
mod play;
mod rules;
mod story;

pub use boards::{
    EDITOR_HELP, EDITOR_KEYS, assessment, board_name, board_place, board_title, code_error, daily_result,
    daily_summary, date, day_of_month, flaw, grade, grade_about, month, part, payments_left, weekday_name,
};
pub use play::*;
pub use rules::{idea, idea_title, tile_name, tooltip};
pub use story::{qat_after, qat_before, qat_beyond};

use crate::circuit::{Area, Award, Cell, Event, Failure, Hint, Refusal};

/// Shown while the status is `Stuck`.
pub const STUCK: &str = "No fuse is left and no node can be placed. Undo the last one, or retry.";

pub fn area(area: Area) -> &'static str {
    match area {
        Area::Awakening => "Awakening",
        Area::Sentience => "Sentience",
        Area::Enlightenment => "Enlightenment",
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    let sentence = match *refusal {
        Refusal::NotDug(deep) => return format!("The village has not dug down to {} yet.", area(deep)),
        Refusal::NoSuchMap => "There is no such map.",
        Refusal::EarlierMapUnwon => "Win the map before this one first.",
        Refusal::NoMapOpen => "Open a map first.",
        Refusal::Paused => "The map is paused.",
        Refusal::PowerTravelling => "Wait for the power to arrive.",
        Refusal::AlreadyWon => "This map is won.",
        Refusal::AlreadyFailed => "This attempt has failed. Retry to start again.",
        Refusal::NotInCache => "The cache has no more of that node.",
        Refusal::OffBoard => "That is off the board.",
        Refusal::Occupied => "That cell is taken.",
        Refusal::NotBesideValidTile => "A node must go next to an entrance, a placed node or a lit wire.",
        Refusal::NothingToUndo => "Only the node just placed can be undone.",
        Refusal::UndoLitBonus => "That node lit a bonus, so taking it back costs a fuse.",
        Refusal::NotAPlacedNode => "Only a node that you placed can be lifted.",
        Refusal::NoFuse => "Lifting a node costs a fuse, and none is left.",
        Refusal::HintExhausted => "There is no more to tell until the board changes.",
        Refusal::TooFewMaps => "Daily and endless boards open after the fourth map.",
        Refusal::NotThatDay => "Only today's board and those of the last five weeks can be played.",
        Refusal::BoardUsed => "That board has been dealt already. Ask for a new one.",
        Refusal::NothingKept => "That board is no longer in progress.",
        Refusal::TooManyShared => "Twelve shared boards are in progress. Win or remove one first.",
        Refusal::NoOtherForm => "That would change nothing here. Pick another cell or tile.",
        Refusal::NoWire => "There is no wire on the board. Drag across it to draw some.",
        Refusal::Incomplete(fault) => return flaw(fault),
        Refusal::NoSuchSize => "A board is from 1 to 7 cells wide and from 1 to 8 high.",
        Refusal::TooManyBonuses => "A board has at most 8 bonus nodes.",
        Refusal::NotANode => "Only wires, bridges, diodes, gates, locks and delays go in the cache.",
        Refusal::CacheFull => "The cache holds at most 14 nodes of 6 kinds.",
        Refusal::TitleTooLong => "A title has at most 40 characters.",
        Refusal::NoEditToUndo => "There is nothing to undo.",
    };
    sentence.into()
}

pub fn failure(failure: Failure) -> &'static str {
    match failure {
        Failure::Hazard => "Power reached a hazard, with no fuse left to take the blow.",
        Failure::MixedCurrents => "Ember met frost, with no fuse left to take the blow.",
        Failure::NoMoves => "The exit is shut, no node can be placed, and no fuse is left to lift one.",
    }
}

/// A line for the events that deserve one, to show or to read aloud.
pub fn event(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Lifted(_) => "Lifted, for one fuse.".into(),
        Event::BonusLit(_) => "Bonus lit.".into(),
        Event::FuseBlown { cause: Failure::MixedCurrents, .. } => {
            "Ember met frost. A fuse blew, and the move was thrown back.".into()
        }
        Event::FuseBlown { .. } => {
            "Power reached a hazard. A fuse blew, and the move was thrown back.".into()
        }
        Event::Failed(cause) => failure(cause).into(),
        Event::Won { amperage: 0, .. } => "Map won.".into(),
        Event::Won { amperage, .. } => format!("Map won, for {amperage} A."),
        Event::Hinted(told) => hint(told),
        _ => return None,
    })
}

pub fn hint(hint: Hint) -> String {
    match hint {
        Hint::Unknown => "This board is too tangled to tell. The hint was free.".into(),
        Hint::Hopeless => "No way lights everything on this board. The hint was free.".into(),
        Hint::Solvable => "Everything can still be lit from here.".into(),
        Hint::DeadEnd => "Not everything can be lit from here. A node has to come back.".into(),
        Hint::PlaceAt(at) => format!("The next node goes at {}.", cell(at)),
        Hint::LiftAt(at) => format!("Take back the node at {}.", cell(at)),
        Hint::Place(next) => format!("At {}, place the {}.", cell(next.cell), tile_name(next.node)),
        Hint::Move { from, to: None, .. } => {
            format!("Take back the node at {}. It is not needed.", cell(from))
        }
        Hint::Move { from, to: Some(to), .. } if from == to => {
            format!("The node at {} is right, but too early. Take it back for now.", cell(from))
        }
        Hint::Move { from, to: Some(to), .. } => {
            format!("The node at {} belongs at {}.", cell(from), cell(to))
        }
    }
}

/// What the hint button offers, once `stage` stages have been told.
pub(crate) fn next_hint(stage: u8) -> &'static str {
    match stage {
        0 => "Can it still be solved?",
        1 => "Show the cell",
        _ => "Show the node",
    }
}

/// The label and signed amount of each part of an award that is not zero.
pub fn award_lines(award: Award) -> Vec<(&'static str, String)> {
    let parts = [
        ("Exit powered", '+', award.completion),
        ("Speed", '+', award.speed),
        ("Bonus nodes", '+', award.bonuses),
        ("Hints", '−', award.hints),
    ];
    let earned = parts.into_iter().filter(|&(.., amount)| amount > 0);
    earned.map(|(label, sign, amount)| (label, format!("{sign}{amount} A"))).collect()
}

pub fn retry_question(price: u32) -> String {
    match price {
        0 => "Start this map again? It costs nothing.".into(),
        _ => format!("Start this map again? It costs {price} A."),
    }
}

pub fn cell(cell: Cell) -> String {
    format!("row {}, column {}", u32::from(cell.y) + 1, u32::from(cell.x) + 1)
}

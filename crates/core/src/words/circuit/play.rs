//! What the screen says about a board in play.

use super::{area, cell, hint, next_hint, tile_name};
use crate::circuit::{Area, AttemptView, CellView, Current, Hint, Part};
use crate::words::count;

pub const LESSON_PLACE: &str = "Tap the glowing cell to lay the wire. Lead the power to the ring.";
pub const LESSON_PICK: &str = "Pick the glowing node from the cache, bottom right.";
pub const LESSON_ASTRAY: &str = "That will not reach the ring. Undo it, or tap a node and then Lift.";
pub const KEYS: &str = "Keys: arrows move the cursor, 1 to 6 pick a node, Enter places it, Z undoes, \
                        Delete lifts, H asks for a hint and Escape pauses.";

/// "1:07".
pub fn clock(millis: u32) -> String {
    let seconds = millis / 1000;
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

/// What a win would pay, for the opening card.
pub fn stakes(attempt: &AttemptView) -> String {
    let award = attempt.award;
    match attempt.clock_millis {
        _ if !attempt.pays => "This board pays no amperage, and a retry is free.".into(),
        _ if attempt.replay => "A replay pays only for bonus nodes not reached before.".into(),
        Some(millis) if millis < attempt.par_millis && award.speed > 0 => format!(
            "The exit pays {} A, and {} A more within {}.",
            award.completion,
            award.speed,
            clock(attempt.par_millis)
        ),
        _ => format!("The exit pays {} A.", award.completion + award.speed),
    }
}

/// A hint, and what the next would tell.
pub fn hint_so_far(told: Hint, stage: u8) -> String {
    match stage {
        1 | 2 => format!("{} Next hint: {}.", hint(told), next_hint(stage).to_ascii_lowercase()),
        _ => hint(told),
    }
}

/// Why the map is not won yet, where the board does not make that plain.
pub fn standing(attempt: &AttemptView) -> &'static str {
    let leaks = attempt.cells.iter().any(|cell| cell.leaks.count() > 0);
    let exit_is_lit =
        attempt.cells.iter().any(|cell| cell.tile.part() == Part::Exit && cell.lane.lit.is_some());
    if leaks && exit_is_lit {
        "The exit stays shut while a lit wire ends in the air."
    } else if !attempt.bursts_pending && !attempt.cells.iter().any(|cell| cell.valid) {
        "No node can be placed. Undo, lift a node, or retry from the pause menu."
    } else if attempt.sealed {
        "Sealed: no lit wire may end in the air."
    } else {
        ""
    }
}

/// All that a cell shows, for a screen reader.
pub fn cell_label(view: &CellView, with_steps: bool) -> String {
    let mut label = format!("{}: {}", cell(view.cell), tile_name(view.tile));
    let lanes = [Some(view.lane), view.cross_lane];
    for (lane, way) in lanes.into_iter().flatten().zip(["upright ", "across "]) {
        let way = if view.cross_lane.is_some() { way } else { "" };
        let power = match lane.lit {
            Some(Current::Ember) => "lit",
            Some(Current::Frost) => "lit by frost",
            None if lane.arms.count() > 0 => "dark",
            None => continue,
        };
        label += &format!("; {way}{power}");
        if let Some(rank) = lane.rank.filter(|_| with_steps) {
            label += &format!(" at {}", count(rank.into(), "step"));
        }
    }
    let notes = [
        (view.valid, "; a node can go here"),
        (view.placed, "; placed by you"),
        (view.leaks.count() > 0, "; ends in the air"),
        (view.paid, "; already paid"),
    ];
    notes.iter().filter(|note| note.0).fold(label, |label, note| label + note.1)
}

pub fn dig_needed(deep: Area, needed_metres: u32, dug_metres: u32) -> String {
    format!("{} lies {needed_metres} m down. The village’s diggers have reached {dug_metres} m.", area(deep))
}

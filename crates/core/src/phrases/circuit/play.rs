//! What the screen says about a board in play.

use super::{area, cell, hint, tile_name, tooltip};
use crate::circuit::{Area, AttemptView, Award, CellView, Current, Hint, LaneView, Part};
use crate::phrases::{Phrase, t};

pub fn lesson_place() -> Phrase {
    t!(circuit.lesson.place)
}

pub fn lesson_pick() -> Phrase {
    t!(circuit.lesson.pick)
}

pub fn lesson_astray() -> Phrase {
    t!(circuit.lesson.astray)
}

pub fn keys() -> Phrase {
    t!(circuit.keys)
}

/// "1:07".
pub fn clock(millis: u32) -> Phrase {
    let seconds = millis / 1000;
    t!(circuit.clock, minutes = seconds / 60, seconds = seconds % 60)
}

/// What a win would pay, for the opening card.
pub fn stakes(attempt: &AttemptView) -> Phrase {
    // The award that a win would be paid, hints and all, with the parts that are not the exit's left out.
    let with_speed = |speed| Award { speed, bonuses: 0, ..attempt.award }.total();
    let (exit, speed, bonuses) = (with_speed(0), attempt.best_award.speed, attempt.best_award.bonuses);
    let par = clock(attempt.par_millis);
    match attempt.clock_millis {
        _ if !attempt.pays => t!(circuit.stakes.unpaid),
        _ if attempt.replay => t!(circuit.stakes.replay),
        Some(millis) if speed > 0 && bonuses > 0 && millis < attempt.par_millis => {
            t!(circuit.stakes.whole_timed, exit, speed, par)
        }
        _ if speed > 0 && bonuses > 0 => t!(circuit.stakes.whole, exit, speed),
        Some(millis) if speed > 0 && millis < attempt.par_millis => {
            t!(circuit.stakes.timed, exit, speed, par)
        }
        Some(_) if speed > 0 => t!(circuit.stakes.past_par, exit, speed),
        _ => t!(circuit.stakes.untimed, exit = with_speed(speed)),
    }
}

/// What a cell's tile does on this board, which is not always what it does on most.
pub fn cell_tooltip(attempt: &AttemptView, view: &CellView) -> Phrase {
    match (view.tile.part(), view.tile.current()) {
        (Part::Bonus, None) if view.paid => t!(circuit.tooltip.paid_bonus),
        (Part::Bonus, None) if !attempt.pays => t!(circuit.tooltip.unpaid_bonus),
        (Part::Exit, _) if attempt.sealed => {
            Phrase::sentences([tooltip(view.tile), t!(circuit.standing.leaking)])
        }
        _ => tooltip(view.tile),
    }
}

/// A hint, and what the next would tell.
pub fn hint_so_far(told: Hint, stage: u8) -> Phrase {
    let next = match stage {
        _ if told == Hint::NeedsRetry => Phrase::default(),
        1 => t!(circuit.hint.next_shows_cell),
        2 => t!(circuit.hint.next_shows_node),
        _ => Phrase::default(),
    };
    Phrase::sentences([hint(told), next])
}

/// Why the map is not won yet, where the board does not make that plain.
pub fn standing(attempt: &AttemptView) -> Phrase {
    let leaks = attempt.cells.iter().any(|cell| cell.leaks.count() > 0);
    let exit_is_lit =
        attempt.cells.iter().any(|cell| cell.tile.part() == Part::Exit && cell.lane.lit.is_some());
    if leaks && exit_is_lit {
        t!(circuit.standing.leaking)
    } else if !attempt.bursts_pending && !attempt.paused && !attempt.cells.iter().any(|cell| cell.valid) {
        match attempt.undo {
            Some(_) => t!(circuit.standing.no_moves),
            None => t!(circuit.standing.no_moves_or_undo),
        }
    } else if attempt.sealed {
        t!(circuit.standing.sealed)
    } else {
        Phrase::default()
    }
}

/// All that a cell shows, for a screen reader.
pub fn cell_label(view: &CellView, with_steps: bool) -> Phrase {
    let way = if view.cross_lane.is_some() { "upright" } else { "only" };
    Phrase::semicolons([
        Some(t!(circuit.cell.holds, cell = cell(view.cell), tile = tile_name(view.tile))),
        lane(view.lane, way, with_steps),
        view.cross_lane.and_then(|across| lane(across, "across", with_steps)),
        view.valid.then(|| t!(circuit.cell.valid)),
        view.placed.then(|| t!(circuit.cell.placed)),
        (view.leaks.count() > 0).then(|| t!(circuit.cell.leaks)),
        view.paid.then(|| t!(circuit.cell.paid)),
    ])
}

fn lane(lane: LaneView, way: &'static str, with_steps: bool) -> Option<Phrase> {
    let power = match lane.lit {
        Some(Current::Ember) => t!(circuit.lane.lit, way),
        Some(Current::Frost) => t!(circuit.lane.lit_by_frost, way),
        None if lane.arms.count() > 0 => t!(circuit.lane.dark, way),
        None => return None,
    };
    Some(match lane.rank {
        Some(steps) if with_steps => t!(circuit.lane.with_steps, power, steps),
        _ => power,
    })
}

pub fn dig_needed(deep: Area, needed_metres: u32, dug_metres: u32) -> Phrase {
    t!(circuit.dig_needed, area = area(deep), needed_metres, dug_metres)
}

//! What is said below ground.

mod boards;
mod play;
mod reasoning;
mod rules;
mod story;

pub use boards::*;
pub use play::*;
pub use reasoning::*;
pub use rules::*;
pub use story::*;

use super::{Phrase, t};
use crate::circuit::{Area, Award, Cell, Event, Failure, Hint, Refusal};

/// Shown while the status is `Stuck`.
pub fn stuck() -> Phrase {
    t!(circuit.stuck)
}

pub fn area(area: Area) -> Phrase {
    t!(circuit.area.name, of = area)
}

pub fn refusal(refusal: &Refusal) -> Phrase {
    match *refusal {
        Refusal::NotDug(deep) => t!(circuit.refusal.not_dug, area = area(deep)),
        Refusal::Incomplete(fault) => flaw(fault),
        Refusal::NoSuchMap => t!(circuit.refusal.no_such_map),
        Refusal::EarlierMapUnwon => t!(circuit.refusal.earlier_map_unwon),
        Refusal::NoMapOpen => t!(circuit.refusal.no_map_open),
        Refusal::Paused => t!(circuit.refusal.paused),
        Refusal::PowerTravelling => t!(circuit.refusal.power_travelling),
        Refusal::AlreadyWon => t!(circuit.refusal.already_won),
        Refusal::AlreadyFailed => t!(circuit.refusal.already_failed),
        Refusal::NotInCache => t!(circuit.refusal.not_in_cache),
        Refusal::OffBoard => t!(circuit.refusal.off_board),
        Refusal::Occupied => t!(circuit.refusal.occupied),
        Refusal::NotBesideValidTile => t!(circuit.refusal.not_beside_valid_tile),
        Refusal::NothingToUndo => t!(circuit.refusal.nothing_to_undo),
        Refusal::UndoLitBonus => t!(circuit.refusal.undo_lit_bonus),
        Refusal::NotAPlacedNode => t!(circuit.refusal.not_a_placed_node),
        Refusal::NoFuse => t!(circuit.refusal.no_fuse),
        Refusal::HintExhausted => t!(circuit.refusal.hint_exhausted),
        Refusal::TooFewMaps => t!(circuit.refusal.too_few_maps),
        Refusal::NotThatDay => t!(circuit.refusal.not_that_day),
        Refusal::BoardUsed => t!(circuit.refusal.board_used),
        Refusal::NothingKept => t!(circuit.refusal.nothing_kept),
        Refusal::TooManyShared => t!(circuit.refusal.too_many_shared),
        Refusal::NoOtherForm => t!(circuit.refusal.no_other_form),
        Refusal::NoWire => t!(circuit.refusal.no_wire),
        Refusal::NoSuchSize => t!(circuit.refusal.no_such_size),
        Refusal::TooManyBonuses => t!(circuit.refusal.too_many_bonuses),
        Refusal::NotANode => t!(circuit.refusal.not_a_node),
        Refusal::CacheFull => t!(circuit.refusal.cache_full),
        Refusal::TitleTooLong => t!(circuit.refusal.title_too_long),
        Refusal::NoEditToUndo => t!(circuit.refusal.no_edit_to_undo),
        Refusal::NothingToRetry => t!(circuit.refusal.nothing_to_retry),
        Refusal::NoChange => t!(circuit.refusal.no_change),
        Refusal::AllMarked => t!(circuit.refusal.all_marked),
        Refusal::NoMark => t!(circuit.refusal.no_mark),
        Refusal::NoMarks => t!(circuit.refusal.no_marks),
        Refusal::NothingToRedo => t!(circuit.refusal.nothing_to_redo),
        Refusal::StaleClue => t!(circuit.refusal.stale_clue),
        Refusal::TooManyDrafts => t!(circuit.refusal.too_many_drafts),
        Refusal::NoSuchDraft => t!(circuit.refusal.no_such_draft),
    }
}

pub fn failure(failure: Failure) -> Phrase {
    t!(circuit.failure.text, of = failure)
}

/// A line for the events that deserve one, to show or to read aloud.
pub fn event(event: &Event) -> Option<Phrase> {
    Some(match *event {
        Event::Lifted(_) => t!(circuit.event.lifted),
        Event::BonusLit(_) => t!(circuit.event.bonus_lit),
        Event::FuseBlown { cause: Failure::MixedCurrents, .. } => t!(circuit.event.currents_met),
        Event::FuseBlown { .. } => t!(circuit.event.hazard_lit),
        Event::Failed(cause) => failure(cause),
        Event::Won { amperage, .. } => t!(circuit.event.won, amperage),
        Event::Hinted(told) => hint(told),
        _ => return None,
    })
}

pub fn hint(hint: Hint) -> Phrase {
    match hint {
        Hint::Unknown => t!(circuit.hint.unknown),
        Hint::Hopeless => t!(circuit.hint.hopeless),
        Hint::Solvable => t!(circuit.hint.solvable),
        Hint::DeadEnd => t!(circuit.hint.dead_end),
        Hint::NeedsRetry => t!(circuit.hint.needs_retry),
        Hint::PlaceAt(at) => t!(circuit.hint.place_at, cell = cell(at)),
        Hint::LiftAt(at) => t!(circuit.hint.lift_at, cell = cell(at)),
        Hint::Place(next) => t!(circuit.hint.place, cell = cell(next.cell), node = tile_name(next.node)),
        Hint::Pencilled(mark) => {
            t!(circuit.hint.pencilled, cell = cell(mark.cell), node = tile_name(mark.node))
        }
        Hint::Move { from, to: None, .. } => t!(circuit.hint.not_needed, cell = cell(from)),
        Hint::Move { from, to: Some(to), .. } if from == to => t!(circuit.hint.too_early, cell = cell(from)),
        Hint::Move { from, to: Some(to), .. } => {
            t!(circuit.hint.belongs_at, from = cell(from), to = cell(to))
        }
    }
}

/// The label and signed amount of each part of an award that is not zero.
pub fn award_lines(award: Award) -> Vec<(Phrase, Phrase)> {
    let parts = [
        (t!(circuit.award.completion), i64::from(award.completion)),
        (t!(circuit.award.speed), i64::from(award.speed)),
        (t!(circuit.award.bonuses), i64::from(award.bonuses)),
        (t!(circuit.award.hints), -i64::from(award.hints)),
    ];
    let earned = parts.into_iter().filter(|&(_, amperes)| amperes != 0);
    earned.map(|(label, amperes)| (label, t!(circuit.award.amount, amperes))).collect()
}

pub fn retry_question(price: u32) -> Phrase {
    t!(circuit.retry_question, price)
}

pub fn cell(cell: Cell) -> Phrase {
    t!(circuit.cell.place, row = u32::from(cell.y) + 1, column = u32::from(cell.x) + 1)
}

//! Deductions, the hints that name them, and the pencil.

use super::{cell, grade, hint, hint_so_far, tile_name};
use crate::circuit::{AttemptView, Deduction, Hint, Snag, Tile};
use crate::phrases::{Phrase, t};

pub fn deduction(deduction: Deduction) -> Phrase {
    t!(circuit.deduction.name, of = deduction)
}

pub fn deduction_about(deduction: Deduction) -> Phrase {
    t!(circuit.deduction.about, of = deduction)
}

/// The open board's hint with its reason, and what the next would tell.
pub fn reasoned_hint(attempt: &AttemptView) -> Option<Phrase> {
    let told = attempt.hint?;
    let Some(why) = attempt.deduction else { return Some(hint_so_far(told, attempt.hint_stage)) };
    let name = deduction(why);
    let next_cell = t!(circuit.hint.next_shows_cell);
    Some(match (told, why) {
        (Hint::Solvable, Deduction::ExitLast) if !attempt.marks.is_empty() => {
            Phrase::sentences([t!(circuit.hint.only_order), next_cell])
        }
        (Hint::Solvable, _) => {
            Phrase::sentences([t!(circuit.hint.because, name, about = deduction_about(why)), next_cell])
        }
        (Hint::PlaceAt(_), Deduction::ExitLast | Deduction::Guess) => hint_so_far(told, attempt.hint_stage),
        (Hint::PlaceAt(at), _) => {
            let task = match attempt.ruled_out {
                Some(node) => t!(circuit.hint.see_why, name, cell = cell(at), node = tile_name(node)),
                None => t!(circuit.hint.only_one_fits, name, cell = cell(at)),
            };
            Phrase::sentences([task, t!(circuit.hint.next_shows_node)])
        }
        _ => hint(told),
    })
}

/// A board's grade, by the hardest deduction that it needs.
pub fn rating(needs: Deduction) -> Phrase {
    match needs.grade() {
        Some(level) => t!(circuit.rating.graded, grade = grade(level), deduction = deduction(needs)),
        None => t!(circuit.rating.guess),
    }
}

/// How many nodes a full solve leaves in the cache, if that is known.
pub fn spare_nodes(spare: Option<u32>) -> Phrase {
    spare.map_or_else(|| t!(circuit.spare.unknown), |spare| t!(circuit.spare.counted, spare))
}

pub fn snag(snag: Snag) -> Phrase {
    t!(circuit.snag.text, of = snag)
}

pub fn pencilled(node: Tile) -> Phrase {
    t!(circuit.cell.pencilled, node = tile_name(node))
}

/// For a screen reader, of a cell on which a hint rests.
pub fn cited() -> Phrase {
    t!(circuit.cell.cited)
}

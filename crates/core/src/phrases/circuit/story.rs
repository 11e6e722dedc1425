//! The campaign's names, and Qat's story, told in a line before and a line after each board.

use crate::circuit::{AttemptView, Map, Origin, Part, weekday};
use crate::phrases::{Phrase, t};

/// The name of the campaign's map with this id. One that the catalogue lacks has the name in its file.
pub fn map_name(map: &str) -> Phrase {
    let in_file = || Map::index_of(map).map(|index| Map::campaign()[index].name().into());
    said(t!(circuit.map.name, of = map)).or_else(in_file).into()
}

/// What Qat says as the map with this id opens.
pub fn qat_before(map: &str) -> Option<Phrase> {
    said(t!(circuit.map.before, of = map))
}

/// What Qat says once the map with this id is won and its wires have fallen.
pub fn qat_after(map: &str) -> Option<Phrase> {
    said(t!(circuit.map.after, of = map))
}

fn said(phrase: Phrase) -> Option<Phrase> {
    (!phrase.is_empty()).then_some(phrase)
}

/// What Qat says before and after a board beyond the campaign. Until it is `awake`, it has only fragments.
pub fn qat_beyond(attempt: &AttemptView, awake: bool) -> (Phrase, Phrase) {
    match (attempt.origin, awake) {
        (Origin::Shared(_), false) => (t!(qat.dim_shared.before), t!(qat.dim_shared.after)),
        (Origin::Shared(_), true) => (t!(qat.shared.before), t!(qat.shared.after)),
        (Origin::Draft, false) => (t!(qat.dim_draft.before), t!(qat.dim_draft.after)),
        (Origin::Draft, true) => (t!(qat.draft.before), t!(qat.draft.after)),
        (_, false) => (t!(qat.dim_generated.before), t!(qat.dim_generated.after)),
        (Origin::Daily(day), true) => passing_thought(weekday(day)),
        (_, true) => {
            let variety = attempt.start_cursor.x + attempt.start_cursor.y + attempt.width;
            passing_thought(usize::from(variety) % 4 + 1)
        }
    }
}

/// What Qat adds when a board that has bonuses is won with all of them lit.
pub fn qat_whole(attempt: &AttemptView, awake: bool) -> Option<Phrase> {
    let mut bonuses = attempt.cells.iter().filter(|cell| cell.tile.part() == Part::Bonus).peekable();
    let first = bonuses.peek()?.cell;
    let variety = usize::from(first.x + first.y) + attempt.number;
    bonuses.all(|cell| cell.lane.lit.is_some()).then(|| match (awake, variety % 4) {
        (false, 0 | 2) => t!(qat.whole.dim_warm),
        (false, _) => t!(qat.whole.dim_counted),
        (true, 0) => t!(qat.whole.corners),
        (true, 1) => t!(qat.whole.counted),
        (true, 2) => t!(qat.whole.door),
        (true, _) => t!(qat.whole.toes),
    })
}

/// Before and after a generated board. Monday is 0.
fn passing_thought(weekday: usize) -> (Phrase, Phrase) {
    match weekday {
        0 => (t!(qat.monday.before), t!(qat.monday.after)),
        1 => (t!(qat.tuesday.before), t!(qat.tuesday.after)),
        2 => (t!(qat.wednesday.before), t!(qat.wednesday.after)),
        3 => (t!(qat.thursday.before), t!(qat.thursday.after)),
        4 => (t!(qat.friday.before), t!(qat.friday.after)),
        5 => (t!(qat.saturday.before), t!(qat.saturday.after)),
        _ => (t!(qat.sunday.before), t!(qat.sunday.after)),
    }
}

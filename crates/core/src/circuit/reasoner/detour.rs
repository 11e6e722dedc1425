//! A detour: where the cache lacks a straight, two corners do its work, and the way is longer than it looks.

use super::distance;
use super::position::Position;
use crate::circuit::grid::{Arms, CellSet};
use crate::circuit::sides::on_any_side;

const FIRST_ROW: CellSet = 0xff;
const FIRST_COLUMN: CellSet = 0x0101_0101_0101_0101;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    let measure = distance::measure(position, &position.turns_in_cache());
    if measure.nodes > position.budget() || measure.shut_in != 0 {
        return Some(measure.ends | measure.shut_in);
    }
    too_wide(position, Arms::LEVEL, FIRST_COLUMN, 1)
        .or_else(|| too_wide(position, Arms::UPRIGHT, FIRST_ROW, 8))
}

/// A bare line of cells between the power and what needs it takes one `straight` to cross, or else two corners.
fn too_wide(position: &Position, straight: Arms, first_line: CellSet, step: u32) -> Option<CellSet> {
    let (wired, mut before, mut lines) = (on_any_side(&position.arms), 0, 0);
    for line in (0..8).map(|index| first_line << (index * step)) {
        let is_cut_off = |side: CellSet| position.entrances & side == 0 && position.lit & side != 0;
        lines += u32::from(wired & line == 0 && (is_cut_off(before) || is_cut_off(!before)));
        before |= line;
    }
    let straights = position.count_left(|node| node.arms & straight == straight);
    let corners =
        straight.sides().map(|side| position.count_left(|node| node.arms & straight == side.into()));
    let by_corners = lines.saturating_sub(straights);
    (by_corners > corners.min().unwrap_or(0) || lines + by_corners > position.budget())
        .then_some(on_any_side(&position.loose_ends()))
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn the_shapes_that_are_left_can_lead_only_one_way() {
        let drawing = "
            sealed: yes
            cache: │ └ ┌ ┌ ┘ ┐ ┤
            .     .     .     .     .
            .     .     .     .     .
            .     S└    [┘]   [└]   X╴
            .     .     .     #     #";
        assert_eq!(first_step(drawing), (Deduction::Detour, "┌".into(), (1, 1)));
    }
}

//! What a win pays and what a retry costs.

use super::attempt::Effort;
use super::board::Board;
use super::campaign::{Area, Map};
use super::generator::Grade;
use super::tile::Part;

/// The speed award is whole up to par, and falls evenly to nothing at this many times par.
const PARS_TO_NO_SPEED: u32 = 5;
/// Each hint takes this share of what is left of the completion award, and at least 1.
const HINT_DIVISOR: u32 = 10;

/// Amperage for a win, part by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    pub completion: u32,
    pub speed: u32,
    pub bonuses: u32,
    /// Taken off the rest.
    pub hints: u32,
}

impl Award {
    pub fn total(self) -> u32 {
        (self.completion + self.speed + self.bonuses).saturating_sub(self.hints)
    }
}

/// What a board offers.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    completion: u32,
    speed: u32,
    per_bonus: u32,
    pub(crate) bonuses: u32,
    pub(crate) par_millis: u32,
}

impl Terms {
    pub(crate) fn new(area: Area, board: &Board) -> Self {
        Self::from_row(
            board,
            match area {
                Area::Awakening => (60, 40, 20, 7_000),
                Area::Sentience => (80, 50, 25, 10_000),
                Area::Enlightenment => (110, 60, 30, 14_000),
            },
        )
    }

    /// Less than a map pays, because these come every day.
    pub(crate) fn graded(grade: Grade, board: &Board) -> Self {
        Self::from_row(
            board,
            match grade {
                Grade::Gentle => (12, 8, 6, 6_000),
                Grade::Steady => (20, 12, 10, 8_000),
                Grade::Tricky => (30, 20, 15, 11_000),
                Grade::Fierce => (44, 28, 20, 15_000),
            },
        )
    }

    fn from_row(
        board: &Board,
        (completion, speed, per_bonus, par_millis_per_node): (u32, u32, u32, u32),
    ) -> Self {
        Self {
            completion,
            speed,
            per_bonus,
            bonuses: board.cells_of(Part::Bonus).count_ones(),
            par_millis: par_millis_per_node * board.nodes(),
        }
    }

    pub(crate) fn of(map: &Map) -> Self {
        Self::new(map.area(), map.board())
    }

    pub(crate) fn first_win(self, effort: Effort, bonuses: u32) -> Award {
        let after_hint = |left: u32, _| left - left.div_ceil(HINT_DIVISOR);
        Award {
            completion: self.completion,
            // In proportion, so that rushing the exit is never the best pay.
            speed: (self.speed(effort) * bonuses).checked_div(self.bonuses).unwrap_or(self.speed(effort)),
            bonuses: self.per_bonus * bonuses,
            hints: self.completion - (0..effort.hints).fold(self.completion, after_hint),
        }
    }

    /// `unpaid` bonuses were left by earlier wins, and `new_bonuses` of those are lit.
    pub(crate) fn replay(self, effort: Effort, new_bonuses: u32, unpaid: u32) -> Award {
        let bonuses = self.per_bonus * new_bonuses;
        // Hints count here too, or a replay would be a way to have them for nothing.
        // Their bill does not depend on what is lit, so it is known when they are taken.
        let hints = self.first_win(effort, 0).hints * self.per_bonus * unpaid / self.completion;
        Award { bonuses, hints: hints.min(bonuses), ..Award::default() }
    }

    pub(crate) fn most(self) -> u32 {
        self.first_win(Effort::default(), self.bonuses).total()
    }

    /// A win with half the speed award and half the bonuses.
    pub(crate) fn middling(self) -> u32 {
        (self.completion + self.most()) / 2
    }

    fn speed(self, effort: Effort) -> u32 {
        if effort.shown_a_node {
            return 0;
        }
        let span = (PARS_TO_NO_SPEED - 1) * self.par_millis;
        let late = effort.millis.saturating_sub(self.par_millis).min(span);
        let timed = self.speed - self.speed * late / span;
        // The lesser, so that switching the clock off late wins nothing back.
        if effort.untimed { timed.min(self.speed / 2) } else { timed }
    }
}

/// The mean, over an area's maps, of a middling win.
pub(crate) fn retry_price(area: Area) -> u32 {
    let (mut sum, mut maps) = (0, 0);
    for terms in Map::campaign().iter().filter(|map| map.area() == area).map(Terms::of) {
        sum += terms.middling();
        maps += 1;
    }
    sum / u32::max(maps, 1)
}

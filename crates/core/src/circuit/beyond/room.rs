//! How many unfinished boards are kept, and which one gives way to a new one.

use std::mem::discriminant;

use super::{CLOCK_DOUBT_DAYS, PAST_DAYS};
use crate::circuit::visit::Visit;
use crate::circuit::{Circuit, Origin, Puzzle, Refusal};

const SHARED_KEPT: usize = 12;
/// One for each day that can be played, and for each day ahead that a clock set back may hide.
const DAILIES_KEPT: usize = (PAST_DAYS + 1 + CLOCK_DOUBT_DAYS) as usize;

impl Circuit {
    /// Whether more boards of this kind are kept than play allows.
    pub(super) fn is_overfull(&self, origin: Origin) -> bool {
        let alike = self.count_alike(origin);
        match origin {
            Origin::Daily(_) => alike > DAILIES_KEPT,
            Origin::Shared(_) => alike > SHARED_KEPT,
            // There are few of these origins, and each has one attempt.
            Origin::Campaign(_) | Origin::Endless(_) | Origin::Draft => false,
        }
    }

    /// Once `opened` is one too many, drops an attempt that holds no move which the player could go back to.
    pub(super) fn make_room_for(&mut self, opened: Origin, today: i32) {
        if !self.is_overfull(opened) {
            return;
        }
        let spare = match opened {
            Origin::Daily(_) => self.earliest_daily_out_of_reach(today),
            Origin::Shared(_) => self.shared_without_moves(),
            Origin::Campaign(_) | Origin::Endless(_) | Origin::Draft => None,
        };
        self.kept.retain(|visit| Some(visit.origin) != spare);
    }

    /// A link never pushes out an attempt that has a node or a mark on it.
    pub(super) fn check_room_for_shared(&self, origin: Origin) -> Result<(), Refusal> {
        let is_begun = |visit: &&Visit| {
            matches!(visit.origin, Origin::Shared(_))
                && visit.origin != origin
                && visit.attempt.has_moves()
                && self.in_progress(visit.origin)
        };
        (self.visits().filter(is_begun).count() < SHARED_KEPT).then_some(()).ok_or(Refusal::TooManyShared)
    }

    /// Where a link's attempt is kept. If another board has its hash, it takes the next that is free.
    pub(super) fn origin_of(&self, puzzle: &Puzzle) -> Origin {
        let is_this = |visit: &&Visit| {
            matches!(visit.origin, Origin::Shared(_))
                && visit.title() == puzzle.title
                && visit.attempt.board.cleared() == puzzle.board
        };
        if let Some(visit) = self.visits().find(is_this) {
            return visit.origin;
        }
        let mut hash = crc32fast::hash(puzzle.code().as_bytes());
        while self.in_progress(Origin::Shared(hash)) {
            hash = hash.wrapping_add(1);
        }
        Origin::Shared(hash)
    }

    fn count_alike(&self, origin: Origin) -> usize {
        self.visits().filter(|visit| discriminant(&visit.origin) == discriminant(&origin)).count()
    }

    fn earliest_daily_out_of_reach(&self, today: i32) -> Option<Origin> {
        let days = self.kept.iter().filter_map(|visit| match visit.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        });
        let is_in_reach = |day: i32| (-CLOCK_DOUBT_DAYS..=PAST_DAYS).contains(&today.saturating_sub(day));
        days.filter(|&day| !is_in_reach(day)).min().map(Origin::Daily)
    }

    fn shared_without_moves(&self) -> Option<Origin> {
        let is_bare =
            |visit: &&Visit| matches!(visit.origin, Origin::Shared(_)) && !visit.attempt.has_moves();
        self.kept.iter().find(is_bare).map(|visit| visit.origin)
    }
}

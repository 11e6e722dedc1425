//! The daily board: which it is on a date, and how the player has done.

use serde::{Deserialize, Serialize};

use super::push_bounded;
use crate::circuit::generator::{FIRST_RECIPES, Generator, Grade, RECIPES, Recipe};
use crate::circuit::idea::{Idea, Ideas};
use crate::circuit::origin::Origin;

/// How many days before today can still be played.
pub const PAST_DAYS: i32 = 34;
/// Twice what can be seen, so that a wrong clock does not push out the real ones.
const RESULTS_KEPT: usize = 70;
/// Enough for a journey of two flights.
const EXCUSED_KEPT: usize = 4;

/// From Monday.
const WEEK: [Grade; 7] = {
    use Grade::*;
    [Gentle, Steady, Steady, Tricky, Tricky, Fierce, Fierce]
};

/// The recipes in force from each day on. A board must never change once someone may have played it,
/// so new recipes go in a new row, dated far enough ahead for installed copies to have updated.
/// A new rule in the generator or solver needs a switch in [`Recipe`] that the old rows leave off.
const EDITIONS: [(i32, &[Recipe; 4]); 2] = [(i32::MIN, &FIRST_RECIPES), (FIRST_OF_FEBRUARY_2027, &RECIPES)];
const FIRST_OF_FEBRUARY_2027: i32 = 20_850;

/// From 0 for Monday.
pub fn weekday(day: i32) -> usize {
    // 1970 began on a Thursday.
    (day.rem_euclid(7) as usize + 3) % 7
}

impl Grade {
    /// Of the daily board.
    pub fn on(day: i32) -> Self {
        WEEK[weekday(day)]
    }
}

impl Generator {
    /// The board of a calendar day, counted from 1970. It is the same for everyone.
    pub fn daily(day: i32) -> Self {
        let (_, recipes) = EDITIONS.iter().rfind(|&&(from, _)| from <= day).unwrap_or(&EDITIONS[0]);
        Self::daily_from(recipes, day)
    }

    pub(in crate::circuit) fn daily_from(recipes: &'static [Recipe; 4], day: i32) -> Self {
        // No endless board has a seed this high.
        let seed = 1 << 63 | u64::from(day.cast_unsigned());
        Self::following(
            &recipes[Grade::on(day) as usize],
            Origin::Daily(day),
            seed,
            Ideas::of(Idea::ALL),
            &[],
        )
    }
}

/// The first win of a day's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DailyResult {
    pub day: i32,
    /// `None` if it was played untimed.
    pub millis: Option<u32>,
    /// Left at the end.
    pub fuses: u8,
    pub hints: u8,
    pub retries: u8,
    /// Lit, and on the board.
    pub bonuses: (u8, u8),
    /// The run of days that it made, or 0 if it was played late.
    pub streak: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Dailies {
    /// In the order won.
    results: Vec<DailyResult>,
    pub(super) best_streak: u32,
    /// Days that travel cut short. Missing one breaks no streak.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    excused: Vec<i32>,
}

impl Dailies {
    pub(super) fn result(&self, day: i32) -> Option<DailyResult> {
        self.results.iter().find(|result| result.day == day).copied()
    }

    /// A streak stands until a whole day has been missed. A traveller's date can go back by two days.
    pub(super) fn streak(&self, today: i32) -> u32 {
        let runs = [2, 1, 0].map(|ahead| self.run_to(today.saturating_add(ahead)));
        runs.into_iter().find(|&run| run > 0).unwrap_or_else(|| self.run_to(self.beside(today, -1)))
    }

    /// Whether a win today would count. One begun before midnight may be finished after it.
    pub(super) fn is_on_time(&self, day: i32, begun_on: i32, today: i32) -> bool {
        begun_on == day && today <= self.beside(day, 1)
    }

    pub(super) fn excuse(&mut self, day: i32) {
        if !self.results.is_empty() && !self.excused.contains(&day) {
            push_bounded(&mut self.excused, day, EXCUSED_KEPT);
        }
    }

    /// The day before or after, passing over any that is excused and made no run.
    fn beside(&self, day: i32, step: i32) -> i32 {
        let mut days = (1..=EXCUSED_KEPT as i32 + 1).map(|far| day.saturating_add(far * step));
        days.find(|&day| self.run_to(day) > 0 || !self.excused.contains(&day)).unwrap_or(day)
    }

    fn run_to(&self, day: i32) -> u32 {
        self.result(day).map_or(0, |result| result.streak)
    }

    pub(super) fn record(&mut self, mut result: DailyResult, on_time: bool) {
        if on_time {
            result.streak = self.run_to(self.beside(result.day, -1)).saturating_add(1);
            // A board finished after midnight may be won after the new day's.
            let next_day = self.beside(result.day, 1);
            if let Some(next) = self.results.iter_mut().find(|next| next.day == next_day && next.streak > 0) {
                next.streak = result.streak.saturating_add(1);
            }
            self.best_streak = self.best_streak.max(result.streak).max(self.run_to(next_day));
        }
        push_bounded(&mut self.results, result, RESULTS_KEPT);
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_sound = |result: &DailyResult| {
            result.fuses <= crate::circuit::FUSES
                && result.bonuses.0 <= result.bonuses.1
                && result.bonuses.1 <= 8
        };
        self.results.len() <= RESULTS_KEPT
            && self.excused.len() <= EXCUSED_KEPT
            && self.results.iter().all(is_sound)
    }

    /// Without the times and zones.
    pub(super) fn digest(&self) -> Self {
        let mut digest = Self { excused: Vec::new(), ..self.clone() };
        digest.results.iter_mut().for_each(|result| result.millis = None);
        digest
    }
}

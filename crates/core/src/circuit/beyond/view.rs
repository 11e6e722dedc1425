//! What the list of boards beyond the campaign shows.

use super::{DailyResult, MAPS_BEFORE_BOARDS, PAST_DAYS};
use crate::circuit::campaign::Access;
use crate::circuit::generator::Grade;
use crate::circuit::origin::Origin;
use crate::circuit::progress::Circuit;
use crate::circuit::visit::Visit;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardsView {
    /// Maps still to win before daily and endless boards open. Links and the editor never wait.
    pub maps_to_go: u32,
    /// How many more wins will pay today.
    pub payments_left: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// Today first, then the past days that can be played.
    pub days: Vec<DayView>,
    /// By grade.
    pub endless: [EndlessView; 4],
    /// Unfinished boards from links.
    pub shared: Vec<SharedView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DayView {
    pub day: i32,
    pub grade: Grade,
    pub in_progress: bool,
    pub result: Option<DailyResult>,
    /// Winning it today would add to a streak.
    pub counts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndlessView {
    pub grade: Grade,
    pub in_progress: bool,
    /// The board in progress has a node or a pencil mark on it.
    pub has_moves: bool,
    pub won: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedView {
    pub origin: Origin,
    pub title: String,
}

impl Circuit {
    pub fn boards(&self, access: Access) -> BoardsView {
        let (beyond, today) = (&self.beyond, access.day);
        let day = |ago| {
            let day = today.saturating_sub(ago);
            let in_progress = self.in_progress(Origin::Daily(day));
            let visit = self.visits().find(|visit| visit.origin == Origin::Daily(day));
            let begun_on =
                visit.and_then(|visit| visit.beyond.as_ref()).map_or(today, |begun| begun.begun_on);
            let result = self.daily_result(day);
            let counts = result.is_none() && beyond.dailies.is_on_time(day, begun_on, today);
            DayView { day, grade: Grade::on(day), in_progress, result, counts }
        };
        let endless = |grade| {
            let origin = Origin::Endless(grade);
            let in_progress = self.in_progress(origin);
            let has_moves =
                in_progress && self.visits().any(|visit| visit.origin == origin && visit.attempt.has_moves());
            EndlessView { grade, in_progress, has_moves, won: beyond.won[grade as usize] }
        };
        let shared = |visit: &Visit| {
            let is_listed = matches!(visit.origin, Origin::Shared(_)) && self.in_progress(visit.origin);
            is_listed.then(|| SharedView { origin: visit.origin, title: visit.title().into() })
        };
        BoardsView {
            maps_to_go: MAPS_BEFORE_BOARDS.saturating_sub(self.maps_won()),
            payments_left: beyond.payments_left(access),
            streak: beyond.dailies.streak(today),
            best_streak: beyond.dailies.best_streak,
            days: (0..PAST_DAYS + 1).map(day).collect(),
            endless: Grade::ALL.map(endless),
            shared: self.visits().filter_map(shared).collect(),
        }
    }

    pub fn daily_result(&self, day: i32) -> Option<DailyResult> {
        self.beyond.dailies.result(day)
    }
}

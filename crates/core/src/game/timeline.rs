//! All that lies ahead of a village that is left alone, as far as its fall.

use super::lookahead::Lookahead;
use super::{Departure, Game, Moment};
use crate::village::{Event, Good, Ledger, TICKS_A_YEAR, Village};

/// Working ticks. With no night at all, three years would still take 48 hours.
const FURTHEST_TICKS: u32 = 4 * TICKS_A_YEAR;

/// Like the forecast, it counts from the end of a called winter.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    entries: Vec<(Moment, Event)>,
    departure: Option<Departure>,
    /// Working ticks up to the first departure, or to the end.
    pub(super) safe_ticks: u32,
    end: Moment,
    is_held: bool,
}

/// How much later a store runs out on one timeline than on another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shift {
    pub good: Good,
    /// Below zero if it is sooner.
    pub millis: i64,
    /// On one of them it lasts as far as can be seen, so the true shift is greater.
    pub is_at_least: bool,
}

impl Timeline {
    /// In order: each trouble as it first comes, omens, trials, the first departure and the fall.
    pub fn entries(&self) -> &[(Moment, Event)] {
        &self.entries
    }

    pub fn departure(&self) -> Option<Departure> {
        self.departure
    }

    /// When the last villager leaves; `None` if that is further off than it runs, or while winter is called.
    pub fn falls_at(&self) -> Option<Moment> {
        self.entries.last().filter(|last| last.1 == Event::Died && !self.is_held).map(|last| last.0)
    }

    /// Its last tick.
    pub fn end(&self) -> Moment {
        self.end
    }

    /// The store that runs out first, on either, comes first.
    pub fn shifts_from(&self, before: &Self) -> Vec<Shift> {
        let shift = |good| {
            let (was, is) = (before.runs_out_at(good), self.runs_out_at(good));
            let (from, to) = (was.unwrap_or(before.troubles_end()), is.unwrap_or(self.troubles_end()));
            let is_known = if to > from { was.is_some() } else { to < from && is.is_some() };
            let shift = Shift { good, millis: to.millis_since(from), is_at_least: was.and(is).is_none() };
            is_known.then_some((from.min(to), shift))
        };
        let mut shifts: Vec<_> = Good::wares().filter_map(shift).collect();
        shifts.sort_by_key(|each| each.0);
        shifts.into_iter().map(|each| each.1).collect()
    }

    fn runs_out_at(&self, good: Good) -> Option<Moment> {
        self.entries.iter().find(|entry| entry.1 == Event::RanOut(good)).map(|entry| entry.0)
    }

    /// The last tick whose troubles it holds.
    fn troubles_end(&self) -> Moment {
        self.departure.map_or(self.end, |first| first.at)
    }

    fn note(&mut self, village: &Village, ledger: &Ledger, events: &[Event]) {
        let at = self.end;
        self.safe_ticks += u32::from(self.departure.is_none());
        // Once people are leaving, everything goes wrong.
        for trouble in village.troubles(ledger).filter(|_| self.departure.is_none()) {
            if self.entries.iter().all(|entry| entry.1 != trouble) {
                self.entries.push((at, trouble));
            }
        }
        for &event in events {
            match event {
                Event::Left(who, count) if self.departure.is_none() => {
                    self.departure = Some(Departure { at, who, count, cause: village.chief_grievance() });
                }
                Event::Struck(..) | Event::Wrath(_) | Event::TrialBegan(_) | Event::Judged(_) => {}
                Event::VigilEnded { .. } | Event::Died => {}
                _ => continue,
            }
            self.entries.push((at, event));
        }
    }
}

impl Game {
    pub fn timeline(&self) -> Timeline {
        let is_held = self.calendar.winter_called;
        let mut timeline =
            Timeline { entries: Vec::new(), departure: None, safe_ticks: 0, end: self.at(), is_held };
        let mut ahead = Lookahead::new(self, self.village.clone());
        for _ in 0..FURTHEST_TICKS {
            if !ahead.village.is_alive() {
                break;
            }
            let (at, ledger) = ahead.work();
            timeline.end = at;
            timeline.note(&ahead.village, &ledger, &ahead.events);
        }
        timeline
    }
}

//! All that lies ahead of a village that is left alone, as far as its fall.

use super::lookahead::Lookahead;
use super::{Departure, Game, Moment};
use crate::village::{Event, Ledger, TICKS_A_YEAR, Village};

/// Working ticks. With no night at all, three years would still take 48 hours.
const FURTHEST_TICKS: u32 = 4 * TICKS_A_YEAR;

/// Like the forecast, it counts from the end of a called winter.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    entries: Vec<(Moment, Event)>,
    departure: Option<Departure>,
    end: Moment,
    is_held: bool,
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

    fn note(&mut self, village: &Village, ledger: &Ledger, events: &[Event]) {
        let at = self.end;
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
        let mut timeline = Timeline { entries: Vec::new(), departure: None, end: self.at(), is_held };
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

//! The year ahead, found by running the real tick on a copy of the village.

use super::lookahead::Lookahead;
use super::{Game, Moment};
use crate::village::{Amount, Event, Good, Grievance, Ledger, Person, TICKS_A_YEAR, Village};

/// Left alone, this is what happens. In a called winter, it is what would happen if that ended now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub(super) departure: Option<Departure>,
    pub(super) troubles: Vec<(Moment, Event)>,
    /// After each working tick.
    pub(super) discontent: Vec<u16>,
    /// All the discontent that grievances add.
    pub(super) upset: Amount,
    /// The first working tick that it does not cover, or that of the first departure.
    pub(super) horizon: Option<Moment>,
    next_ledger: Ledger,
    next_change: enum_map::EnumMap<Good, i64>,
    is_held: bool,
}

/// The first walkout.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Departure {
    pub at: Moment,
    pub who: Person,
    pub count: u32,
    pub cause: Option<Grievance>,
}

impl Forecast {
    /// The instant of the first departure; `None` if nobody leaves within a year's work, or while winter is called.
    pub fn safe_until(&self) -> Option<Moment> {
        self.departure.filter(|_| !self.is_held).map(|departure| departure.at)
    }

    /// Nobody leaves before this, whatever comes after the forecast ends.
    pub fn safe_at_least_until(&self) -> Option<Moment> {
        self.horizon.filter(|_| !self.is_held)
    }

    pub fn departure(&self) -> Option<Departure> {
        self.departure
    }

    /// Each trouble before the first departure, at the first tick that has it.
    pub fn troubles(&self) -> &[(Moment, Event)] {
        &self.troubles
    }

    pub fn onset(&self, trouble: Event) -> Option<Moment> {
        self.troubles.iter().find(|each| each.1 == trouble).map(|each| each.0)
    }

    pub fn discontent(&self) -> &[u16] {
        &self.discontent
    }

    /// The account of the next working tick.
    pub fn next_ledger(&self) -> &Ledger {
        &self.next_ledger
    }

    /// Whole units by which the next tick changes a store, be that tick winter's or not.
    pub fn next_change(&self, good: Good) -> i64 {
        self.next_change[good]
    }
}

impl Game {
    pub fn forecast(&self) -> Forecast {
        self.forecast_for(self.village.clone())
    }

    pub(super) fn forecast_for(&self, village: Village) -> Forecast {
        let mut forecast = Forecast { is_held: self.calendar.winter_called, ..Forecast::default() };

        let mut next = village.clone();
        next.tick(
            self.opening.is_none() && self.calendar.is_winter(self.calendar.next_tick_at),
            &mut Vec::new(),
        );
        let units = |village: &Village, good| i64::from(village.stock(good).units());
        forecast.next_change = enum_map::EnumMap::from_fn(|good| units(&next, good) - units(&village, good));

        let mut ahead = Lookahead::new(self, village);
        while ahead.village.is_alive()
            && forecast.departure.is_none()
            && forecast.discontent.len() < TICKS_A_YEAR as usize
        {
            let (at, ledger) = ahead.work();
            forecast.note(at, &ahead.village, ledger, &ahead.events);
        }
        let unforeseen = || ahead.work().0;
        forecast.horizon = Some(forecast.departure.map_or_else(unforeseen, |departure| departure.at));
        forecast
    }
}

impl Forecast {
    fn note(&mut self, at: Moment, village: &Village, ledger: Ledger, events: &[Event]) {
        let blows =
            events.iter().copied().filter(|event| matches!(event, Event::Struck(..) | Event::Wrath(_)));
        for trouble in village.troubles(&ledger).chain(blows) {
            if self.onset(trouble).is_none() {
                self.troubles.push((at, trouble));
            }
        }
        for event in events {
            if let &Event::Left(who, count) = event {
                self.departure = Some(Departure { at, who, count, cause: village.chief_grievance() });
            }
        }
        self.upset += ledger.rise();
        if self.discontent.is_empty() {
            self.next_ledger = ledger;
        }
        self.discontent.push(if self.departure.is_some() { 100 } else { village.discontent() as u16 });
    }
}

//! At the quick pace: on to the next thing that the player has to decide.

use super::{Event, Game};
use crate::village::{self, TICKS_A_YEAR};

/// Working ticks before a departure at which it stops, so that there is time to act.
const NOTICE_TICKS: u32 = 12;
/// Neither that nor a trouble that comes and goes from tick to tick stops it sooner than this.
const LEAST_TICKS: u32 = 6;

impl Game {
    /// They are the very ticks that waiting would have run.
    pub(super) fn skip_ahead(&mut self, events: &mut Vec<Event>) {
        let (timer, ticks_before, start) =
            (self.calendar.next_tick_at, self.ticks(), self.village.working_ticks());
        let forecast = self.forecast();
        let notice = (forecast.discontent.len() as u32)
            .checked_sub(NOTICE_TICKS)
            .filter(|&ticks| ticks >= LEAST_TICKS);
        let most = forecast.departure.and(notice).unwrap_or(TICKS_A_YEAR);
        loop {
            let (first, (_, is_winter)) =
                (events.len(), self.calendar.take_tick(self.village.working_ticks()));
            self.run_tick(self.calendar.at, is_winter, events);
            let worked = self.village.working_ticks() - start;
            let stops = |event: &Event| match *event {
                Event::Village(event) => self.calls_for_decision(event, worked),
                _ => false,
            };
            if worked >= most || events[first..].iter().any(stops) || !self.village.is_alive() {
                break;
            }
        }
        // The year's choices are made in daylight.
        while self.village.is_alive() && self.calendar.quick_winter > 0 {
            self.calendar.take_tick(self.village.working_ticks());
            self.run_tick(self.calendar.at, true, events);
        }
        self.calendar.next_tick_at = timer;
        events.push(Event::Ticked(self.ticks() - ticks_before));
    }

    fn calls_for_decision(&self, event: village::Event, worked: u32) -> bool {
        use village::Event::*;
        match event {
            Asked(_) | Demanded(_) | Foretold(_) | NewYear(_) | Left(..) => true,
            RanOut(_) | StoodEmpty(_) => worked >= LEAST_TICKS,
            Built(..) => self.village.queue().is_empty(),
            _ => false,
        }
    }
}

//! Runs the real ticks on a copy of the village, so that whatever is foretold is what happens.

use super::{Calendar, Game, Moment, Step};
use crate::village::{Event, Ledger, Village};

pub(super) struct Lookahead {
    pub village: Village,
    /// Of the last working tick.
    pub events: Vec<Event>,
    calendar: Calendar,
    steps_left: usize,
}

impl Lookahead {
    /// From now, or from the end of a called winter.
    pub fn new(game: &Game, village: Village) -> Self {
        let steps_left = Step::all().filter(|&step| game.opening.is_some_and(|next| step >= next)).count();
        Self { village, events: Vec::new(), calendar: game.calendar_if_released(), steps_left }
    }

    /// Passes through any winter, and runs the next working tick.
    pub fn work(&mut self) -> (Moment, Ledger) {
        loop {
            let (at, is_winter) = self.take_tick();
            self.events.clear();
            let ledger = self.village.tick(is_winter, &mut self.events);
            if !is_winter {
                return (at, ledger);
            }
        }
    }

    fn take_tick(&mut self) -> (Moment, bool) {
        if self.steps_left == 0 {
            return self.calendar.take_tick(self.village.working_ticks());
        }
        // The opening's steps run their ticks at any hour, before the timer starts.
        self.steps_left -= 1;
        (self.calendar.at, false)
    }
}

//! Runs the real ticks on a copy of the village, so that whatever is foretold is what happens.

use super::{Calendar, Game, Moment, Step};
use crate::village::{Event, Ledger, TICKS_A_YEAR, Village};

/// Working ticks: time enough for one builder to raise a full queue of top levels.
pub(super) const FURTHEST_TICKS: u32 = 8 * TICKS_A_YEAR;

pub(super) struct Lookahead {
    pub village: Village,
    /// Of the last tick.
    pub events: Vec<Event>,
    calendar: Calendar,
    steps_left: usize,
}

pub(super) struct Tick {
    pub at: Moment,
    pub is_winter: bool,
    pub ledger: Ledger,
}

impl Lookahead {
    /// From now, or from the end of a called winter.
    pub fn new(game: &Game, village: Village) -> Self {
        let steps_left = Step::all().filter(|&step| game.opening.is_some_and(|next| step >= next)).count();
        Self { village, events: Vec::new(), calendar: game.calendar_if_released(), steps_left }
    }

    /// A called winter goes on, so this is only for `tick`.
    pub fn as_things_stand(game: &Game) -> Self {
        Self { calendar: game.calendar.clone(), ..Self::new(game, game.village.clone()) }
    }

    pub fn tick(&mut self) -> Tick {
        let (at, is_winter) = self.take_tick();
        self.events.clear();
        Tick { at, is_winter, ledger: self.village.tick(is_winter, &mut self.events) }
    }

    /// Passes through any winter, and runs the next working tick.
    pub fn work(&mut self) -> (Moment, Ledger) {
        loop {
            if let Tick { at, is_winter: false, ledger } = self.tick() {
                return (at, ledger);
            }
        }
    }

    /// The working tick after which something is so, if the village lives to see it.
    pub fn until(&mut self, is_so: impl Fn(&Village) -> bool) -> Option<Moment> {
        for _ in 0..FURTHEST_TICKS {
            let (at, _) = self.work();
            if !self.village.is_alive() {
                return None;
            } else if is_so(&self.village) {
                return Some(at);
            }
        }
        None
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

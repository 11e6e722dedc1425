//! The passing of time: the same ticks, whether they are watched or replayed.

use super::{Event, Game, LONGEST_WATCHED_GAP, Moment, Offsets, Pace, Report, Season, WinterHours};
use crate::village::{self, TICKS_A_YEAR};

impl Game {
    /// Runs every tick up to `now`, then adopts `offsets`. An earlier `now` is a clock set back: it undoes
    /// nothing, and the time that it goes back over is not replayed when the clock is put right.
    pub fn advance(&mut self, now: Moment, offsets: &Offsets) -> Vec<Event> {
        let mut events = Vec::new();
        self.calendar.pass_lived_time(now);
        if self.is_timer_stopped(now) {
            self.calendar.carry_timer(now);
        }
        let ticks_before = self.calendar.ticks;
        while self.calendar.next_tick_at <= now {
            if !self.village.is_alive() {
                self.calendar.skip_to(now);
            } else if self.calendar.winter_called && self.village.is_dormant() {
                self.sleep_until(now);
            } else {
                let (instant, is_winter) = self.calendar.take_tick(self.village.working_ticks());
                self.run_tick(instant, is_winter, &mut events);
            }
        }
        self.calendar.at = now;
        if self.calendar.loses_a_day_to(offsets) {
            self.circuit.note_flight(offsets.day(now));
        }
        self.calendar.offsets.clone_from(offsets);
        // A clock that ran ahead holds up no legacy beyond today's.
        self.quick_legacy_day = self.quick_legacy_day.min(Some(self.day()));
        self.circuit.follow_day(self.access());
        if self.calendar.ticks > ticks_before {
            events.push(Event::Ticked(self.calendar.ticks - ticks_before));
        }
        events
    }

    /// As `advance`, for time that the player did not watch: what happens goes into the away report.
    /// A quick village has waited.
    pub fn wake(&mut self, now: Moment, offsets: &Offsets) -> Vec<Event> {
        self.calendar.pass_lived_time(now);
        if self.pace() == Pace::Quick {
            self.calendar.carry_timer(now);
        }
        let will_tick =
            !self.is_timer_stopped(now) && self.calendar.next_tick_at <= now && self.village.is_alive();
        if will_tick && self.report.is_none() {
            self.report = Some(Report::begin(self.calendar.at, &self.village));
        }
        self.advance(now, offsets)
    }

    fn is_timer_stopped(&self, now: Moment) -> bool {
        self.opening.is_some() || self.calendar.stands_still_until(now)
    }

    /// A called winter of any length costs one step once it has nothing left to change.
    fn sleep_until(&mut self, now: Moment) {
        let slept = self.calendar.skip_to(now);
        self.calendar.ticks = self.calendar.ticks.saturating_add(slept);
        if let Some(report) = &mut self.report {
            report.pass(self.calendar.next_tick_at.plus(-self.calendar.pace.tick_millis()), slept);
        }
    }

    pub(super) fn run_tick(&mut self, instant: Moment, is_winter: bool, events: &mut Vec<Event>) {
        let mut happened = Vec::new();
        let ledger = self.village.tick(is_winter, &mut happened);
        self.calendar.ticks = self.calendar.ticks.saturating_add(1);
        if let Some(report) = &mut self.report {
            report.record(instant, is_winter, &self.village, &ledger, &happened);
        }
        events.extend(happened.iter().copied().map(Event::Village));
        if is_winter {
            return;
        }
        self.life.record(&self.village, &happened);
        if self.village.is_alive() {
            if happened.contains(&village::Event::VigilEnded { is_held: true }) {
                self.light_beacon(events);
            }
            self.name_heir();
            self.award_achievements(events);
            self.make_finds(events);
        } else {
            self.close_life(instant, self.village.cause_of_fall(), events);
        }
    }

    /// The last clock reading.
    pub fn at(&self) -> Moment {
        self.calendar.at
    }

    /// How far the clock has been set back, and is still behind; `None` if that is too little to matter.
    /// Until it has caught up, the village lives only while it is watched.
    pub fn clock_behind_millis(&self) -> Option<i64> {
        Some(self.calendar.behind_millis).filter(|&millis| millis > LONGEST_WATCHED_GAP)
    }

    /// The latest instant that this game has lived through, whatever the clock now says.
    pub(crate) fn latest(&self) -> Moment {
        Moment::from_millis(self.calendar.at.millis() + self.calendar.behind_millis)
    }

    pub fn next_tick_at(&self) -> Moment {
        self.calendar.next_tick_at
    }

    /// Of this village, winter's included.
    pub fn ticks(&self) -> u32 {
        self.calendar.ticks
    }

    pub fn pace(&self) -> Pace {
        self.calendar.pace
    }

    pub fn is_paused(&self) -> bool {
        self.calendar.paused
    }

    pub fn season(&self) -> Season {
        if self.opening.is_some() {
            Season::Spring
        } else {
            self.calendar.season(self.village.working_ticks())
        }
    }

    pub fn winter_hours(&self) -> WinterHours {
        self.calendar.winter
    }

    pub fn is_winter_called(&self) -> bool {
        self.calendar.winter_called
    }

    /// When the night's winter next begins, or ends if it has begun.
    pub fn next_turn_of_winter(&self) -> Moment {
        self.calendar.next_turn()
    }

    /// The local calendar day, counted from 1970.
    pub fn day(&self) -> i32 {
        self.calendar.day(self.calendar.at)
    }

    /// When the village will reach this many working ticks, if a called winter ended now.
    /// It looks up to 30 years ahead.
    pub fn moment_of(&self, working_tick: u32) -> Moment {
        let (mut calendar, mut reached) = (self.calendar_if_released(), self.village.working_ticks());
        let (mut moment, goal) = (calendar.at, working_tick.min(reached + 30 * TICKS_A_YEAR));
        while reached < goal {
            let (instant, is_winter) = calendar.take_tick(reached);
            (moment, reached) = (instant, reached + u32::from(!is_winter));
        }
        moment
    }

    pub(super) fn calendar_if_released(&self) -> super::Calendar {
        super::Calendar { winter_called: false, ..self.calendar.clone() }
    }
}

//! The whole game's tests, and games to run them on.

mod achievements;
mod advice;
mod beacon;
mod blows;
mod boards;
mod clock;
mod forecast;
mod goals;
mod halves;
mod last_night;
mod legacy;
mod nodes;
mod opening;
mod people;
mod quick;
mod replay;
mod report;
mod robustness;
mod schedule;
mod skipping;
mod timeline;
mod visits;

use super::time::{DAY, HOUR, MINUTE};
use super::*;
use crate::village::content::*;
use crate::village::random::Stream;
use crate::village::tests::seeded;
use crate::village::{Command as Order, Event as Happened};

const TICK: i64 = 15 * MINUTE;
/// 1 January 2027 began in UTC.
const NEW_YEAR: i64 = 1_798_761_600_000;

/// A time in UTC, so many days into 2027.
fn utc(day: i64, hour: i64, minute: i64) -> Moment {
    Moment::from_millis(NEW_YEAR + day * DAY + hour * HOUR + minute * MINUTE)
}

/// 28 March and 31 October, when Berlin's clocks change at 01:00 UTC.
const CLOCK_CHANGES: [i64; 2] = [86, 303];

fn berlin(now: Moment) -> Offsets {
    let summer = utc(CLOCK_CHANGES[0], 1, 0)..utc(CLOCK_CHANGES[1], 1, 0);
    Offsets::sample(now, |moment| if summer.contains(&moment) { 120 } else { 60 })
}

/// A village that nothing can drive anyone out of.
fn enduring() -> Village {
    Village::quiet(8).under(Stat::Grievances, -100).under(Stat::Reprieves, 99)
}

impl Game {
    /// Past its opening, with a full timer, in UTC.
    fn of(village: Village, now: Moment) -> Self {
        let life = Life::begin(&village, None, Pace::Real);
        Self { village, life, opening: None, ..Self::new(1, now, Offsets::utc()) }
    }

    /// At eight in the morning.
    fn by_day(village: Village) -> Self {
        Self::of(village, utc(0, 8, 0))
    }

    fn quick(village: Village) -> Self {
        let mut game = Self::by_day(village);
        game.calendar.restart(Pace::Quick);
        game.life.pace = Pace::Quick;
        game
    }

    /// A first village or a rich and late one, at any time of the year, in any zone, with any winter.
    fn any(seed: u32) -> Self {
        let mut dice = Stream::new(seed, 50);
        let day = CLOCK_CHANGES[dice.below(2) as usize] - i64::from(dice.below(6));
        let now = utc(day, 0, 0).plus(dice.below(DAY as u32).into());
        let east = (dice.below(105) as i32 - 48) * 15;
        let offsets = if dice.below(2) == 0 { berlin(now) } else { Offsets::sample(now, |_| east) };
        let mut game = Self::new(seed, now, Offsets::utc());
        if dice.below(4) > 0 {
            game = Self::of(Village::thriving(seed), now);
            game.legacy.perks = Perk::all().collect();
        }
        game.calendar.offsets = offsets;
        let hours = WinterHours::new(dice.below(96) as u16 * 15, dice.between(6, 12) as u8);
        game.told(Command::SetWinter(hours.unwrap()))
    }

    /// Moves the clock, and stays in the same zone.
    fn wait(&mut self, millis: i64) -> Vec<Event> {
        self.advance(self.at().plus(millis), &self.calendar.offsets.clone())
    }

    fn after(mut self, millis: i64) -> Self {
        self.wait(millis);
        self
    }

    /// Tick by tick, as the quick pace needs.
    fn watch(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.wait(self.timer())).collect()
    }

    fn timer(&self) -> i64 {
        self.next_tick_at().millis_since(self.at())
    }

    fn worked(&self) -> u32 {
        self.village.working_ticks()
    }

    #[track_caller]
    fn obey(&mut self, command: impl Into<Command>) -> Vec<Event> {
        let command = command.into();
        match self.execute(&command) {
            Ok(events) => events,
            Err(refusal) => panic!("{command:?}: {refusal:?}"),
        }
    }

    #[track_caller]
    fn told(mut self, command: impl Into<Command>) -> Self {
        self.obey(command);
        self
    }

    #[track_caller]
    fn refuses(&self, command: impl Into<Command>, reason: Refusal) {
        let mut after = self.clone();
        assert_eq!(after.execute(&command.into()), Err(reason));
        assert!(after == *self);
    }

    fn try_anything(&mut self, dice: &mut Stream) {
        _ = self.execute(&self.sample_command(dice.next().into()));
    }

    fn reloaded(&self) -> Self {
        serde_json::from_str(&serde_json::to_string(self).unwrap()).unwrap()
    }

    fn win_map(&mut self, map: usize) {
        self.circuit.winning_commands(map).into_iter().for_each(|command| _ = self.obey(command));
    }

    fn with_campaign_won(mut self) -> Self {
        static WON: std::sync::LazyLock<Circuit> = std::sync::LazyLock::new(|| {
            let mut game = Game::by_day(Village::quiet(1).dug(ENLIGHTENMENT_DEPTH));
            while let Some(map) = game.circuit.next_map() {
                game.win_map(map);
            }
            game.circuit
        });
        self.circuit = WON.clone();
        self
    }
}

fn is_departure(event: &Event) -> bool {
    matches!(event, Event::Village(Happened::Left(..)))
}

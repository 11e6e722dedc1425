//! When ticks fall, and which of them are winter's.

use serde::{Deserialize, Serialize};

use super::time::{DAY, HOUR, MINUTE, Moment, Offsets};
use crate::soundness::{Broken, require};
use crate::table::keyed;
use crate::village::TICKS_A_YEAR;

keyed! {
    pub enum Season { Spring, Summer, Autumn, Winter }
}

keyed! {
    pub enum Pace { Real, Quick }
}

impl Pace {
    pub fn tick_millis(self) -> i64 {
        match self {
            Self::Real => 15 * MINUTE,
            Self::Quick => 5_000,
        }
    }
}

/// The player's night on the wall clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WinterHours {
    start_minute: u16,
    hours: u8,
}

impl WinterHours {
    pub const LENGTHS: std::ops::RangeInclusive<u8> = 6..=12;

    /// `None` unless it starts on a quarter of an hour, counted in minutes from midnight, and has an allowed length.
    pub fn new(start_minute: u16, hours: u8) -> Option<Self> {
        Some(Self { start_minute, hours }).filter(|winter| winter.is_valid())
    }

    pub fn start_minute(self) -> u16 {
        self.start_minute
    }

    pub fn hours(self) -> u8 {
        self.hours
    }

    fn is_valid(self) -> bool {
        self.start_minute < 24 * 60
            && self.start_minute.is_multiple_of(15)
            && Self::LENGTHS.contains(&self.hours)
    }

    fn millis(self) -> i64 {
        i64::from(self.hours) * HOUR
    }
}

impl Default for WinterHours {
    fn default() -> Self {
        Self { start_minute: 23 * 60, hours: 8 }
    }
}

const QUICK_WINTER_TICKS: u32 = 2;
/// A longer gap at the quick pace means that the page was not being watched.
const LONGEST_QUICK_GAP: i64 = 30_000;
/// A computer can sleep with the page in view. A gap longer than a tick was not watched.
pub(crate) const LONGEST_WATCHED_GAP: i64 = 20 * MINUTE;

/// A winter that the player called.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Holiday {
    pub from: Moment,
    /// `None` while it lasts.
    pub to: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Calendar {
    /// The last clock reading.
    pub at: Moment,
    /// How far `at` is behind the latest instant that this game has lived through.
    #[serde(default)]
    pub behind_millis: i64,
    pub next_tick_at: Moment,
    /// Of this village, winter's included.
    pub ticks: u32,
    pub offsets: Offsets,
    pub pace: Pace,
    pub winter: WinterHours,
    pub winter_called: bool,
    /// Dated, so that a restored backup can keep it too.
    #[serde(default)]
    pub last_holiday: Option<Holiday>,
    pub awake_until: Option<Moment>,
    pub paused: bool,
    /// At the quick pace: the winter ticks still to come before the year's work begins.
    pub quick_winter: u32,
}

impl Calendar {
    pub fn new(now: Moment, offsets: Offsets) -> Self {
        Self {
            at: now,
            behind_millis: 0,
            next_tick_at: now.plus(Pace::Real.tick_millis()),
            ticks: 0,
            offsets,
            pace: Pace::Real,
            winter: WinterHours::default(),
            winter_called: false,
            last_holiday: None,
            awake_until: None,
            paused: false,
            quick_winter: 0,
        }
    }

    pub fn restart(&mut self, pace: Pace) {
        let Self { winter, behind_millis, .. } = *self;
        *self = Self { pace, winter, behind_millis, ..Self::new(self.at, self.offsets.clone()) };
        self.next_tick_at = self.at.plus(pace.tick_millis());
    }

    pub fn call_winter(&mut self, is_called: bool) {
        self.winter_called = is_called;
        self.last_holiday = if is_called {
            Some(Holiday { from: self.at, to: None })
        } else {
            self.last_holiday.map(|holiday| Holiday { to: Some(self.at), ..holiday })
        };
    }

    /// Follows the clock towards `now` over time that has been lived already, with the timer held.
    ///
    /// A clock that goes back leaves the game ahead of it. A jump forward may then be its correction, so
    /// it uses that lead up before any of it counts. Time that is watched meanwhile is new, and is lived.
    pub fn pass_lived_time(&mut self, now: Moment) {
        let gap = now.millis_since(self.at);
        let is_watched = (0..=LONGEST_WATCHED_GAP).contains(&gap) && gap < self.behind_millis;
        let lived = if is_watched { 0 } else { gap.min(self.behind_millis) };
        self.carry_timer(self.at.plus(lived));
        self.awake_until = self.awake_until.map(|until| until.plus(lived));
        self.behind_millis = (self.behind_millis - lived).min(Moment::LONGEST_SPAN);
    }

    /// Whether the span up to `now` passes without the timer running.
    pub fn stands_still_until(&self, now: Moment) -> bool {
        self.paused || (self.pace == Pace::Quick && now.millis_since(self.at) > LONGEST_QUICK_GAP)
    }

    /// Moves the clock reading to `now`, with as much left on the timer as before.
    pub fn carry_timer(&mut self, now: Moment) {
        let gap = now.millis_since(self.at);
        self.next_tick_at = self.next_tick_at.plus(gap);
        self.at = now;
    }

    /// Passes over every tick up to `now`, keeping their phase, and returns how many there were.
    pub fn skip_to(&mut self, now: Moment) -> u32 {
        let step = self.pace.tick_millis();
        let due = (now.millis_since(self.next_tick_at).div_euclid(step) + 1).max(0);
        self.next_tick_at = self.next_tick_at.plus(due * step);
        due.try_into().unwrap_or(u32::MAX)
    }

    /// Takes the next tick of a village so many working ticks old: its instant, and whether it is winter's.
    pub fn take_tick(&mut self, working_ticks: u32) -> (Moment, bool) {
        let instant = self.next_tick_at;
        let is_winter = self.is_winter(instant);
        self.next_tick_at = instant.plus(self.pace.tick_millis());
        if is_winter {
            self.quick_winter = self.quick_winter.saturating_sub(1);
        } else {
            self.take_working_tick(working_ticks);
        }
        (instant, is_winter)
    }

    /// At the quick pace winter follows the year's last tick, even one that a spell ran.
    pub fn take_working_tick(&mut self, working_ticks: u32) {
        if self.pace == Pace::Quick && (working_ticks + 1).is_multiple_of(TICKS_A_YEAR) {
            self.quick_winter = QUICK_WINTER_TICKS;
        }
    }

    pub fn is_winter(&self, moment: Moment) -> bool {
        self.winter_called || self.is_night(moment)
    }

    fn is_night(&self, moment: Moment) -> bool {
        match self.pace {
            Pace::Quick => self.quick_winter > 0,
            Pace::Real => self.since_dusk(moment) < self.winter.millis() && Some(moment) >= self.awake_until,
        }
    }

    fn since_dusk(&self, moment: Moment) -> i64 {
        (self.offsets.local(moment) - i64::from(self.winter.start_minute) * MINUTE).rem_euclid(DAY)
    }

    /// When the night next begins or ends by the wall clock.
    pub fn next_turn(&self) -> Moment {
        // Winter's hours and every zone's offset are whole quarters of an hour.
        let quarter = 15 * MINUTE;
        let first = self.at.plus(quarter - self.at.millis().rem_euclid(quarter));
        let was_night = self.is_night(self.at);
        let turns = |&moment: &Moment| moment > self.at && self.is_night(moment) != was_night;
        let on_the_clock = (0..4 * 50).map(|quarters| first.plus(quarters * quarter)).find(turns);
        on_the_clock.into_iter().chain(self.awake_until.filter(turns)).min().unwrap_or(first)
    }

    /// Where staying up would put the start of winter; `None` if tonight's has been put off altogether.
    pub fn an_hour_later(&self) -> Option<Moment> {
        let start = if self.is_night(self.at) { self.at } else { self.next_turn() };
        self.awake_until.is_none_or(|until| until <= self.at || until >= start).then(|| start.plus(HOUR))
    }

    pub fn is_staying_up(&self) -> bool {
        !self.winter_called && self.awake_until > Some(self.at)
    }

    /// `None` once that is now or past, or no later than the night begins anyway.
    pub fn an_hour_earlier(&self) -> Option<Moment> {
        let puts_off =
            |&until: &Moment| until > self.at && self.since_dusk(until.plus(-1)) < self.winter.millis();
        self.awake_until.map(|until| until.plus(-HOUR)).filter(puts_off)
    }

    pub fn season(&self, working_ticks: u32) -> Season {
        let third = match self.pace {
            _ if self.is_winter(self.at) => return Season::Winter,
            Pace::Quick => i64::from(working_ticks % TICKS_A_YEAR * 3 / TICKS_A_YEAR),
            Pace::Real => {
                ((self.since_dusk(self.at) - self.winter.millis()) * 3).div_euclid(DAY - self.winter.millis())
            }
        };
        match third {
            0 => Season::Spring,
            1 => Season::Summer,
            _ => Season::Autumn,
        }
    }

    /// The local calendar day, counted from 1970.
    pub fn day(&self, moment: Moment) -> i32 {
        self.offsets.day(moment)
    }

    /// Whether a move to this zone puts the clock past a midnight, or across the date line.
    pub fn loses_a_day_to(&self, zone: &Offsets) -> bool {
        zone.day(self.at) > self.day(self.at) || zone.local(self.at) - self.offsets.local(self.at) > DAY / 2
    }

    /// Refuses a broken calendar, and fits any other to today's tuning.
    pub fn admit(&mut self) -> Result<(), Broken> {
        require(self.at.is_valid(), "calendar.at")?;
        require((0..=Moment::LONGEST_SPAN).contains(&self.behind_millis), "calendar.behind_millis")?;
        require(self.next_tick_at.is_valid() && self.next_tick_at > self.at, "calendar.next_tick_at")?;
        let is_tonight = |until: Moment| until.is_valid() && until.millis_since(self.at) <= 2 * DAY;
        require(self.awake_until.is_none_or(is_tonight), "calendar.awake_until")?;
        let is_dated = |holiday: Holiday| holiday.from.is_valid() && holiday.to.is_none_or(Moment::is_valid);
        require(self.last_holiday.is_none_or(is_dated), "calendar.last_holiday")?;
        require(self.offsets.is_valid(), "calendar.offsets")?;

        let (shortest, longest) = WinterHours::LENGTHS.into_inner();
        self.winter.hours = self.winter.hours.clamp(shortest, longest);
        require(self.winter.is_valid(), "calendar.winter")?;
        self.next_tick_at = self.next_tick_at.min(self.at.plus(self.pace.tick_millis()));
        self.quick_winter = self.quick_winter.min(QUICK_WINTER_TICKS);
        Ok(())
    }
}

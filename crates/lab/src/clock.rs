//! Between the calendar's instants and zones, and the game's moments and offsets.

use anyhow::{Context, Result};
use emberwire_core::game::{Game, Moment, Offsets};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

pub const MINUTE: i64 = 60_000;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

#[derive(Clone, clap::Args)]
pub struct Zone {
    /// The player's time zone, such as Europe/Berlin [default: UTC]
    #[arg(long, value_name = "ZONE", value_parser = TimeZone::get)]
    zone: Option<TimeZone>,
}

pub fn moment(timestamp: Timestamp) -> Moment {
    Moment::from_millis(timestamp.as_millisecond())
}

pub fn later(moment: Moment, millis: i64) -> Moment {
    Moment::from_millis(moment.millis() + millis)
}

impl Zone {
    pub const UTC: Self = Self { zone: None };

    /// `None` if the command line named no zone.
    pub fn given(&self) -> Option<&TimeZone> {
        self.zone.as_ref()
    }

    pub fn offsets(&self, now: Moment) -> Offsets {
        Offsets::sample(now, |moment| self.minutes_east(moment))
    }

    /// What opening the page at `now` does.
    pub fn wake(&self, game: &mut Game, now: Moment) {
        game.wake(now, &self.offsets(now));
    }

    /// Since midnight on the wall clock.
    pub fn millis_into_day(&self, moment: Moment) -> i64 {
        (moment.millis() + i64::from(self.minutes_east(moment)) * MINUTE).rem_euclid(DAY)
    }

    /// RFC 3339, with this zone's offset.
    pub fn show(&self, moment: Moment) -> Result<String> {
        let instant = Timestamp::from_millisecond(moment.millis())
            .context("the save's clock is beyond the calendar")?;
        let offset = self.offset(instant);
        Ok(if offset.is_zero() {
            instant.to_string()
        } else {
            instant.display_with_offset(offset).to_string()
        })
    }

    fn minutes_east(&self, moment: Moment) -> i32 {
        let instant = Timestamp::from_millisecond(moment.millis()).unwrap_or(Timestamp::MAX);
        self.offset(instant).seconds() / 60
    }

    fn offset(&self, instant: Timestamp) -> Offset {
        self.given().map_or(Offset::UTC, |zone| zone.to_offset(instant))
    }
}

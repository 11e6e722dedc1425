//! A TIME on the command line.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use emberwire_core::game::Moment;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::clock::{self, Zone};

/// What a [`Moment`] can hold, less the ten years that a bot may play on.
const YEARS: RangeInclusive<i16> = -5900..=9880;
const EXAMPLES: &str = "2027-03-01T09:00:00Z, or 2027-03-01T09:00 with --zone Europe/Berlin";

#[derive(Clone, Copy)]
pub enum Time {
    Instant(Timestamp),
    /// It has no offset, and so needs a zone. A date alone is its midnight.
    WallClock(DateTime),
}

impl FromStr for Time {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let instant = text.parse().or_else(|_| text.parse().map(|zoned: ZonedDateTime| zoned.timestamp()));
        let (time, year) = match (instant, text.parse::<DateTime>()) {
            (Ok(instant), _) => (Self::Instant(instant), TimeZone::UTC.to_datetime(instant).year()),
            // Read as a wall clock, a time would silently lose an unknown zone in brackets.
            (_, Ok(wall)) if !text.contains('[') => (Self::WallClock(wall), wall.year()),
            _ => bail!("write a real date up to the year {}, such as {EXAMPLES}", YEARS.end()),
        };
        ensure!(
            YEARS.contains(&year),
            "the game's clock runs from the year {} to {}",
            YEARS.start(),
            YEARS.end()
        );
        Ok(time)
    }
}

impl Time {
    /// `flag` is the option that gave it.
    pub fn moment(self, flag: &str, zone: &Zone) -> Result<Moment> {
        let wall = match self {
            Self::Instant(instant) => return Ok(clock::moment(instant)),
            Self::WallClock(wall) => wall,
        };
        let zone =
            zone.given().with_context(|| format!("{flag} needs an offset or a zone, such as {EXAMPLES}"))?;
        let instant = zone.to_ambiguous_timestamp(wall).unambiguous().ok().with_context(|| {
            format!(
                "{flag}: the clocks skip or repeat {wall} in that zone, so add its offset, such as +01:00"
            )
        })?;
        Ok(clock::moment(instant))
    }
}

//! Instants, and the UTC offsets that turn them into wall-clock time.

use serde::{Deserialize, Serialize};

pub(crate) const MINUTE: i64 = 60_000;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;

/// Milliseconds since 1970 began in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(i64);

impl Moment {
    /// About 8,000 years either way: any clock fits, and no sum of moments overflows.
    const FURTHEST: i64 = 250_000_000_000_000;
    /// In milliseconds, from one end of that to the other.
    pub(crate) const LONGEST_SPAN: i64 = 2 * Self::FURTHEST;

    pub fn from_millis(millis: i64) -> Self {
        Self(millis.clamp(-Self::FURTHEST, Self::FURTHEST))
    }

    pub fn millis(self) -> i64 {
        self.0
    }

    pub(crate) fn plus(self, millis: i64) -> Self {
        Self(self.0 + millis)
    }

    pub fn millis_since(self, earlier: Self) -> i64 {
        self.0 - earlier.0
    }

    pub(crate) fn is_valid(self) -> bool {
        self.0.unsigned_abs() <= 2 * Self::FURTHEST as u64
    }
}

/// Minutes east of UTC, now and at each coming change.
/// Saved, so that an absence is replayed in the zone that it began in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offsets {
    minutes: i32,
    changes: Vec<(Moment, i32)>,
}

impl Offsets {
    /// Longer than any village lasts alone.
    const WEEKS_AHEAD: i64 = 16;

    pub fn utc() -> Self {
        Self::default()
    }

    /// Finds the coming changes by asking `minutes_east` once a week, then narrowing down to the minute.
    pub fn sample(now: Moment, minutes_east: impl Fn(Moment) -> i32) -> Self {
        let at_minute = |minute: i64| minutes_east(Moment(minute * MINUTE)).clamp(-24 * 60, 24 * 60);
        let (first, week) = (now.0.div_euclid(MINUTE), 7 * DAY / MINUTE);
        let mut offsets = Self { minutes: at_minute(first), changes: Vec::new() };
        let mut current = offsets.minutes;
        for start in (0..Self::WEEKS_AHEAD).map(|weeks| first + weeks * week) {
            let (mut before, mut after) = (start, start + week);
            if at_minute(after) != current {
                while after - before > 1 {
                    let middle = before.midpoint(after);
                    *(if at_minute(middle) == current { &mut before } else { &mut after }) = middle;
                }
                current = at_minute(after);
                offsets.changes.push((Moment(after * MINUTE), current));
            }
        }
        offsets
    }

    /// Milliseconds since 1970 began on the wall clock.
    pub(crate) fn local(&self, moment: Moment) -> i64 {
        let change = self.changes.iter().rfind(|change| change.0 <= moment);
        moment.0 + i64::from(change.map_or(self.minutes, |change| change.1)) * MINUTE
    }

    pub(crate) fn day(&self, moment: Moment) -> i32 {
        self.local(moment).div_euclid(DAY) as i32
    }

    pub(crate) fn is_valid(&self) -> bool {
        let minutes = self.changes.iter().map(|change| change.1).chain([self.minutes]);
        self.changes.len() as i64 <= Self::WEEKS_AHEAD
            && minutes.into_iter().all(|each| each.unsigned_abs() <= 24 * 60)
    }
}

//! The wall clock, the time zone and chance: all that the rules may not find out for themselves.

use emberwire_core::game::{Moment, Offsets};
use js_sys::{Date, Math};

const RESAMPLE_MILLIS: i64 = 3_600_000;

/// Not `performance.now()`, which stands still while a phone sleeps.
pub fn now() -> Moment {
    Moment::from_millis(Date::now() as i64)
}

pub fn random_seed() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}

pub(super) fn to_date(moment: Moment) -> Date {
    Date::new(&(moment.millis() as f64).into())
}

fn minutes_east(moment: Moment) -> i32 {
    -to_date(moment).get_timezone_offset() as i32
}

/// The device's UTC offsets, which are too dear to sample every second.
pub(super) struct Zone {
    offsets: Offsets,
    sampled_at: Moment,
    minutes_east: i32,
}

impl Zone {
    pub(super) fn sample(now: Moment) -> Zone {
        Zone { offsets: Offsets::sample(now, minutes_east), sampled_at: now, minutes_east: minutes_east(now) }
    }

    pub(super) fn latest(&self) -> &Offsets {
        &self.offsets
    }

    pub(super) fn offsets(&mut self, now: Moment) -> &Offsets {
        let is_old = now.millis_since(self.sampled_at).abs() > RESAMPLE_MILLIS;
        if is_old || minutes_east(now) != self.minutes_east {
            *self = Zone::sample(now);
        }
        &self.offsets
    }
}

//! A winter tick: a little is eaten and burned, people rest, and nothing else changes.

use crate::village::content::*;
use crate::village::{Conditions, Event, Village};

/// Winter uses one part in this many of the usual.
const THRIFT: u32 = 4;
/// Ticks of average use that winter always leaves in a store.
const RESERVE_TICKS: u32 = 8;
/// Working ticks that earn one tick of winter: a year earns one eight-hour night.
const WORK_FOR_A_TICK: u32 = 2;
/// Fatigue shed in a winter tick: a year's night takes a full measure of it.
const SLEEP: i32 = EXHAUSTED / (TICKS_A_YEAR / WORK_FOR_A_TICK) as i32;

impl Village {
    pub(super) fn earn_winter(&mut self) {
        self.winter_owed = (self.winter_owed + 1).min(TICKS_A_YEAR);
    }

    /// Whether more winter would change nothing at all.
    pub(crate) fn is_dormant(&self) -> bool {
        self.winter_owed < WORK_FOR_A_TICK
    }

    pub(super) fn overwinter(&mut self, events: &mut Vec<Event>) {
        if self.is_dormant() {
            return;
        }
        self.winter_owed -= WORK_FOR_A_TICK;
        let now = Conditions::of(self);
        self.throw_switches(true, &now, events);
        for good in [Good::Food, Good::Wood] {
            let usual = self.average_use(good, &now);
            let spare = self.stores[good] - usual.times(RESERVE_TICKS);
            self.stores[good] -= usual.share(1, THRIFT).min(spare);
        }
        // Rest carries on past zero. So many short winters give no more than one long one, and breaks stay apart.
        for villager in &mut self.people.roll {
            villager.fatigue = (villager.fatigue - SLEEP).max(-2 * EXHAUSTED);
            villager.resting &= villager.fatigue > 0;
        }
    }
}

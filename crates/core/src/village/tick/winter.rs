//! A winter tick: a little is eaten and burned, people rest, and nothing else changes.

use super::rest_rate;
use crate::village::content::*;
use crate::village::{Conditions, Village};

/// Winter uses one part in this many of the usual, and rests likewise.
const THRIFT: u32 = 4;
/// Ticks of average use that winter always leaves in a store.
const RESERVE_TICKS: u32 = 8;
/// Working ticks that earn one tick of winter: a year earns one eight-hour night.
const WORK_FOR_A_TICK: u32 = 2;

impl Village {
    pub(super) fn earn_winter(&mut self) {
        self.winter_owed = (self.winter_owed + 1).min(TICKS_A_YEAR);
    }

    /// Whether more winter would change nothing at all.
    pub(crate) fn is_dormant(&self) -> bool {
        self.winter_owed < WORK_FOR_A_TICK
    }

    pub(super) fn overwinter(&mut self) {
        if self.is_dormant() {
            return;
        }
        self.winter_owed -= WORK_FOR_A_TICK;
        let now = Conditions::of(self);
        for good in [Good::Food, Good::Wood] {
            let usual = self.average_use(good, &now);
            let spare = self.stores[good] - usual.times(RESERVE_TICKS);
            self.stores[good] -= usual.share(1, THRIFT).min(spare);
        }
        let rest = (rest_rate(&now) / THRIFT) as i32;
        for villager in &mut self.people.roll {
            if villager.fatigue - rest <= villager.rested_fatigue() {
                villager.refresh();
            } else {
                villager.fatigue -= rest;
            }
        }
    }
}

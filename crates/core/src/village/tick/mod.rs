//! The one tick that serves live play, replay and the forecast. It is linear in villagers plus buildings.

mod buildings;
mod fate;
mod gods;
mod market;
mod people;
mod stores;
mod winter;

use enum_map::EnumMap;

pub(super) use people::rest_rate;
pub(super) use stores::SPOILAGE_SCALE;

use super::validate::OLDEST_TICK;
use super::{Amount, Conditions, Event, Good, Grievance, Village};

/// The account of one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    /// By buildings. Only this can be wasted.
    pub(super) made: EnumMap<Good, Amount>,
    pub(super) wasted: EnumMap<Good, Amount>,
    /// Percent of each need that went unmet.
    pub(super) unmet: EnumMap<Good, u32>,
    pub(super) grievances: EnumMap<Grievance, Amount>,
    pub(super) eased: Amount,
}

impl Ledger {
    pub fn wasted(&self, good: Good) -> Amount {
        self.wasted[good]
    }

    /// Points of discontent.
    pub fn grievance(&self, grievance: Grievance) -> Amount {
        self.grievances[grievance]
    }

    pub fn rise(&self) -> Amount {
        self.grievances.values().copied().sum()
    }

    pub fn eased(&self) -> Amount {
        self.eased
    }
}

impl Village {
    pub(crate) fn tick(&mut self, is_winter: bool, events: &mut Vec<Event>) -> Ledger {
        let mut ledger = Ledger::default();
        if !self.is_alive() {
            return ledger;
        }
        if is_winter {
            self.overwinter();
            return ledger;
        }
        let first_event = events.len();
        let now = Conditions::of(self);
        self.live_villagers(&now, &mut ledger, events);
        self.run_buildings(&now, &mut ledger, events);
        self.reckon_stores(&now, &mut ledger, events);
        self.weigh_grievances(&now, &mut ledger, events);
        self.working_ticks = (self.working_ticks + 1).min(OLDEST_TICK);
        if self.is_alive() {
            let weighed = self.temper.discontent;
            self.turn_gods(&now, events);
            let effect_ended = self.end_passing_effects();
            self.turn_fate(&now, events);
            self.turn_market(&now, events);
            self.earn_winter();
            self.limit_rise(weighed, &mut ledger);
            if effect_ended {
                self.settle();
            }
        }
        self.extend_trail(&ledger, &events[first_event..]);
        ledger
    }
}

/// Notes whether a trouble is present, and says whether it has just begun.
fn begins<T: PartialEq>(troubles: &mut Vec<T>, trouble: T, is_present: bool) -> bool {
    let was_present = troubles.contains(&trouble);
    if was_present && !is_present {
        troubles.retain(|other| *other != trouble);
    } else if is_present && !was_present {
        troubles.push(trouble);
    }
    is_present && !was_present
}

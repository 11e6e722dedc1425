//! The one tick that serves live play, replay and the forecast. It is linear in villagers plus buildings.

mod buildings;
mod fate;
mod gods;
mod market;
mod people;
mod stores;
mod winter;

pub(super) use people::rest_rate;
pub(super) use stores::SPOILAGE_SCALE;

use super::validate::OLDEST_TICK;
use super::{Conditions, Event, Flow, Ledger, Village};

impl Village {
    pub(crate) fn tick(&mut self, is_winter: bool, events: &mut Vec<Event>) -> Ledger {
        let mut ledger = Ledger::open(self.stores);
        if !self.is_alive() {
            return ledger;
        }
        let first_event = events.len();
        if is_winter {
            self.overwinter(events);
            ledger.enter_as(&self.stores, Flow::ToVillage);
            return ledger;
        }
        let (mut now, trial) = (Conditions::of(self), self.trial());
        if self.throw_switches(false, &now, events) {
            now = Conditions::of(self);
        }
        self.live_villagers(&now, &mut ledger, events);
        self.run_buildings(&now, &mut ledger, events);
        self.reckon_stores(&now, &mut ledger, events);
        self.weigh_grievances(&now, &mut ledger, events);
        self.chronicle_notables(first_event, events);
        end_with_death(&mut events[first_event..]);
        self.working_ticks = (self.working_ticks + 1).min(OLDEST_TICK);
        if self.is_alive() {
            let weighed = self.temper.discontent;
            self.turn_gods(&now, &mut ledger, events);
            let effect_ended = self.end_passing_effects();
            self.turn_trials(trial, &now, events);
            self.keep_vigil(events);
            self.turn_fate(&now, events);
            ledger.enter(&self.stores, Flow::FromFortune, Flow::ToMisfortune);
            self.turn_market(&now, &mut ledger, events);
            self.earn_winter();
            self.limit_rise(weighed, &mut ledger);
            // `now` is out of date only if something ended or happened.
            _ = if effect_ended || events.len() > first_event { self.settle() } else { self.spill(&now) };
            ledger.enter_as(&self.stores, Flow::ToOverflow);
        }
        self.extend_trail(&ledger, &events[first_event..]);
        ledger
    }
}

/// The last notables part as the village dies, and nothing may be told after that.
fn end_with_death(events: &mut [Event]) {
    if let Some(death) = events.iter().position(|&event| event == Event::Died) {
        events[death..].rotate_left(1);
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

//! Phase 4: favour follows how the village lives, and the gods bless, demand and punish.

use crate::village::content::*;
use crate::village::{Amount, Conditions, Deed, Demand, Event, Flow, Ledger, Occasion, Village};

impl Village {
    pub(super) fn turn_gods(&mut self, now: &Conditions, ledger: &mut Ledger, events: &mut Vec<Event>) {
        self.receive(Good::Blessings, self.grace(now));
        ledger.enter_as(&self.stores, Flow::FromGods);
        if let Some(index) = self.temple.demands.iter().position(|demand| demand.due <= self.working_ticks) {
            let god = self.temple.demands.remove(index).god;
            self.shift_favour(god, DEMAND_MISSED_FAVOUR);
            events.push(Event::DemandMissed(god));
        }
        for god in God::all() {
            let was_pleased = self.is_pleased(god);
            self.temple.favour[god] = self.drifted_favour(god, now);
            if self.is_pleased(god) && !was_pleased {
                events.push(Event::Pleased(god));
            } else if self.favour(god) <= WRATHFUL {
                self.unleash_wrath(god, events);
            }
        }
        if self.working_ticks >= self.temple.next_demand {
            self.make_demand(now, events);
        }
    }

    /// Wrath clears the debt: favour starts again from nothing.
    fn unleash_wrath(&mut self, god: God, events: &mut Vec<Event>) {
        self.temple.favour[god] = 0;
        self.record(Deed::Wraths, 1);
        events.push(Event::Wrath(god));
        for &outcome in god.row().wrath {
            self.bring_about(outcome, Occasion::Wrath(god), 100, events);
        }
    }

    fn make_demand(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        let temple = &mut self.temple;
        temple.next_demand = self.working_ticks + temple.random.between(DEMAND_GAP.0, DEMAND_GAP.1);
        let silent = God::all().filter(|&god| temple.demands.iter().all(|demand| demand.god != god));
        let Some(god) = temple.random.pick(silent) else { return };
        let [staple, finer] = god.row().wants;
        let good = if temple.random.below(2) == 0 && self.needs(finer) { finer } else { staple };
        let worth = Amount::whole(DEMAND_WORTH).percent(self.stature(now));
        let units = good.equal_to(worth, Good::Gold).min(now.room(good).percent(75)).units().max(1);
        self.temple.demands.push(Demand { god, good, units, due: self.working_ticks + DEMAND_TICKS });
        events.push(Event::Demanded(god));
    }
}

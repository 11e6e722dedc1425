//! Phase 3: needs are met from the stores, and what is lacking or wasted becomes a grievance.

use super::{Ledger, begins};
use crate::village::content::*;
use crate::village::{Amount, Conditions, Event, Flow, Grievance, Ground, MOST_WASTE, Occasion, Village};

pub(in crate::village) const SPOILAGE_SCALE: u32 = 10_000;
/// Percent of a need's sting that the slightest lack of it has.
const LEAST_STING: u32 = 20;

impl Village {
    /// A tick's use of a good, meals apart.
    pub(in crate::village) fn upkeep(&self, good: Good, now: &Conditions) -> Amount {
        let Some(need) = good.row().need.as_ref().filter(|_| self.needs(good)) else { return Amount::ZERO };
        let levels: u32 =
            self.sites.values().filter(|site| site.is_open()).map(|site| u32::from(site.level)).sum();
        let burning = if good == Good::Wood { self.hearths_burning() } else { 100 };
        let base = need.each_villager.times(self.population()).percent(burning)
            + need.each_building_level.times(levels * self.sprawl);
        now.scaled(need.used, base.percent(now.hardship))
    }

    /// Percent of the usual. A cottage on the current burns nothing, and one by the Fen's water has peat.
    fn hearths_burning(&self) -> u32 {
        let site = self.sites[Building::Cottages];
        let all = site.plots.count();
        let warmed = match site.supply {
            _ if (site.is_old_copper || self.is_aglow()) && site.is_open() => all,
            Some(supply) => supply.plots.into(),
            None => 0,
        };
        let by_water = site.plots & self.valley.plots_of(Ground::Water).neighbours();
        let with_peat = if self.land == Land::Fen { by_water.count().min(all - warmed) } else { 0 };
        100 - (100 * warmed + PEAT * with_peat).checked_div(all).unwrap_or(0)
    }

    pub(super) fn reckon_stores(&mut self, now: &Conditions, ledger: &mut Ledger, events: &mut Vec<Event>) {
        let spoiled = now.scaled(Stat::Spoilage, self.stores[Good::Food].share(SPOILAGE, SPOILAGE_SCALE));
        self.stores[Good::Food] -= spoiled;
        ledger.enter_as(&self.stores, Flow::ToSpoilage);
        for good in Good::wares() {
            self.meet_need(good, now, ledger, events);
        }
        ledger.enter_as(&self.stores, Flow::ToVillage);
        self.throw_out_surplus(now, ledger, events);
        ledger.enter(&self.stores, Flow::FromFortune, Flow::ToOverflow);
        if self.is_in_dread(now) {
            ledger.grievances[Grievance::Fear] += DREAD;
        }
        for passing in self.fate.passing.iter().filter(|passing| passing.stat == Stat::Unrest) {
            let grievance = match passing.occasion {
                Occasion::Omen(_) if self.has_gift(Gift::Searchlight) => continue,
                Occasion::Omen(_) => Grievance::Fear,
                Occasion::Wrath(_) => Grievance::Wrath,
                _ => Grievance::Resentment,
            };
            ledger.grievances[grievance] += Amount(passing.change.max(0) as u32);
        }
    }

    fn meet_need(&mut self, good: Good, now: &Conditions, ledger: &mut Ledger, events: &mut Vec<Event>) {
        let Some(need) = &good.row().need else { return };
        let wanted = self.upkeep(good, now);
        let missing = wanted - self.stores[good].take(wanted);
        if !missing.is_zero() {
            ledger.unmet[good] = missing.share(100, wanted.0).0.max(1);
        }
        let unmet = ledger.unmet[good];
        if unmet > 0 {
            ledger.grievances[need.grievance] +=
                need.sting.percent(LEAST_STING + (100 - LEAST_STING) * unmet / 100);
        }
        if begins(&mut self.temper.lacking, good, unmet > 0) {
            events.push(Event::RanOut(good));
        }
    }

    fn throw_out_surplus(&mut self, now: &Conditions, ledger: &mut Ledger, events: &mut Vec<Event>) {
        let (mut made, mut wasted) = (Amount::ZERO, Amount::ZERO);
        for good in Good::all() {
            let surplus = self.stores[good] - now.room(good);
            self.stores[good] -= surplus;
            if good.is_ware() {
                ledger.wasted[good] = surplus.min(ledger.made[good]);
                made += Good::Gold.equal_to(ledger.made[good], good);
                wasted += Good::Gold.equal_to(ledger.wasted[good], good);
                if begins(&mut self.temper.overflowing, good, !ledger.wasted[good].is_zero()) {
                    events.push(Event::Overflowed(good));
                }
            }
        }
        if !wasted.is_zero() {
            let upset = MOST_WASTE.share(wasted.0, made.0).max(Amount(2));
            ledger.grievances[Grievance::Waste] = now.scaled(Stat::WasteGrievance, upset);
            for (stat, good) in [(Stat::WasteToGold, Good::Gold), (Stat::WasteToBlessings, Good::Blessings)] {
                self.receive(good, good.equal_to(wasted.percent(now.sum(stat)), Good::Gold));
            }
        }
    }
}

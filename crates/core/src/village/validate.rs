//! What a loaded village must meet. The rules index and add on the strength of this.

use super::content::*;
use super::discontent::{BOILING, LONGEST_TRAIL};
use super::market::{DEEPEST, DRIFTS, HISTORY_POINTS, Order};
use super::{Conditions, MOST_VILLAGERS, Village};
use crate::soundness::{Broken, drop_repeats, keep_last, require};

/// Far beyond any life, and far enough below `u32::MAX` that deadlines can be added to it.
pub(crate) const OLDEST_TICK: u32 = 1 << 30;
/// For lists that play keeps short without a stated limit.
const LONGEST_LIST: usize = 200;
const MOST_RECRUITS: usize = 8;
/// Hundredths of a point.
const MOST_FAVOUR: i32 = 10_000;

fn is_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

impl Village {
    /// Refuses a broken village, and fits any other to today's tuning.
    pub(crate) fn admit(&mut self) -> Result<(), Broken> {
        self.shorten_lists();
        self.check_soundness()?;
        self.fit_people();
        self.fit_works();
        self.fit_valley()?;
        self.fit_notables();
        self.fit_tales()?;
        self.part_with_the_gone(None, &mut Vec::new());
        self.fit_temple();
        self.fit_to_buildings();
        self.fit_market();
        Ok(())
    }

    #[cfg(test)]
    pub(crate) fn is_valid(&self) -> bool {
        let mut admitted = self.clone();
        admitted.admit().is_ok() && admitted == *self
    }

    fn shorten_lists(&mut self) {
        let Self { perks, relics, trials, temper, temple, market, fate, .. } = self;
        drop_repeats(perks);
        drop_repeats(relics);
        trials.fit();
        drop_repeats(&mut temper.lacking);
        drop_repeats(&mut temper.overflowing);
        drop_repeats(&mut temper.empty);
        keep_last(&mut temper.trail, LONGEST_TRAIL);
        temple.demands.truncate(LONGEST_LIST);
        temple.cast_this_year.truncate(LONGEST_LIST);
        market.recruits.truncate(MOST_RECRUITS);
        market.lots.truncate(LONGEST_LIST);
        market.orders.truncate(LONGEST_LIST);
        market.stalls.values_mut().for_each(|stall| keep_last(&mut stall.history, HISTORY_POINTS));
        fate.omens.truncate(LONGEST_LIST);
        fate.passing.truncate(LONGEST_LIST);
    }

    fn check_soundness(&self) -> Result<(), Broken> {
        let Self { people, market, fate, .. } = self;
        require(self.population() <= MOST_VILLAGERS, "village.people.roll")?;
        let everyone = || people.roll.iter().chain(&market.recruits);
        let ids: Vec<_> = everyone().map(|villager| villager.id).collect();
        require(is_distinct(&ids), "village.people.roll.id")?;
        require(ids.iter().all(|id| id.0 < people.next_id), "village.people.next_id")?;
        let is_in_range = everyone().all(|villager| villager.fatigue.unsigned_abs() < 1 << 24);
        require(is_in_range, "village.people.roll.fatigue")?;
        require((1..=MOST_VILLAGERS).contains(&self.sprawl), "village.sprawl")?;
        require(self.working_ticks <= OLDEST_TICK, "village.working_ticks")?;

        let queued: Vec<Building> = self.queue.iter().map(|project| project.building).collect();
        require(is_distinct(&queued), "village.queue")?;
        let is_traded = market.lots.iter().all(|lot| lot.good.is_ware() && lot.units <= DEEPEST);
        require(is_traded, "village.market.lots")?;
        let is_possible = |order: &Order| match *order {
            Order::SellAbove(good, level) | Order::BuyBelow(good, level) => good.is_ware() && level <= 100,
            Order::FillPosts => true,
        };
        require(market.orders.iter().all(is_possible), "village.market.orders")?;

        require(is_distinct(&[fate.boons.as_slice(), &fate.offer].concat()), "village.fate.boons")?;
        require(fate.offer.is_empty() || fate.boons_owed > 0, "village.fate.offer")?;
        require(fate.omens.iter().all(|coming| coming.prepared <= 100), "village.fate.omens")?;
        let is_in_range = fate.passing.iter().all(|passing| passing.change.unsigned_abs() <= 1_000_000);
        require(is_in_range, "village.fate.passing")
    }

    fn fit_people(&mut self) {
        for villager in self.people.roll.iter_mut().chain(&mut self.market.recruits) {
            villager.skill = villager.skill.min(FULL_SKILL);
        }
        self.people.arrival = self.people.arrival.min(100 * ARRIVAL_TICKS);
        self.winter_owed = self.winter_owed.min(TICKS_A_YEAR);
        self.temper.discontent = self.temper.discontent.min(BOILING);
    }

    fn fit_works(&mut self) {
        for (building, site) in &mut self.sites {
            site.level = site.level.min(building.top_level());
            site.wires = site.wires.min(WIRE_DRAW.len() as u8 - 1);
        }
        let mut queue = std::mem::take(&mut self.queue);
        queue.retain(|project| self.sites[project.building].level < project.building.top_level());
        for project in &mut queue {
            project.effort = project.effort.min(self.labour(project.building) - 1);
        }
        self.queue = queue;
    }

    fn fit_valley(&mut self) -> Result<(), Broken> {
        if !self.valley.is_laid() {
            self.resettle();
        }
        self.check_valley()?;
        self.check_wires()?;
        self.house_buildings();
        Ok(())
    }

    fn fit_temple(&mut self) {
        for favour in self.temple.favour.values_mut() {
            *favour = (*favour).clamp(-MOST_FAVOUR, MOST_FAVOUR);
        }
        for rank in self.temple.ranks.values_mut() {
            *rank = (*rank).min(UPGRADE_RANKS);
        }
    }

    /// Wires, crews and stores.
    fn fit_to_buildings(&mut self) {
        self.set_amperage(self.amperage);
        // A crew that has just shrunk may have been making room.
        self.settle();
    }

    fn fit_market(&mut self) {
        let now = Conditions::of(self);
        for good in Good::all() {
            let stall = &mut self.market.stalls[good];
            stall.drift = stall.drift.clamp(*DRIFTS.start(), *DRIFTS.end());
            self.market.stalls[good].pressure =
                if good.is_ware() { self.quote(good, &now).fitted_pressure() } else { 0 };
        }
    }
}

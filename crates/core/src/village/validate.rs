//! The invariants that a loaded village must meet. The rules index and add on the strength of these.

use super::content::*;
use super::market::{DEEPEST, Order};
use super::{Amount, Conditions, MOST_VILLAGERS, Village, Villager};

/// Far beyond any life, and far enough below `u32::MAX` that deadlines can be added to it.
pub(crate) const OLDEST_TICK: u32 = 1 << 30;

fn distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

impl Village {
    pub(crate) fn is_valid(&self) -> bool {
        self.is_in_range() && self.fits_its_buildings()
    }

    fn is_in_range(&self) -> bool {
        let is_sound = |villager: &Villager| {
            villager.id.0 < self.people.next_id
                && villager.skill <= FULL_SKILL
                && villager.fatigue.unsigned_abs() < 1 << 24
        };
        let everyone = || self.people.roll.iter().chain(&self.market.recruits);
        let queued: Vec<Building> = self.queue.iter().map(|project| project.building).collect();
        self.population() <= MOST_VILLAGERS
            && self.market.recruits.len() <= 8
            && everyone().all(is_sound)
            && distinct(&everyone().map(|villager| villager.id).collect::<Vec<_>>())
            && (1..=MOST_VILLAGERS).contains(&self.sprawl)
            && self.working_ticks <= OLDEST_TICK
            && self.winter_owed <= TICKS_A_YEAR
            && self.people.arrival <= 100 * ARRIVAL_TICKS
            && self.temper.discontent <= Amount::whole(100)
            && distinct(&self.perks)
            && distinct(&self.temper.lacking)
            && distinct(&queued)
            && self.sites.iter().all(|(building, site)| {
                site.level <= building.top_level() && usize::from(site.wires) < WIRE_DRAW.len()
            })
            && self.queue.iter().all(|project| {
                self.sites[project.building].level < project.building.top_level()
                    && project.effort < self.labour(project.building)
            })
            && self.temple.favour.values().all(|favour| favour.unsigned_abs() <= 10_000)
            && self.temple.ranks.values().all(|&rank| rank <= UPGRADE_RANKS)
            && self.market_is_in_range()
            && self.fate_is_in_range()
    }

    fn market_is_in_range(&self) -> bool {
        let market = &self.market;
        market
            .stalls
            .values()
            .all(|stall| (-900..=3000).contains(&stall.drift) && stall.pressure.unsigned_abs() <= 2 * DEEPEST)
            && market.lots.iter().all(|lot| lot.good.is_ware() && lot.units <= DEEPEST)
            && market.orders.iter().all(|order| match *order {
                Order::SellAbove(good, level) | Order::BuyBelow(good, level) => {
                    good.is_ware() && level <= 100
                }
                Order::FillPosts => true,
            })
    }

    fn fate_is_in_range(&self) -> bool {
        let fate = &self.fate;
        distinct(&[fate.boons.as_slice(), &fate.offer].concat())
            && (fate.offer.is_empty() || fate.boons_owed > 0)
            && fate.omens.iter().all(|coming| coming.prepared <= 100)
            && fate.passing.iter().all(|passing| passing.change.unsigned_abs() <= 1_000_000)
    }

    fn fits_its_buildings(&self) -> bool {
        let now = Conditions::of(self);
        self.draw() <= self.amperage
            && Good::all().all(|good| self.stores[good] <= now.room(good))
            && Post::all().all(|post| now.crews[post].heads <= self.posts(post, &now))
            && Good::wares().all(|good| self.quote(good, &now).is_sound())
    }
}

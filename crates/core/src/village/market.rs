//! Prices, caravans, recruits and standing orders.
//!
//! A unit's price depends only on how many have been bought before it, and buying always costs more than selling
//! brings. So whatever order trades come in, a loop of them loses.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::amount::saturate;
use super::content::*;
use super::random::Stream;
use super::{Amount, Conditions, Event, Survey, Village, Villager};
use crate::table::sparse;

/// Gold's worth of buying that doubles a price, at 100% hardship.
const DEPTH_GOLD: u32 = 2200;
/// The market deepens with hardship up to this percent. If it kept pace for ever, gold would put off any death.
const DEEPEST_AT_HARDSHIP: u32 = 800;
pub(super) const DEEPEST: u32 = 1_000_000;
/// Hundredths of a percent between the middle price and each of buying and selling.
const SPREAD: u32 = 1300;
/// Thousandths above a good's worth that its price can drift to.
pub(super) const DRIFTS: std::ops::RangeInclusive<i32> = -450..=900;
/// Ticks between the points of a price's history, which covers a year.
pub(super) const HISTORY_EVERY: u32 = 4;
pub(super) const HISTORY_POINTS: usize = (TICKS_A_YEAR / HISTORY_EVERY) as usize;
pub(super) const CARAVAN_STAY: u32 = 40;
pub(super) const CARAVAN_GAP: (u32, u32) = (64, 100);
/// Gold's worth in each lot, for a village of ten at 100% hardship.
const LOT_GOLD: u32 = 70;
/// Gold's worth that a standing order may trade in a tick, for the same village.
const ORDER_GOLD: u32 = 5;
/// Gold that no standing order spends, for the same village.
const ORDER_RESERVE: u32 = 15;
/// Working ticks.
pub(super) const RECRUITS_EVERY: u32 = 32;
/// Percent of a recruit's price that sending someone away brings.
const DISMISSAL_FEE: u32 = 40;
pub(crate) const DISMISSAL_DISCONTENT: u32 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Market {
    #[serde(with = "sparse")]
    pub stalls: EnumMap<Good, Stall>,
    pub lots: Vec<Lot>,
    pub caravan_leaves: u32,
    pub next_caravan: u32,
    pub recruits: Vec<Villager>,
    pub orders: Vec<Order>,
    pub random: Stream,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stall {
    /// Thousandths above the good's worth.
    pub drift: i32,
    /// Units bought less units sold, fading with time.
    pub pressure: i32,
    /// Middle prices, oldest first.
    pub history: Vec<u32>,
}

/// Goods that a caravan sells or wants, at one price for the whole lot and with no spread.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    pub(super) good: Good,
    pub(super) for_sale: bool,
    pub(super) units: u32,
    pub(super) each: Amount,
}

impl Lot {
    pub fn good(self) -> Good {
        self.good
    }

    pub fn is_for_sale(self) -> bool {
        self.for_sale
    }

    pub fn units(self) -> u32 {
        self.units
    }

    pub fn each(self) -> Amount {
        self.each
    }

    /// Whole gold, rounded in the caravan's favour.
    pub fn gold(self, units: u32) -> u32 {
        let hundredths = u64::from(self.each.0) * u64::from(units);
        saturate(if self.for_sale { hundredths.div_ceil(100) } else { hundredths / 100 })
    }
}

/// Something that the village does by itself inside the tick. Levels are in percent of the store.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    SellAbove(Good, u8),
    BuyBelow(Good, u8),
    FillPosts,
}

impl Order {
    /// Whether setting one replaces the other.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::SellAbove(one, _), Self::SellAbove(two, _))
            | (Self::BuyBelow(one, _), Self::BuyBelow(two, _)) => one == two,
            _ => self == other,
        }
    }
}

/// What a barter fetches.
pub(super) struct Barter {
    pub units: u32,
    /// Gold for what is left over, so that barter is never worse than selling and buying.
    pub change: u32,
}

/// One good's price curve at one instant.
#[derive(Clone, Copy)]
pub(super) struct Quote {
    base: i64,
    depth: i64,
    pressure: i64,
    spread: i64,
}

impl Quote {
    /// Bartering meets in the middle of the spread.
    pub fn for_barter(self) -> Self {
        Self { spread: self.spread / 2, ..self }
    }

    pub fn middle(self) -> Amount {
        Amount((self.base * (self.depth + self.pressure) / self.depth).max(1) as u32)
    }

    /// The nearest pressure at which the curve has a price.
    pub fn fitted_pressure(self) -> i32 {
        self.pressure.clamp(1 - self.depth, 2 * self.depth) as i32
    }

    pub fn on_sale(self) -> u32 {
        (2 * self.depth - self.pressure).max(0) as u32
    }

    pub fn wanted(self) -> u32 {
        (self.depth * 7 / 10 + self.pressure).max(0) as u32
    }

    /// Hundredths of gold under the curve for `units`, from `pressure` up.
    fn area(self, pressure: i64, units: i64) -> i64 {
        self.base * units * (2 * (self.depth + pressure) + units) / (2 * self.depth)
    }

    pub fn ask(self, units: u32) -> Amount {
        let area = self.area(self.pressure, units.min(self.on_sale()).into());
        Amount(saturate((area + area * self.spread / 10_000 + 2) as u64))
    }

    pub fn bid(self, units: u32) -> Amount {
        let units = i64::from(units.min(self.wanted()));
        let area = self.area(self.pressure - units, units);
        Amount(saturate((area - area * self.spread / 10_000) as u64))
    }

    /// The most units, up to `limit`, that this much gold buys.
    pub fn affordable(self, gold: Amount, limit: u32) -> u32 {
        let (mut can, mut cannot) = (0, limit.min(self.on_sale()) + 1);
        while cannot - can > 1 {
            let trial = can.midpoint(cannot);
            *(if self.ask(trial) <= gold { &mut can } else { &mut cannot }) = trial;
        }
        can
    }
}

impl Village {
    pub fn lots(&self) -> &[Lot] {
        &self.market.lots
    }

    /// The working tick at which the caravan goes.
    pub fn caravan_leaves(&self) -> u32 {
        self.market.caravan_leaves
    }

    pub fn recruits(&self) -> &[Villager] {
        &self.market.recruits
    }

    /// The working tick at which these recruits go, and others come.
    pub fn recruits_leave(&self) -> u32 {
        (self.working_ticks + 1).next_multiple_of(RECRUITS_EVERY)
    }

    pub fn orders(&self) -> &[Order] {
        &self.market.orders
    }

    /// Middle prices in hundredths over the last year, oldest first.
    pub fn price_history(&self, good: Good) -> &[u32] {
        &self.market.stalls[good].history
    }

    pub(super) fn quote(&self, good: Good, now: &Conditions) -> Quote {
        let (stall, worth) = (&self.market.stalls[good], good.row().worth);
        let growth = now.hardship.min(DEEPEST_AT_HARDSHIP) / 2 + 50;
        let depth = good.equal_to(Amount(DEPTH_GOLD * self.sprawl), Good::Gold).percent(growth);
        Quote {
            base: i64::from(worth.0) * i64::from(1000 + stall.drift) / 1000,
            depth: depth.0.clamp(1, DEEPEST).into(),
            pressure: stall.pressure.into(),
            spread: now.scale(Stat::Spread, SPREAD).clamp(200, 6000).into(),
        }
    }

    /// Moves the price for `bought` units, which are negative for a sale.
    pub(super) fn press(&mut self, good: Good, bought: i32, now: &Conditions) {
        self.market.stalls[good].pressure += bought;
        // A caravan follows the market only against the player, or the two could be played off each other.
        let middle = self.quote(good, now).middle();
        for lot in self.market.lots.iter_mut().filter(|lot| lot.good == good) {
            lot.each = if lot.for_sale { lot.each.max(middle + Amount(1)) } else { lot.each.min(middle) };
        }
    }

    pub(super) fn reprice_lots(&mut self, now: &Conditions) {
        for index in 0..self.market.lots.len() {
            let lot = self.market.lots[index];
            let quote = self.quote(lot.good, now);
            // A price that the player has pushed up or down does not fool a caravan, even one that comes afterwards.
            let (pushed, fair) = (quote.middle(), Quote { pressure: 0, ..quote }.middle());
            self.market.lots[index].each =
                if lot.for_sale { pushed.max(fair) + Amount(1) } else { pushed.min(fair) };
        }
    }

    /// Two lots for sale and one wanted, each of a different good.
    pub(super) fn bring_caravan(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        let gold = now.scaled(Stat::CaravanStock, Amount::whole(LOT_GOLD).percent(self.stature(now)));
        let market = &mut self.market;
        market.lots.clear();
        for for_sale in [true, true, false] {
            let fresh = Good::wares().filter(|&good| market.lots.iter().all(|lot| lot.good != good));
            if let Some(good) = market.random.pick(fresh) {
                let units = good.equal_to(gold, Good::Gold).units().clamp(1, DEEPEST);
                market.lots.push(Lot { good, for_sale, units, each: Amount::ZERO });
            }
        }
        market.caravan_leaves = self.working_ticks + CARAVAN_STAY;
        self.reprice_lots(now);
        events.push(Event::CaravanCame);
    }

    /// Whole units that still fit.
    pub(super) fn space(&self, good: Good, now: &Conditions) -> u32 {
        (now.room(good) - self.stores[good]).units()
    }

    pub(super) fn working_orders(&self, now: &Conditions) -> &[Order] {
        let orders = &self.market.orders;
        &orders[..orders.len().min(now.sum(Stat::OrderSlots) as usize)]
    }

    pub(super) fn order_reserve(&self, now: &Conditions) -> u32 {
        Amount(ORDER_RESERVE).percent(self.stature(now)).0
    }

    pub(super) fn order_volume(&self, good: Good, now: &Conditions) -> u32 {
        let gold = now.scaled(Stat::OrderVolume, Amount::whole(ORDER_GOLD).percent(self.stature(now)));
        good.equal_to(gold, Good::Gold).units().max(1)
    }
}

impl Survey<'_> {
    /// What a unit is worth now, halfway between buying and selling.
    pub fn middle_price(&self, good: Good) -> Amount {
        self.village.quote(good, &self.now).middle()
    }

    /// Whole gold that selling brings.
    pub fn proceeds(&self, good: Good, units: u32) -> u32 {
        self.village.quote(good, &self.now).bid(units).units()
    }

    /// The most that the gold in hand, the store and the market allow.
    pub fn most_to_buy(&self, good: Good) -> u32 {
        let gold = Amount::whole(self.village.stores[Good::Gold].units());
        self.village.quote(good, &self.now).affordable(gold, self.village.space(good, &self.now))
    }

    pub fn most_to_sell(&self, good: Good) -> u32 {
        self.village.stores[good].units().min(self.village.quote(good, &self.now).wanted())
    }

    /// The most of a caravan's lot that the village can take or give.
    pub fn most_to_deal(&self, lot: Lot) -> u32 {
        let village = self.village;
        lot.units.min(if lot.for_sale {
            let affordable = Amount::whole(village.stores[Good::Gold].units()).0 / lot.each.0.max(1);
            affordable.min(village.space(lot.good, &self.now))
        } else {
            village.stores[lot.good].units()
        })
    }

    /// Units of `get` that `units` of `give` fetch.
    pub fn barter_yield(&self, give: Good, units: u32, get: Good) -> u32 {
        self.barter(give, units, get).units
    }

    pub(super) fn barter(&self, give: Good, units: u32, get: Good) -> Barter {
        let credit = self.village.quote(give, &self.now).for_barter().bid(units);
        let quote = self.village.quote(get, &self.now).for_barter();
        let units = quote.affordable(credit, u32::MAX - 1);
        Barter { units, change: (credit - quote.ask(units)).units() }
    }

    pub fn recruit_price(&self, recruit: &Villager) -> u32 {
        Amount(25 + recruit.skill_percent()).percent(self.now.hardship / 2 + 50).0
    }

    pub fn dismissal_fee(&self, villager: &Villager) -> u32 {
        Amount(self.recruit_price(villager)).percent(DISMISSAL_FEE).0
    }

    pub fn order_slots(&self) -> u32 {
        self.now.sum(Stat::OrderSlots)
    }

    /// The oldest standing orders, as many as there are slots. The rest wait.
    pub fn working_orders(&self) -> &[Order] {
        self.village.working_orders(&self.now)
    }

    /// Gold that standing orders leave in the purse.
    pub fn order_reserve(&self) -> u32 {
        self.village.order_reserve(&self.now)
    }

    /// Units that a standing order may trade in one tick.
    pub fn order_volume(&self, good: Good) -> u32 {
        self.village.order_volume(good, &self.now)
    }
}

//! Trading in goods and people. What a trade costs has been paid by the time it is executed.

use super::{Refusal, require};
use crate::village::content::*;
use crate::village::market::DISMISSAL_DISCONTENT;
use crate::village::{Amount, Conditions, Deed, Event, Lot, Order, Survey, Village, Villager, VillagerId};

impl Survey<'_> {
    pub(super) fn lot(&self, good: Good) -> Result<Lot, Refusal> {
        self.village.lots().iter().copied().find(|lot| lot.good == good).ok_or(Refusal::Gone)
    }

    pub(super) fn recruit(&self, id: VillagerId) -> Result<&Villager, Refusal> {
        self.village.recruits().iter().find(|recruit| recruit.id == id).ok_or(Refusal::Gone)
    }

    fn check_space(&self, good: Good, units: u32) -> Result<(), Refusal> {
        require(units > 0, Refusal::TooLittle)?;
        require(units <= self.village.space(good, &self.now), Refusal::NoRoom(good))
    }

    pub(super) fn check_buy(&self, good: Good, units: u32) -> Result<(), Refusal> {
        require(good.is_ware(), Refusal::Gone)?;
        self.check_space(good, units)?;
        require(units <= self.village.quote(good, &self.now).on_sale(), Refusal::SoldOut)
    }

    pub(super) fn check_sell(&self, good: Good, units: u32) -> Result<(), Refusal> {
        self.check_wanted(good, units)?;
        self.check_space(Good::Gold, self.proceeds(good, units))
    }

    fn check_wanted(&self, good: Good, units: u32) -> Result<(), Refusal> {
        require(good.is_ware(), Refusal::Gone)?;
        require(units <= self.village.quote(good, &self.now).wanted(), Refusal::Glutted)?;
        require(self.proceeds(good, units) > 0, Refusal::TooLittle)
    }

    pub(super) fn check_barter(&self, give: Good, units: u32, get: Good) -> Result<(), Refusal> {
        require(give != get, Refusal::Already)?;
        self.check_wanted(give, units)?;
        self.check_buy(get, self.barter_yield(give, units, get))
    }

    pub(super) fn check_deal(&self, good: Good, units: u32) -> Result<(), Refusal> {
        let lot = self.lot(good)?;
        require(lot.gold(units) > 0, Refusal::TooLittle)?;
        require(units <= lot.units, if lot.for_sale { Refusal::SoldOut } else { Refusal::Glutted })?;
        if lot.for_sale {
            self.check_space(good, units)
        } else {
            self.check_space(Good::Gold, lot.gold(units))
        }
    }

    pub(super) fn check_recruit(&self, id: VillagerId) -> Result<(), Refusal> {
        self.recruit(id)?;
        require(!self.village.is_angry(), Refusal::Angry)?;
        require(self.village.population() < self.beds(), Refusal::NoBed)
    }

    pub(super) fn check_send_away(&self, id: VillagerId) -> Result<(), Refusal> {
        let villager = self.village.villager(id).ok_or(Refusal::Gone)?;
        require(self.village.population() > 1, Refusal::LastVillager)?;
        self.check_space(Good::Gold, self.dismissal_fee(villager).max(1))
    }

    pub(super) fn check_set_order(&self, order: Order) -> Result<(), Refusal> {
        if let Order::SellAbove(good, level) | Order::BuyBelow(good, level) = order {
            require(good.is_ware() && level <= 100, Refusal::Gone)?;
        }
        let orders = self.village.orders();
        require(!orders.contains(&order), Refusal::Already)?;
        let crosses = |other: &Order| match (order, *other) {
            (Order::SellAbove(sold, above), Order::BuyBelow(bought, below))
            | (Order::BuyBelow(bought, below), Order::SellAbove(sold, above)) => {
                sold == bought && above <= below
            }
            _ => false,
        };
        require(!orders.iter().any(crosses), Refusal::OrdersCross)?;
        let kept = orders.iter().filter(|other| !other.is_like(order)).count() as u32;
        require(kept < self.order_slots(), Refusal::NoOrderSlot)
    }
}

impl Village {
    pub(super) fn execute_buy(&mut self, good: Good, units: u32) {
        self.stores[good] += Amount::whole(units);
        self.press(good, units as i32, &Conditions::of(self));
        self.record(Deed::Trades, 1);
    }

    pub(super) fn execute_sell(&mut self, good: Good, units: u32) {
        let proceeds = self.survey().proceeds(good, units);
        self.stores[Good::Gold] += Amount::whole(proceeds);
        self.press(good, -(units as i32), &Conditions::of(self));
        self.record(Deed::Trades, 1);
    }

    pub(super) fn execute_barter(&mut self, give: Good, units: u32, get: Good) {
        let fetched = self.survey().barter(give, units, get);
        self.press(give, -(units as i32), &Conditions::of(self));
        self.execute_buy(get, fetched.units);
        self.stores[Good::Gold] += Amount::whole(fetched.change);
    }

    pub(super) fn execute_deal(&mut self, good: Good, units: u32) {
        for lot in self.market.lots.iter_mut().filter(|lot| lot.good == good).take(1) {
            lot.units -= units;
            let (got, amount) = if lot.for_sale { (good, units) } else { (Good::Gold, lot.gold(units)) };
            self.stores[got] += Amount::whole(amount);
        }
        self.market.lots.retain(|lot| lot.units > 0);
        self.record(Deed::CaravanDeals, 1);
    }

    pub(super) fn execute_recruit(&mut self, id: VillagerId, events: &mut Vec<Event>) {
        if let Some(place) = self.market.recruits.iter().position(|recruit| recruit.id == id) {
            let recruit = self.market.recruits.remove(place);
            self.welcome_to_trade(recruit, events);
            self.record(Deed::Recruits, 1);
        }
    }

    pub(super) fn execute_send_away(&mut self, id: VillagerId) {
        let fee = self.villager(id).map_or(0, |villager| self.survey().dismissal_fee(villager));
        self.people.roll.retain(|villager| villager.id != id);
        self.stores[Good::Gold] += Amount::whole(fee);
        self.stir(DISMISSAL_DISCONTENT as i32);
        self.record(Deed::SentAway, 1);
    }

    pub(super) fn execute_set_order(&mut self, order: Order) {
        match self.market.orders.iter_mut().find(|other| other.is_like(order)) {
            Some(old) => *old = order,
            None => self.market.orders.push(order),
        }
    }
}

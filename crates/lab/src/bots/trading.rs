//! The market: selling what would be wasted, buying what would run out, and standing orders for both.

use emberwire_core::village::Command::{Buy, CancelOrder, Deal, Recruit, Sell, SetOrder};
use emberwire_core::village::{Good, Order, Post, Price};

use super::Player;
use super::appraisal::Books;

impl Player {
    pub(super) fn trade(&mut self) {
        let books = Books::of(self.village());
        for good in Good::wares() {
            let account = books[good];
            let keep = if self.style.exports.contains(&good) { 0.6 } else { 0.92 };
            self.sell(good, (account.after(self.gap) - account.room * keep).min(account.stock / 2.0));
        }
        // Breaks fall unevenly, so a store needs a margin beyond its average.
        let shortfall = |good: Good, ticks: f64| books[good].outgo * 3.0 - books[good].after(ticks);
        let mut short: Vec<Good> = Good::wares().filter(|&good| shortfall(good, self.gap) > 0.0).collect();
        short.sort_by(|&a, &b| {
            (shortfall(a, self.gap) * books[a].price).total_cmp(&(shortfall(b, self.gap) * books[b].price))
        });
        let bill: f64 = short.iter().map(|&good| shortfall(good, self.gap) * books[good].price * 1.3).sum();
        for good in Good::wares().filter(|good| !short.contains(good)) {
            let owing = bill - f64::from(self.village().stock(Good::Gold).units());
            self.sell(good, (owing / books[good].price * 1.3).min(-shortfall(good, self.gap * 2.0)));
        }
        for &good in &short {
            self.buy(good, shortfall(good, self.gap).ceil());
        }
        for good in Good::wares().filter(|&good| books[good].net < 0.0) {
            let is_cheap = f64::from(self.village().survey().middle_price(good).hundredths())
                < books[good].price * 100.0;
            if is_cheap || self.village().lots().iter().any(|lot| lot.good() == good && lot.is_for_sale()) {
                let spare = f64::from(self.village().stock(Good::Gold).units()) / 3.0;
                self.buy(good, shortfall(good, 32.0).min(spare / books[good].price));
            }
        }
    }

    fn sell(&mut self, good: Good, units: f64) {
        let left = self.deal(good, false, units as u32).min(self.village().survey().most_to_sell(good));
        if left > 0 {
            self.act(Sell(good, left));
        }
    }

    fn buy(&mut self, good: Good, units: f64) {
        let left = self.deal(good, true, units as u32).min(self.village().survey().most_to_buy(good));
        if left > 0 {
            self.act(Buy(good, left));
        }
    }

    /// A caravan has no spread, so it comes first. Returns the units that it did not take care of.
    fn deal(&mut self, good: Good, is_buying: bool, units: u32) -> u32 {
        let lot =
            self.village().lots().iter().find(|lot| lot.good() == good && lot.is_for_sale() == is_buying);
        let dealt = lot.map_or(0, |&lot| self.village().survey().most_to_deal(lot).min(units));
        if dealt > 0 && self.act(Deal(good, dealt)) { units - dealt } else { units }
    }

    /// Only if gold covers all of it, with some to spare.
    pub(super) fn buy_what_is_missing(&mut self, price: Price) {
        let books = Books::of(self.village());
        let missing = |good: Good| {
            let margin = (books[good].outgo / 3.0 - books[good].net).max(0.0) * self.gap;
            (f64::from(price.units(good)) + margin - books[good].stock).max(0.0).ceil()
        };
        let wanted: Vec<_> =
            Good::wares().filter(|&good| price.units(good) > 0).map(|good| (good, missing(good))).collect();
        let bill: f64 = wanted.iter().map(|&(good, units)| units * books[good].price * 1.4).sum();
        if bill + f64::from(price.units(Good::Gold)) <= books[Good::Gold].stock {
            wanted.into_iter().filter(|each| each.1 > 0.0).for_each(|(good, units)| self.buy(good, units));
        }
    }

    pub(super) fn recruit(&mut self) {
        let survey = self.village().survey();
        let best = self.village().recruits().iter().max_by_key(|recruit| recruit.skill_percent());
        if let Some(recruit) = best
            && survey.recruit_price(recruit) * 2 < self.village().stock(Good::Gold).units()
        {
            self.act(Recruit(recruit.id()));
        }
    }

    /// The slots go to the stores that will be furthest over their cap or under nothing.
    pub(super) fn keep_orders(&mut self) {
        let (books, slots) = (Books::of(self.village()), self.village().survey().order_slots());
        // Foragers left after staffing are meant to forage, and that order would take them away.
        let has_foragers = self.village().survey().crew(Post::Forager) > 0;
        let mut wanted = if has_foragers { Vec::new() } else { vec![(0.0, Order::FillPosts)] };
        for good in Good::wares() {
            let account = books[good];
            let ahead = account.after(32.0);
            wanted.push(((ahead - account.room * 0.9) * account.price, Order::SellAbove(good, 90)));
            if self.village().needs(good) {
                wanted.push(((account.room * 0.1 - ahead) * account.price, Order::BuyBelow(good, 10)));
            }
        }
        wanted.sort_by(|a, b| b.0.total_cmp(&a.0));
        let wanted: Vec<Order> = wanted.into_iter().map(|each| each.1).take(slots as usize).collect();
        let standing = self.village().orders().to_vec();
        for &order in standing.iter().filter(|order| !wanted.contains(order)) {
            self.act(CancelOrder(order));
        }
        for &order in wanted.iter().filter(|order| !standing.contains(order)) {
            self.act(SetOrder(order));
        }
    }
}

//! The end of phase 4: prices drift, caravans and recruits come and go, and standing orders run.

use crate::soundness::keep_last;
use crate::village::content::*;
use crate::village::market::{CARAVAN_GAP, DRIFTS, HISTORY_EVERY, HISTORY_POINTS, RECRUITS_EVERY};
use crate::village::{Amount, Conditions, Event, Flow, Ledger, Order, Village};

/// Thousandths that a price can drift in a tick, and that an omen lifts it towards.
const DRIFT: u32 = 30;
const OMEN_LIFT: i32 = 700;
/// A trade's mark on the price loses one part in this many each tick.
const RECOVERY: i32 = 20;
const RECRUITS: usize = 3;

impl Village {
    pub(super) fn turn_market(&mut self, now: &Conditions, ledger: &mut Ledger, events: &mut Vec<Event>) {
        let tick = self.working_ticks;
        let dear = self.weather().map(|omen| omen.row().dear);
        for good in Good::wares() {
            self.drift(good, if dear == Some(good) { OMEN_LIFT } else { 0 }, now);
        }
        if tick >= self.market.caravan_leaves {
            self.market.lots.clear();
        }
        // One that a spell has called keeps its time, and the next waits for it to go.
        if tick >= self.market.next_caravan.max(self.market.caravan_leaves) && !self.rules()[Rule::MarketShut]
        {
            self.market.next_caravan = tick + self.market.random.between(CARAVAN_GAP.0, CARAVAN_GAP.1);
            self.bring_caravan(now, events);
        }
        if tick.is_multiple_of(RECRUITS_EVERY) {
            self.refresh_recruits();
        }
        let interest = self.stores[Good::Gold].share(now.sum(Stat::Interest), 100 * TICKS_A_YEAR);
        self.receive(Good::Gold, interest);
        ledger.enter_as(&self.stores, Flow::FromFortune);
        for index in 0..self.working_orders(now).len() {
            let order = self.market.orders[index];
            self.run_order(order, now, events);
            ledger.enter(&self.stores, Flow::FromOrder(order), Flow::ToOrder(order));
        }
        self.reprice_lots(now);
    }

    fn drift(&mut self, good: Good, towards: i32, now: &Conditions) {
        let step = self.market.random.below(2 * DRIFT + 1) as i32 - DRIFT as i32;
        let stall = &mut self.market.stalls[good];
        stall.drift =
            (stall.drift + step + (towards - stall.drift) / 32).clamp(*DRIFTS.start(), *DRIFTS.end());
        stall.pressure = stall.pressure * (RECOVERY - 1) / RECOVERY;
        if self.working_ticks % HISTORY_EVERY == 1 {
            let middle = self.quote(good, now).middle();
            let history = &mut self.market.stalls[good].history;
            history.push(middle.0);
            keep_last(history, HISTORY_POINTS);
        }
    }

    pub(in crate::village) fn refresh_recruits(&mut self) {
        self.market.recruits.clear();
        for _ in 0..RECRUITS {
            let skill = self.people.random.between(5, (25 + 8 * self.year().min(9)).min(95));
            let recruit = self.people.expert(None, skill);
            self.market.recruits.push(recruit);
        }
    }

    fn run_order(&mut self, order: Order, now: &Conditions, events: &mut Vec<Event>) {
        match order {
            Order::SellAbove(..) | Order::BuyBelow(..) if now.rules[Rule::MarketShut] => {}
            Order::SellAbove(good, level) => {
                let (quote, spare) =
                    (self.quote(good, now), self.stores[good] - now.room(good).percent(level.into()));
                let units = spare.units().min(self.order_volume(good, now)).min(quote.wanted());
                self.stores[good] -= Amount::whole(units);
                self.receive(Good::Gold, quote.bid(units));
                self.press(good, -(units as i32), now);
            }
            Order::BuyBelow(good, level) => {
                let (quote, short) =
                    (self.quote(good, now), now.room(good).percent(level.into()) - self.stores[good]);
                let purse = self.stores[Good::Gold] - Amount::whole(self.order_reserve(now));
                let units = quote.affordable(purse, short.units().min(self.order_volume(good, now)));
                if units > 0 {
                    self.stores[Good::Gold] -= quote.ask(units);
                    self.stores[good] += Amount::whole(units);
                    self.press(good, units as i32, now);
                }
            }
            Order::FillPosts => self.fill_a_post(now, events),
        }
    }

    /// Sends one forager a tick to the emptiest workplace whose goods are wanted.
    /// The last forager goes only to one that stands empty.
    fn fill_a_post(&mut self, before: &Conditions, events: &mut Vec<Event>) {
        if before.crews[Post::Forager].heads == 0 {
            return;
        }
        // Crews can have changed since the tick began.
        let now = Conditions::of(self);
        let has_spare = now.crews[Post::Forager].heads > 1;
        let heads = |building| now.crews[Post::At(building)].heads;
        let posts = |building| self.posts(Post::At(building), &now);
        let is_wanted = |&building: &Building| {
            let is_glutted = self.temper.overflowing.iter().any(|&good| building.makes(good));
            heads(building) < posts(building) && (heads(building) == 0 || (has_spare && !is_glutted))
        };
        let emptiest = Building::all().filter(is_wanted).min_by_key(|&each| heads(each) * 100 / posts(each));
        if let Some(building) = emptiest
            && self.move_one(Post::Forager, Post::At(building))
        {
            events.push(Event::Staffed(building));
        }
    }
}

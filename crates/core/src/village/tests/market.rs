//! Prices, caravans, recruits and standing orders.

use super::Command::*;
use super::Good::{Food, Gold, Stone, Wood};
use super::*;

fn price(village: &Village, good: Good) -> Amount {
    village.survey().middle_price(good)
}

fn visited() -> Village {
    let mut village = Village::quiet(4).under(Stat::GoodsRoom, 900).under(Stat::FoodRoom, 900).stocked(50);
    village.market.next_caravan = 1;
    assert!(village.work(1).contains(&Event::CaravanCame));
    village
}

fn ordered(order: Order) -> Village {
    Village::quiet(4).under(Stat::OrderSlots, 1).told(SetOrder(order))
}

#[test]
fn prices_drift_and_a_year_of_them_is_kept() {
    let village = Village::quiet(8).under(Stat::Grievances, -100).after(TICKS_A_YEAR);
    for good in Good::wares() {
        let history = village.price_history(good);
        assert!(history.iter().any(|&price| price != history[0]), "{good:?}");
        assert_eq!(village.clone().after(TICKS_A_YEAR).price_history(good).len(), history.len());
    }
}

#[test]
fn trades_are_paid_as_quoted_and_move_the_price_which_then_recovers() {
    for good in Good::wares() {
        let before = Village::quiet(8).under(Stat::Grievances, -100);
        let (bought, sold) = (before.clone().told(Buy(good, 30)), before.clone().told(Sell(good, 30)));
        let (cost, proceeds) =
            (before.survey().price(&Buy(good, 30)).units(Gold), before.survey().proceeds(good, 30));
        assert_eq!(bought.stock(good), before.stock(good) + Amount::whole(30));
        assert_eq!(bought.stock(Gold), before.stock(Gold) - Amount::whole(cost));
        assert_eq!(sold.stock(good), before.stock(good) - Amount::whole(30));
        assert_eq!(sold.stock(Gold), before.stock(Gold) + Amount::whole(proceeds));
        assert!(price(&sold, good) < price(&before, good) && price(&before, good) < price(&bought, good));
        assert_eq!(price(&bought.after(TICKS_A_YEAR), good), price(&before.after(TICKS_A_YEAR), good));
    }
}

#[test]
fn the_market_deepens_with_hardship_only_so_far_so_gold_cannot_feed_a_village_for_ever() {
    let on_sale = |year| {
        let village = Village::quiet(8).in_year(year);
        village.quote(Food, &Conditions::of(&village)).on_sale()
    };
    assert!(on_sale(1) < on_sale(5) && on_sale(5) < on_sale(15));
    assert_eq!(on_sale(15), on_sale(40));
}

#[test]
fn the_most_that_the_screen_offers_to_trade_is_accepted_and_one_more_is_not() {
    for seed in 0..40 {
        let mut village = Village::thriving(seed).holding(Gold, seed * seed * 3);
        village.trials = Default::default();
        village.bring_caravan(&Conditions::of(&village), &mut Vec::new());
        let survey = village.survey();
        let is_limit = |most: u32, trade: &dyn Fn(u32) -> Command| {
            let at_most = survey.check(&trade(most));
            (at_most.is_ok() || at_most == Err(Refusal::TooLittle)) && survey.check(&trade(most + 1)).is_err()
        };
        for good in Good::wares() {
            assert!(is_limit(survey.most_to_buy(good), &|units| Buy(good, units)));
            assert!(is_limit(survey.most_to_sell(good), &|units| Sell(good, units)));
        }
        for &lot in village.lots() {
            assert!(is_limit(survey.most_to_deal(lot), &|units| Deal(lot.good, units)));
        }
    }
}

#[test]
fn barter_gives_what_it_promises_and_more_than_going_through_gold() {
    let before = Village::quiet(8).stocked(100).holding(Food, 0).holding(Gold, 0);
    let fetched = before.survey().barter_yield(Stone, 40, Food);
    let after = before.clone().told(Barter { give: Stone, units: 40, get: Food });
    assert_eq!(after.stock(Food).units(), fetched);
    assert!(fetched > before.told(Sell(Stone, 40)).survey().most_to_buy(Food));
}

#[test]
fn gold_and_blessings_are_not_wares() {
    for good in [Gold, Good::Blessings] {
        let barters =
            [Barter { give: Wood, units: 99, get: good }, Barter { give: good, units: 9, get: Wood }];
        for trade in [Buy(good, 1), Sell(good, 1), Deal(good, 1)].into_iter().chain(barters) {
            visited().refuses(trade, Refusal::Gone);
        }
    }
}

#[test]
fn a_sale_is_refused_when_its_gold_would_not_fit() {
    let village = visited().holding(Gold, u32::MAX);
    let wanted = village.lots().iter().find(|lot| !lot.for_sale).unwrap();
    for sale in [Sell(Wood, 10), Deal(wanted.good, wanted.units), SendAway(village.first_id())] {
        village.refuses(sale, Refusal::NoRoom(Gold));
    }
}

#[test]
fn a_caravan_has_limited_stock_beats_the_market_and_leaves() {
    let village = visited();
    for &Lot { good, for_sale, units, .. } in village.lots() {
        village.refuses(Deal(good, units + 1), if for_sale { Refusal::SoldOut } else { Refusal::Glutted });
        let dealt = village.clone().told(Deal(good, units));
        let traded = village.clone().told(if for_sale { Buy(good, units) } else { Sell(good, units) });
        assert!(dealt.stock(good) == traded.stock(good) && dealt.stock(Gold) > traded.stock(Gold));
        dealt.refuses(Deal(good, 1), Refusal::Gone);
    }
    let stay = village.caravan_leaves() - village.working_ticks();
    assert!(!village.clone().after(stay - 1).lots().is_empty() && village.after(stay).lots().is_empty());
}

#[test]
fn a_recruit_joins_as_shown_for_gold_if_there_is_a_bed() {
    let before = Village::quiet(2);
    let recruit = before.recruits()[0];
    let after = before.clone().told(Recruit(recruit.id));
    assert_eq!(after.villagers().last(), Some(&recruit));
    assert_eq!((before.stock(Gold) - after.stock(Gold)).units(), before.survey().recruit_price(&recruit));
    after.refuses(Recruit(recruit.id), Refusal::Gone);
    Village::quiet(before.survey().beds()).refuses(Recruit(recruit.id), Refusal::NoBed);
}

#[test]
fn sending_someone_away_brings_a_fee_and_resentment_and_never_takes_the_last() {
    let before = Village::quiet(2);
    let after = before.clone().told(SendAway(before.first_id()));
    let fee = before.survey().dismissal_fee(&before.villagers()[0]);
    assert!(
        fee > 0 && after.stock(Gold) == before.stock(Gold) + Amount::whole(fee) && after.discontent() > 0
    );
    after.refuses(SendAway(after.first_id()), Refusal::LastVillager);
}

#[test]
fn standing_orders_trade_inside_the_tick_up_to_their_volume_and_stop_at_their_level() {
    let start = Village::quiet(4).stock(Stone);
    let room = Village::quiet(4).survey().room(Stone);
    for (order, level) in [(Order::SellAbove(Stone, 45), 45), (Order::BuyBelow(Stone, 55), 55)] {
        let village = ordered(order);
        let moved = village.clone().after(1).stock(Stone).units().abs_diff(start.units());
        assert_eq!(moved, village.survey().order_volume(Stone).min(room.percent(5).units()));
        assert!(village.after(30).stock(Stone).0.abs_diff(room.percent(level).0) < 100);
    }
    assert_eq!(ordered(Order::BuyBelow(Stone, 90)).holding(Gold, 0).after(1).stock(Stone), start);
}

#[test]
fn an_order_to_fill_posts_staffs_an_empty_workplace() {
    let village = ordered(Order::FillPosts).with(Building::Quarry, 1, 0).after(1);
    assert_eq!(village.crew(Post::At(Building::Quarry)), 1);
}

#[test]
fn standing_orders_are_earned_limited_in_number_and_never_cross() {
    let sell = Order::SellAbove(Wood, 40);
    Village::quiet(4).refuses(SetOrder(sell), Refusal::NoOrderSlot);
    ordered(sell).refuses(SetOrder(Order::FillPosts), Refusal::NoOrderSlot);
    ordered(sell).refuses(SetOrder(Order::BuyBelow(Wood, 40)), Refusal::OrdersCross);
    assert_eq!(
        ordered(sell).told(SetOrder(Order::SellAbove(Wood, 60))).orders(),
        [Order::SellAbove(Wood, 60)]
    );
    assert_eq!(ordered(sell).told(CancelOrder(sell)).orders(), []);
}

#[test]
fn orders_beyond_the_slots_wait_and_the_oldest_work() {
    let orders = [Order::FillPosts, Order::SellAbove(Good::Food, 90), Order::BuyBelow(Good::Wood, 10)];
    for (slots, working) in [(0, 0), (2, 2), (4, 3)] {
        let mut village = Village::quiet(4).under(Stat::OrderSlots, slots);
        village.market.orders = orders.to_vec();
        assert_eq!(village.survey().working_orders(), &orders[..working]);
    }
}

//! Production, shortage, waste, empty buildings, and the averages that the screens show.

use super::Command::*;
use super::*;

fn glutted() -> Village {
    Village::quiet(0).with(Building::Farm, 5, 5).with(Building::Woodlot, 5, 5).stocked(100)
}

#[test]
fn every_workshop_makes_and_uses_what_its_row_says_and_more_at_a_higher_level_or_wired() {
    for building in Building::all().filter(|building| !building.row().makes.is_empty()) {
        let base = Village::quiet(0).with(building, 1, 1);
        let made = |village: Village| village.clone().reckon().made;
        let mut idle = base.clone();
        idle.people.roll[0].resting = true;
        for &(good, _) in building.row().makes {
            assert!(
                made(idle.clone())[good].is_zero() && !made(base.clone())[good].is_zero(),
                "{building:?}"
            );
            assert!(made(base.clone().with(building, 3, 0))[good] > made(base.clone())[good], "{building:?}");
            assert!(made(base.clone().wired(building, 3))[good] > made(base.clone())[good], "{building:?}");
        }
        for &(input, _) in building.row().uses {
            let thrifty = base.clone().under(Stat::Inputs, -100).after(1);
            assert!(base.clone().after(1).stock(input) < thrifty.stock(input), "{building:?}");
            let bare = base.clone().holding(input, 0);
            assert_eq!(bare.survey().outlook().short_of(building), Some(input));
            assert!(made(bare).values().all(|amount| amount.is_zero()), "{building:?} without {input:?}");
        }
    }
}

#[test]
fn buildings_produce_before_the_stores_are_reckoned_and_ore_reaches_the_smithy_at_once() {
    let mut village = Village::quiet(0).with(Building::Woodlot, 1, 2).holding(Good::Wood, 0);
    assert!(village.reckon().rise().is_zero());
    let mut village =
        Village::quiet(0).with(Building::Mine, 1, 1).with(Building::Smithy, 1, 1).holding(Good::Ore, 0);
    assert!(!village.reckon().made[Good::Tools].is_zero());
}

#[test]
fn the_stores_are_reckoned_before_the_market_and_the_gods() {
    let village = Village::quiet(4).under(Stat::Forage, -100).under(Stat::OrderSlots, 1);
    let mut village = village.told(SetOrder(Order::BuyBelow(Good::Wood, 50))).holding(Good::Wood, 0);
    village.temple.next_demand = 0;
    village.market.next_caravan = 0;
    let events = village.work(1);
    assert!(matches!(events[..], [Event::RanOut(Good::Wood), Event::Demanded(_), Event::CaravanCame]));
    assert!(!village.stock(Good::Wood).is_zero());
}

#[test]
fn a_workplace_with_nobody_assigned_raises_discontent_until_it_is_staffed_boarded_or_pulled_down() {
    for building in Building::all() {
        let mut village = Village::quiet(2).with(building, 1, 0);
        let events = village.work(2);
        let reports = events.iter().filter(|&&event| event == Event::StoodEmpty(building)).count();
        assert_eq!(reports, usize::from(building.is_workplace()), "{building:?}");
        assert_eq!(village.temper.discontent.is_zero(), !building.is_workplace());
        let staff = Move { from: Post::Forager, to: Post::At(building), count: 1 };
        for cure in [staff, BoardUp(building), PullDown(building)].into_iter().take(3 * reports) {
            assert!(village.clone().told(cure).reckon().grievance(Grievance::EmptyPosts).is_zero());
        }
    }
}

#[test]
fn a_crew_on_its_break_does_not_count_as_empty() {
    let mut village = Village::quiet(0).with(Building::Farm, 1, 1);
    (village.people.roll[0].resting, village.people.roll[0].fatigue) = (true, EXHAUSTED);
    assert!(village.reckon().rise().is_zero());
}

#[test]
fn a_need_unmet_raises_discontent_and_a_good_that_nobody_needs_yet_is_harmless_at_zero() {
    for good in Good::wares() {
        let bare = |year| {
            let mut village = Village::quiet(4).with(Building::Cottages, 3, 0).in_year(year);
            village.people.roll[0].resting = true;
            village.under(Stat::Forage, -100).holding(good, 0)
        };
        let Some(need) = &good.row().need else {
            // Every need has begun by then, and a tick of the others still fits in their stores.
            assert!(bare(10).reckon().rise().is_zero(), "{good:?}");
            continue;
        };
        let mut village = bare(need.from_year);
        let ledger = village.reckon();
        assert!(!ledger.rise().is_zero() && ledger.rise() == ledger.grievance(need.grievance), "{good:?}");
        assert!(village.lacks(good) && !village.holding(good, 50).after(1).lacks(good), "{good:?}");
        if need.from_year > 1 {
            let mut village = bare(need.from_year).aged((need.from_year - 1) * TICKS_A_YEAR - 1);
            assert!(village.work(1).contains(&Event::NeedBegan(good)) && village.discontent() == 0);
        }
    }
}

#[test]
fn produce_over_the_cap_is_wasted_named_and_counted_in_proportion() {
    let mut all = glutted().under(Stat::FoodMade, 500).under(Stat::WoodMade, 500);
    let mut part = all.clone().holding(Good::Wood, 0);
    assert!(all.clone().work(1).contains(&Event::Overflowed(Good::Wood)));
    let (all_ledger, part_ledger) = (all.reckon(), part.reckon());
    assert_eq!(all.stock(Good::Wood), all.survey().room(Good::Wood));
    assert!(!all_ledger.wasted(Good::Wood).is_zero() && part_ledger.wasted(Good::Wood).is_zero());
    assert!(Amount::ZERO < part_ledger.rise() && part_ledger.rise() < all_ledger.rise());
}

#[test]
fn waste_adds_at_most_two_a_tick_and_costs_nobody_over_the_longest_waking_day() {
    let mut village = glutted().under(Stat::Work, 2000).under(Stat::Grievances, 500);
    for _ in 0..(24 - 6) * 4 {
        let ledger = village.reckon();
        assert!(ledger.rise() <= Amount::whole(2) && ledger.rise() == ledger.grievance(Grievance::Waste));
    }
    assert!(village.discontent() > 50);
    assert_eq!(village.deeds(Deed::Walkouts), 0);
}

#[test]
fn what_foragers_cannot_carry_home_upsets_nobody() {
    assert!(Village::quiet(8).stocked(100).under(Stat::Forage, 500).reckon().rise().is_zero());
}

#[test]
fn a_store_shrinks_with_the_passing_effect_that_enlarged_it() {
    let mut village = Village::quiet(2).under(Stat::GoodsRoom, 100).stocked(100);
    village.fate.passing[0].until = 1;
    assert!(village.after(1).is_valid());
}

#[test]
fn the_outlook_agrees_with_the_mean_of_many_ticks() {
    const TICKS: u32 = 400;
    let mut village = Village::quiet(8).in_year(6).under(Stat::Hardship, -100).under(Stat::Spoilage, -100);
    for building in Building::all().filter(|building| building.is_workplace()) {
        village = village.with(building, 3, 3);
    }
    village.add(3, Post::Digger);
    for (villager, nature) in village.people.roll.iter_mut().zip(Trait::all().cycle()) {
        villager.traits = (nature, None);
    }
    let village = village.under(Stat::FoodRoom, 9000).under(Stat::GoodsRoom, 9000).under(Stat::Favour, -500);
    // Below the last relic.
    let before = village.stocked(50).dug(300);
    let mut after = before.clone();
    for _ in 0..TICKS {
        // The gods' moods would change the rates that are being measured.
        after.temple.favour = EnumMap::default();
        after.work(1);
    }
    let outlook = before.survey().outlook();
    for good in Good::all() {
        let mean = (i64::from(after.stock(good).0) - i64::from(before.stock(good).0)) / i64::from(TICKS);
        let turnover = i64::from((outlook.income(good) + outlook.outgo(good)).0);
        assert!(
            (mean - outlook.net(good)).abs() <= turnover / 40 + 2,
            "{good:?}: {mean}, {}",
            outlook.net(good)
        );
    }
    let (dug, promised) =
        ((after.depth_centimetres - before.depth_centimetres) / TICKS, outlook.digging_centimetres());
    assert!(dug.abs_diff(promised) <= promised / 40 + 2, "{dug}, {promised}");
}

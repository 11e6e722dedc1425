//! The build queue, boarding up, pulling down, wiring and the dig.

use super::Building::{Cottages, Farm, Granary, Woodlot};
use super::Command::*;
use super::*;

#[test]
fn every_building_is_paid_for_queued_and_raised_to_each_of_its_levels() {
    for building in Building::all() {
        let mut village = Village::quiet(8).in_year(9).dug(ENLIGHTENMENT_DEPTH);
        village.perks = Perk::all().collect();
        if let Unlock::After(earlier) = building.row().unlock {
            village.sites[earlier].level = 1;
        }
        let vast = [Stat::FoodRoom, Stat::GoodsRoom, Stat::BuildSpeed];
        let mut village = vast.into_iter().fold(village, |village, stat| village.under(stat, 9000));
        for level in village.site(building).level() + 1..=building.top_level() {
            let before = village.stocked(50).holding(Good::Gold, 90_000).upset(0);
            village = before.clone().told(Build(building));
            for (good, units) in before.survey().price(&Build(building)).parts() {
                assert_eq!(before.stock(good) - village.stock(good), Amount::whole(units));
            }
            village.refuses(Build(building), Refusal::Queued);
            assert!(village.work(10).contains(&Event::Built(building, level)), "{building:?} {level}");
        }
        village.refuses(Build(building), Refusal::TopLevel);
    }
}

#[test]
fn a_building_is_refused_until_it_is_unlocked_and_can_be_paid_for() {
    let village = Village::quiet(4);
    for building in Building::all() {
        let (young, unlock) = (village.clone(), building.row().unlock);
        let [locked, unlocked] = match unlock {
            Unlock::Always => continue,
            Unlock::After(earlier) => [0, 1].map(|level| young.clone().with(earlier, level, 0)),
            Unlock::Year(year) => [1, 0].map(|early| young.clone().aged((year - 1) * TICKS_A_YEAR - early)),
            Unlock::Perk(perk) => [young.clone(), young.with_perk(perk)],
            Unlock::Depth(metres) => [1, 0].map(|short| young.clone().dug(metres - short)),
        };
        locked.refuses(Build(building), Refusal::Locked(unlock));
        assert_ne!(unlocked.survey().check(&Build(building)), Err(Refusal::Locked(unlock)), "{building:?}");
    }
    let (good, units) = village.survey().price(&Build(Farm)).parts().next().unwrap();
    village.clone().holding(good, units - 1).refuses(Build(Farm), Refusal::Lacks(good, 1));
    assert!(village.holding(good, units).told(Build(Farm)).stock(good).is_zero());
}

#[test]
fn a_project_takes_a_builder_advances_only_with_one_and_opens_staffed() {
    let mut village = Village::quiet(4).told(Build(Farm));
    assert_eq!(village.crew(Post::Builder), 1);
    let idle = village.clone().told(Move { from: Post::Builder, to: Post::Forager, count: 1 }).after(5);
    assert_eq!(idle.progress_percent(idle.queue()[0]), 0);
    let events = village.work(20);
    assert!(events.contains(&Event::Built(Farm, 1)) && !events.contains(&Event::StoodEmpty(Farm)));
}

#[test]
fn with_no_forager_diggers_build_and_each_new_workplace_keeps_its_builder() {
    let village = Village::quiet(3).under(Stat::Arrivals, -100).stocked(50);
    let village = village.told(Move { from: Post::Forager, to: Post::Digger, count: 3 });
    let village = village.told(Build(Farm)).told(Build(Woodlot)).after(30);
    assert_eq!([Post::At(Farm), Post::At(Woodlot), Post::Digger].map(|post| village.crew(post)), [1, 1, 1]);
}

#[test]
fn the_queue_is_limited_can_be_reordered_and_refunds_what_is_cancelled() {
    let before = Village::quiet(4).stocked(100);
    let mut village = before.clone().told(Build(Farm)).told(Build(Woodlot)).told(BuildFirst(Woodlot));
    assert_eq!(village.queue()[0].building(), Woodlot);
    let mut full = village.clone();
    full.queue.resize(QUEUE_SLOTS as usize, full.queue[0]);
    full.refuses(Build(Cottages), Refusal::QueueFull);
    village = village.told(CancelBuild(Farm)).told(CancelBuild(Woodlot));
    assert_eq!((village.stores, village.queue()), (before.stores, &[][..]));
}

#[test]
fn boarding_up_and_pulling_down_have_a_price_and_free_the_crew_and_the_wires() {
    let open = Village::quiet(0).with(Farm, 2, 2).wired(Farm, 1);
    let (boarded, razed) = (open.clone().told(BoardUp(Farm)), open.clone().told(PullDown(Farm)));
    assert!(boarded.stock(Good::Wood) < open.stock(Good::Wood) && razed.discontent() > 0);
    for village in [&boarded, &razed] {
        assert_eq!((village.crew(Post::Forager), village.draw()), (2, 0));
    }
    boarded.refuses(Wire(Farm), Refusal::Boarded);
    let reopened = boarded.told(Reopen(Farm));
    assert_eq!((reopened.site(Farm).level(), reopened.crew(Post::At(Farm))), (2, 1));
    assert_eq!(razed.site(Farm).level(), 0);
}

#[test]
fn closing_a_store_loses_what_no_longer_fits() {
    let village = Village::quiet(2).with(Granary, 2, 0).stocked(100).told(BoardUp(Granary));
    assert_eq!(village.stock(Good::Food), Village::quiet(2).survey().room(Good::Food));
}

#[test]
fn copper_draws_amperage_without_spending_it_and_never_more_than_there_is() {
    let mut village = Village::quiet(0).with(Farm, 1, 1).with_spare("");
    village.set_amperage(WIRE_DRAW[2] - 1);
    village.obey(Wire(Farm));
    assert_eq!((village.draw(), village.amperage()), (WIRE_DRAW[1], WIRE_DRAW[2] - 1));
    village.refuses(Wire(Farm), Refusal::LacksAmperage(1));
    assert_eq!(village.clone().told(Unwire(Farm)).draw(), 0);
    village.set_amperage(WIRE_DRAW[2]);
    assert_eq!(village.told(Wire(Farm)).draw(), WIRE_DRAW[2]);
}

#[test]
fn less_amperage_cuts_the_dearest_wires_first() {
    let mut village = Village::quiet(2).with(Farm, 1, 1).wired(Farm, 1).wired(Cottages, 3);
    assert_eq!(village.set_amperage(village.draw() - 1), [Cottages]);
    assert_eq!((village.site(Farm).wires(), village.site(Cottages).wires()), (1, 2));
}

#[test]
fn diggers_break_through_once_at_each_areas_depth() {
    for depth in [SENTIENCE_DEPTH, ENLIGHTENMENT_DEPTH] {
        let mut village = Village::quiet(0).dug(depth - 1);
        village.add(4, Post::Digger);
        let events = village.work(20);
        assert_eq!(events.iter().filter(|&&event| event == Event::BrokeThrough(depth)).count(), 1);
    }
}

//! What a command promises, and the rules that keep the promise, case by case.

use proptest::prelude::*;

use super::Building::*;
use super::Command::*;
use super::*;

impl Village {
    fn changes(&self, command: Command) -> Vec<Change> {
        self.survey().preview(&command).changes
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_ledger_adds_up_to_what_its_tick_changed(seed: u32) {
        let orders = [Order::SellAbove(Good::Food, 20), Order::BuyBelow(Good::Tools, 90)];
        let mut village = Village::thriving(seed);
        village.market.orders = orders.into();
        for tick in 0..150 {
            let before = village.stores;
            let ledger = village.tick(tick % 10 == 0, &mut Vec::new());
            for good in Good::all() {
                let entered: i64 = ledger.flows().filter(|line| line.0 == good).map(|line| line.1.signed(line.2)).sum();
                prop_assert_eq!(entered, i64::from(village.stores[good].0) - i64::from(before[good].0));
            }
        }
    }
}

#[test]
fn a_refund_is_what_was_paid_whatever_the_price_is_now() {
    let start = Village::quiet(4).with(Woodlot, 1, 1);
    let cancelled =
        start.clone().told(Build(Storehouse)).under(Stat::BuildCost, -50).told(CancelBuild(Storehouse));
    assert_eq!(cancelled.stock(Good::Wood), start.stock(Good::Wood));
}

#[test]
fn a_refund_that_does_not_fit_says_how_much_comes_back_and_asks_first() {
    let queued = Village::quiet(4).with(Woodlot, 1, 1).told(Build(Storehouse));
    let room = queued.survey().room(Good::Wood).units();
    let changes = queued.holding(Good::Wood, room - 1).changes(CancelBuild(Storehouse));
    assert_eq!(changes, [Change::Gain(Good::Wood, 1), Change::Spill(Good::Wood, 39)]);
    assert!(changes[1].is_loss());
}

#[test]
fn a_spell_that_would_do_nothing_is_refused() {
    let village = Village::quiet(4).in_year(2);
    village.refuses(Cast(Spell::Solace), Refusal::NoEffect);
    village.refuses(Cast(Spell::Bounty), Refusal::NoEffect);
    let warmed = village.clone().in_year(3).told(Cast(Spell::Ember));
    warmed.refuses(Cast(Spell::Ember), Refusal::NoEffect);
    warmed.after(1).told(Cast(Spell::Ember));
    let shielded = village.expecting(Omen::Raid, 9).told(Cast(Spell::Aegis)).told(Cast(Spell::Aegis));
    shielded.refuses(Cast(Spell::Aegis), Refusal::NoEffect);
}

#[test]
fn solace_promises_only_the_discontent_that_there_is() {
    assert_eq!(Village::quiet(4).upset(7).changes(Cast(Spell::Solace)), [Change::Discontent(-7)]);
}

#[test]
fn after_a_second_wind_nobody_is_tired_and_their_breaks_still_fall_apart() {
    let rested = Village::quiet(32).in_year(2).after(6).told(Cast(Spell::SecondWind));
    assert!(rested.villagers().iter().all(|each| each.fatigue_percent() == 0 && !each.is_resting()));
    assert!(rested.villagers().iter().any(|each| each.fatigue != rested.villagers()[0].fatigue));
}

#[test]
fn an_offering_names_the_rival_and_the_wrath_that_it_would_bring() {
    let mut village = Village::quiet(4).favoured(God::Road, WRATHFUL + 5);
    village.temple.demands.push(Demand { god: God::Harvest, good: Good::Food, units: 5, due: 99 });
    let changes = village.changes(Offer(God::Harvest));
    assert!(
        changes.contains(&Change::Favour(God::Road, DEMAND_RIVAL_FAVOUR))
            && changes.contains(&Change::Wrath(God::Road))
    );
    assert!(village.told(Offer(God::Harvest)).work(1).contains(&Event::Wrath(God::Road)));
}

#[test]
fn the_first_bells_make_a_spell_cheaper() {
    let price = |village: &Village| village.survey().price(&Cast(Spell::SecondWind)).units(Good::Blessings);
    let mut village = Village::drawn("FW....").in_year(5);
    village.sites[Building::Shrine] =
        Site { level: 1, plots: Plot::at(0, 1).into_iter().collect(), ..Site::default() };
    assert_eq!((price(&village), price(&village.told(Enact(Upgrade::Bells)))), (11, 10));
}

#[test]
fn copper_changes_something_or_is_refused() {
    let mut village = Village::quiet(4).with(Mill, 1, 0).with_spare("");
    village.amperage = 1000;
    assert!(village.changes(Wire(Cottages)).contains(&Change::Effect(Stat::Housing, 1)));
    village.refuses(Wire(Mill), Refusal::NoEffect);
}

#[test]
fn an_order_to_buy_leaves_a_reserve() {
    let village = Village::quiet(9).with(TradingPost, 1, 0).holding(Good::Tools, 0).holding(Good::Gold, 90);
    let mut village = village.told(SetOrder(Order::BuyBelow(Good::Tools, 90)));
    let reserve = village.survey().order_reserve();
    village.work(20);
    assert!((reserve..90).contains(&village.stock(Good::Gold).units()) && reserve > 0);
}

#[test]
fn filling_posts_is_reported_and_leaves_the_last_forager() {
    let village = Village::quiet(3).with(TradingPost, 1, 1).with(Farm, 2, 1).under(Stat::Arrivals, -100);
    let mut village = village.told(SetOrder(Order::FillPosts));
    let staffed = village.work(6).into_iter().filter(|event| matches!(event, Event::Staffed(_))).count();
    assert_eq!((staffed, village.crew(Post::Forager)), (2, 1));
}

#[test]
fn when_more_are_chosen_than_fit_the_best_take_the_open_posts() {
    let village = Village::quiet(5).with(Quarry, 1, 1).with_masters([Profession::Mason].into_iter());
    let everyone: Vec<_> = village.villagers().iter().map(Villager::id).collect();
    let assigned = village.told(Assign(everyone.clone(), Post::At(Quarry)));
    assert_eq!(assigned.crew(Post::At(Quarry)), 2);
    assert_eq!(assigned.villagers().last().unwrap().post, Post::At(Quarry));
    assigned.refuses(Assign(everyone, Post::At(Quarry)), Refusal::PostsFull);
}

#[test]
fn a_hired_farmer_goes_to_the_farm_if_a_post_is_open() {
    for (crew, post) in [(2, Post::At(Farm)), (3, Post::Forager)] {
        let mut village = Village::quiet(1).with(Farm, 1, crew);
        village.market.recruits[0].profession = Some(Profession::Farmer);
        let id = village.recruits()[0].id;
        assert_eq!(village.told(Recruit(id)).villager(id).unwrap().post, post);
    }
}

#[test]
fn only_a_level_that_never_stood_before_is_celebrated() {
    let raise = |village: Village| village.upset(50).told(Build(Farm)).told(Cast(Spell::Raise));
    let first = raise(Village::quiet(4).in_year(2).under(Stat::Celebration, 12));
    assert_eq!((first.discontent(), raise(first.told(PullDown(Farm))).discontent()), (38, 50));
}

#[test]
fn boarding_up_is_a_loss_only_if_someone_works_there() {
    let is_loss = |hands| {
        let village = Village::quiet(2).with(Building::Woodlot, 1, hands).holding(Good::Wood, 100);
        village
            .survey()
            .preview(&Command::BoardUp(Building::Woodlot))
            .changes
            .iter()
            .any(|each| each.is_loss())
    };
    assert!(is_loss(1) && !is_loss(0));
}

#[test]
fn cancelling_the_work_of_a_move_names_the_level_that_stays_lost() {
    use super::drawn::at;
    let cancel = Command::CancelBuild(Building::Woodlot);
    for level in [1, 2] {
        let village = Village::drawn(".W").with(Building::Woodlot, level, 0);
        let moved = village.told(Command::Relocate { from: at(1, 0), to: at(3, 3) });
        let left_down = Change::LeftDown(Building::Woodlot, level - 1);
        assert!(left_down.is_loss() && moved.survey().preview(&cancel).changes.contains(&left_down));
    }
}

//! Sleep is safe, and gives no edge.

use proptest::prelude::*;

use super::*;

const NIGHT: u32 = 32;

impl Village {
    fn sleep(&mut self, ticks: u32) {
        let mut events = Vec::new();
        for ledger in (0..ticks).map(|_| self.tick(true, &mut events)) {
            assert_eq!((ledger.rise(), ledger.eased()), (Amount::ZERO, Amount::ZERO));
            assert!(ledger.flows().all(|(_, flow, _)| flow == Flow::ToVillage));
        }
        assert_eq!(events, []);
    }

    fn after_sleeping(mut self, ticks: u32) -> Self {
        self.sleep(ticks);
        self
    }
}

/// Owed a whole night, with stores that outlast it.
fn weary() -> Village {
    let mut village = Village::quiet(8).under(Stat::FoodRoom, 900).under(Stat::GoodsRoom, 900).stocked(50);
    village.winter_owed = TICKS_A_YEAR;
    village
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn from_any_state_winter_changes_only_food_wood_fatigue_and_signals(
        seed: u32, fill in 0..100u32, discontent in 0..=100u32, ticks in 0..40u32, winter in 1..50u32,
    ) {
        let before = Village::thriving(seed).stocked(fill).after(ticks).upset(discontent);
        let mut after = before.clone().after_sleeping(winter);
        prop_assert!(after.is_valid());
        for good in [Good::Food, Good::Wood] {
            let floor = before.average_use(good, &Conditions::of(&before)).times(8).min(before.stock(good));
            prop_assert!((floor..=before.stock(good)).contains(&after.stock(good)));
            after.stores[good] = before.stores[good];
        }
        for (now, then) in after.people.roll.iter_mut().zip(before.villagers()) {
            prop_assert!(now.fatigue <= then.fatigue && (then.resting || !now.resting));
            (now.fatigue, now.resting) = (then.fatigue, then.resting);
        }
        (after.winter_owed, after.wires.signals) = (before.winter_owed, before.wires.signals);
        prop_assert!(after == before);
    }
}

#[test]
fn people_eat_and_burn_a_quarter_of_the_usual() {
    let (before, after) = (weary(), weary().after_sleeping(1));
    for good in [Good::Food, Good::Wood] {
        let usual =
            before.survey().outlook().flows().find(|flow| flow.0 == good && flow.1 == Flow::ToVillage);
        assert_eq!(before.stock(good) - after.stock(good), usual.unwrap().2.share(1, 4));
    }
}

#[test]
fn winter_takes_and_rests_one_night_for_each_year_of_work_at_most() {
    let night = weary().after_sleeping(NIGHT);
    assert_ne!(weary().after_sleeping(NIGHT - 1), night);
    assert_eq!(weary().after_sleeping(10 * NIGHT), night);
    let half_a_year = night.after(TICKS_A_YEAR / 2);
    assert!(!half_a_year.clone().after_sleeping(NIGHT / 2 - 1).is_dormant());
    assert!(half_a_year.after_sleeping(NIGHT / 2).is_dormant());
}

#[test]
fn winter_leaves_eight_ticks_of_average_use() {
    for good in [Good::Food, Good::Wood] {
        let mut village = weary();
        let usual = village.average_use(good, &Conditions::of(&village));
        village.stores[good] = usual.times(9);
        assert_eq!(village.after_sleeping(NIGHT).stock(good), usual.times(8));
    }
}

#[test]
fn many_short_winters_give_no_edge_over_one_night_a_year() {
    let ticks_of_work = |run: u32| {
        let mut village = Village::quiet(40)
            .under(Stat::FoodUsed, -100)
            .under(Stat::WoodUsed, -100)
            .under(Stat::Grievances, -100);
        let mut worked = 0;
        for tick in 1..=10 * TICKS_A_YEAR {
            worked += village.population() - village.survey().resting(Post::Forager);
            village.work(1);
            village.sleep(if tick % run == 0 { NIGHT } else { 0 });
        }
        worked
    };
    let nightly = ticks_of_work(TICKS_A_YEAR);
    for run in [1, 2, 8, 32, 2 * TICKS_A_YEAR] {
        assert!(ticks_of_work(run) <= nightly + nightly / 100, "a winter every {run} ticks");
    }
}

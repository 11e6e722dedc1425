//! The timeline is what happens, and a fall takes its time.

use proptest::prelude::*;

use super::forecast::mid_life;
use super::*;

fn is_told(event: Happened) -> bool {
    use Happened::{Died, Judged, Struck, TrialBegan, Wrath};
    matches!(event, Struck(..) | Wrath(_) | TrialBegan(_) | Judged(_) | Died)
}

/// Left alone. A store that outlasts the village counts as lasting until the fall.
fn runs_out(mut game: Game, good: Good) -> Moment {
    loop {
        let worked = game.worked();
        game.watch(1);
        if !game.village.is_alive() || (game.worked() > worked && game.village.lacks(good)) {
            return game.at();
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn left_alone_every_entry_happens_at_its_tick_and_no_blow_comes_unforetold(seed: u32) {
        let mut game = mid_life(seed);
        let (timeline, start, mut happened) = (game.timeline(), game.at(), Vec::new());
        while game.at() < timeline.end() {
            let events = game.watch(1);
            happened.extend(events.into_iter().map(|event| (game.at(), event)));
        }
        let told = timeline.entries().iter().filter(|entry| is_told(entry.1));
        let told = told.map(|&(at, event)| (at, Event::Village(event)));
        let real = happened.iter().copied().filter(|each| matches!(each.1, Event::Village(event) if is_told(event)));
        prop_assert!(told.eq(real));
        let departure = happened.iter().find(|each| is_departure(&each.1));
        prop_assert_eq!(timeline.departure().map(|first| first.at), departure.map(|each| each.0));
        prop_assert_eq!(timeline.falls_at().is_some(), !game.village.is_alive() && !happened.is_empty());
        prop_assert!(!game.village.is_alive() || timeline.end().millis_since(start) >= 2 * DAY);
    }

    #[test]
    fn a_store_runs_out_as_much_later_or_sooner_as_its_shift_says(seed: u32, building in 0..Building::all().count()) {
        let before = mid_life(seed);
        let mut after = before.clone();
        _ = after.execute(&Order::Build(Building::all().nth(building).unwrap()).into());
        for shift in after.timeline().shifts_from(&before.timeline()) {
            let real = runs_out(after.clone(), shift.good).millis_since(runs_out(before.clone(), shift.good));
            let is_greater = real.signum() == shift.millis.signum() && real.abs() >= shift.millis.abs();
            prop_assert!(if shift.is_at_least { is_greater } else { real == shift.millis }, "{shift:?} {real}");
        }
    }

    #[test]
    fn no_village_falls_within_a_day_of_being_content(population in 1..80u32, night in 6..=12u8, hour in 0..24i64) {
        let village = Village::quiet(population).in_year(9).stocked(0).starving().upset(19);
        let game = Game::of(village, utc(0, hour, 7)).told(Command::SetWinter(WinterHours::new(0, night).unwrap()));
        prop_assert!(game.timeline().falls_at().unwrap().millis_since(game.at()) > DAY);
    }
}

#[test]
fn twenty_people_take_twelve_waking_hours_to_leave() {
    for population in [20, 31, 60] {
        let mut game = Game::by_day(Village::quiet(population).in_year(9).stocked(0).starving().upset(100));
        assert!(game.watch(1).iter().any(is_departure));
        let first = game.worked();
        game.wait(3 * DAY);
        assert!(!game.village.is_alive() && game.worked() - first >= 48, "{}", game.worked() - first);
    }
}

#[test]
fn a_called_winter_has_no_fall() {
    let game = Game::by_day(Village::quiet(8).starving());
    assert!(game.timeline().falls_at().is_some());
    assert_eq!(game.told(Command::CallWinter(true)).timeline().falls_at(), None);
}

#[test]
fn more_food_shifts_its_end_later_and_the_same_village_shifts_nothing() {
    let timeline = |units| Game::by_day(Village::quiet(8).starving().holding(Good::Food, units)).timeline();
    let food = |after: u32, before: u32| {
        timeline(after).shifts_from(&timeline(before)).into_iter().find(|shift| shift.good == Good::Food)
    };
    let (later, sooner) = (food(60, 20).unwrap(), food(20, 60).unwrap());
    assert!(later.millis > 0 && sooner.millis == -later.millis && !later.is_at_least);
    assert_eq!(food(20, 20), None);
}

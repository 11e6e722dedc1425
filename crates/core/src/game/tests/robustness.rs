//! Nothing overflows or panics: not at any age or size, and not in any state that passes for valid.

use proptest::prelude::*;
use serde_json::Value;

use super::*;

/// Everything that the screens ask of a game, some commands, and some time.
fn exercise(mut game: Game, dice: &mut Stream) -> Game {
    let survey = game.village.survey();
    _ = (survey.outlook(), survey.effects(), game.advice(&game.forecast()), game.goals().count());
    _ = (
        game.bequest(),
        game.cut_by_retry(),
        game.next_turn_of_winter(),
        game.moment_of(u32::MAX),
        game.season(),
    );
    for good in Good::all() {
        _ = (
            survey.most_to_buy(good),
            survey.proceeds(good, u32::MAX),
            survey.barter_yield(good, u32::MAX, Good::Food),
        );
    }
    for _ in 0..8 {
        (0..6).for_each(|_| game.try_anything(dice));
        game.watch(1);
    }
    game
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().take(3).for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

const EXTREMES: [i64; 14] = [
    0,
    1,
    -1,
    100,
    255,
    1000,
    1_000_000,
    -1_000_000,
    1 << 30,
    i32::MAX as i64,
    i32::MIN as i64,
    u32::MAX as i64,
    i64::MAX,
    i64::MIN,
];

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_save_with_altered_numbers_is_refused_or_plays_on(seed: u32) {
        let (mut game, mut dice) = (Game::any(seed), Stream::new(seed, 53));
        (0..40).for_each(|_| game.try_anything(&mut dice));
        game.wake(game.at().plus(12 * HOUR), &berlin(game.at()));
        // Each alteration that passes is kept, so that extremes meet.
        let mut saved = serde_json::to_value(&game).unwrap();
        for round in 1..=120 {
            let (mut altered, mut found) = (saved.clone(), Vec::new());
            numbers(&mut altered, &mut found);
            let number = dice.pick(0..found.len()).map(|index| found.swap_remove(index)).unwrap();
            *number = dice.pick(EXTREMES.into_iter()).into();
            if serde_json::from_value::<Game>(altered.clone()).is_ok_and(|game| game.validate()) {
                saved = altered;
            }
            if round % 15 == 0 {
                exercise(serde_json::from_value(saved.clone()).unwrap(), &mut dice);
            }
        }
    }
}

#[test]
fn a_thousand_villagers_of_any_age_overflow_nothing() {
    for (seed, age) in (0..).zip([0, 1 << 12, 1 << 16, 1 << 20, (1 << 30) - 3]) {
        let game = Game::by_day(Village::thriving(seed).aged(age)).with_population(MOST_VILLAGERS);
        assert!(game.validate() && exercise(game, &mut Stream::new(seed, 54)).validate(), "age {age}");
    }
}

#[test]
fn every_stat_at_its_extremes_overflows_nothing() {
    for change in [-1_000_000, 1_000_000] {
        let strain = |village: Village, stat| village.under(stat, change).under(stat, change);
        let village = Stat::all().fold(Village::thriving(2), strain);
        let game = Game::by_day(village).with_population(300);
        assert!(game.validate() && exercise(game, &mut Stream::new(1, 55)).validate());
    }
}

#[test]
fn the_furthest_clocks_are_caught_up_with() {
    for millis in [i64::MAX, i64::MIN] {
        let (mut game, now) = (Game::by_day(Village::thriving(1)), Moment::from_millis(millis));
        game.wake(now, &berlin(now));
        assert_eq!(game.village.is_alive(), millis < 0);
        assert!(game.validate() && exercise(game, &mut Stream::new(1, 56)).validate());
    }
}

#[test]
fn a_village_resized_twice_is_still_valid() {
    let game = Game::by_day(Village::thriving(1)).with_population(300).with_population(600);
    assert!(game.validate() && game.clone().with_population(5).validate());
    assert_eq!(game.village.population(), 600);
}

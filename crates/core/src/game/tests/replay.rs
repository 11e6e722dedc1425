//! Away is the same as watching, and any play keeps the invariants.

use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn one_long_catch_up_equals_any_split_with_a_save_and_load_between(seed: u32) {
        let (mut long, mut dice) = (Game::any(seed), Stream::new(seed, 51));
        let mut split = long.clone();
        for _visit in 0..6 {
            for _ in 0..12 {
                let command = long.sample_command(dice.next().into());
                prop_assert_eq!(long.execute(&command), split.execute(&command));
            }
            // The quick pace stands still through a long gap.
            let longest = if long.pace() == Pace::Quick { 30_000 } else { 30 * HOUR as u32 };
            let gap = dice.below(longest);
            let all_at_once = long.wait(gap.into());
            let (mut left, mut bit_by_bit) = (gap, Vec::new());
            while left > 0 {
                let part = dice.between(1, longest / 5).min(left);
                bit_by_bit.extend(split.wait(part.into()));
                (split, left) = (split.reloaded(), left - part);
                prop_assert!(split.validate());
            }
            let news = |events: Vec<Event>| events.into_iter().filter(|event| !matches!(event, Event::Ticked(_)));
            prop_assert!(news(all_at_once).eq(news(bit_by_bit)));
            prop_assert!(long == split);
        }
    }

    #[test]
    fn check_agrees_with_execute_a_refusal_changes_nothing_and_every_step_is_valid(seed: u32) {
        let (mut game, mut dice) = (Game::any(seed), Stream::new(seed, 52));
        for _ in 0..400 {
            let (before, command) = (game.clone(), game.sample_command(dice.next().into()));
            let result = game.execute(&command).map(drop);
            prop_assert_eq!(before.check(&command), result.clone());
            prop_assert!(result.is_ok() || game == before, "{command:?}");
            prop_assert!(game.validate(), "{command:?}");
            match dice.below(40) {
                0 => _ = game.wait(-i64::from(dice.below(3 * DAY as u32))),
                1 => _ = game.wake(game.at().plus(dice.below(8 * HOUR as u32).into()), &berlin(game.at())),
                2..20 => {
                    let discontent = game.village.discontent();
                    let was_winter = game.calendar.is_winter(game.next_tick_at());
                    game.watch(1);
                    prop_assert!(game.village.discontent() <= discontent + 8 * u32::from(!was_winter));
                }
                _ => {}
            }
            prop_assert!(game.validate());
        }
    }
}

#[test]
fn six_hours_away_is_six_hours_watched() {
    let mut watched = Game::by_day(Village::thriving(5));
    let mut away = watched.clone();
    (0..6 * 60).for_each(|_| _ = watched.wait(MINUTE));
    away.wake(watched.at(), &Offsets::utc());
    assert!(away.told(Command::DismissReport) == watched);
}

#[test]
fn the_games_that_these_tests_start_from_are_valid_and_reach_every_building_at_its_top() {
    let games: Vec<Game> = (0..100).map(Game::any).collect();
    assert!(games.iter().all(Game::validate));
    for building in Building::all() {
        assert!(games.iter().any(|game| game.village.site(building).level() == building.top_level()));
    }
    assert!(games.iter().any(|game| game.village.year() > 10 && game.village.population() > 30));
}

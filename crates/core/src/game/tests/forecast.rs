//! Left alone, the forecast is what happens.

use proptest::prelude::*;

use super::*;
use crate::phrases::{english, trouble_in};

/// Some way into a life of random commands, at the real pace and with the clock running.
pub(super) fn mid_life(seed: u32) -> Game {
    let (mut game, mut dice) = (Game::any(seed), Stream::new(seed, 57));
    _ = game.execute(&Command::SkipOpening);
    for _ in 0..dice.below(4) {
        for _ in 0..10 {
            if let command @ (Command::Village(_) | Command::StayUp) = game.sample_command(dice.next().into())
            {
                _ = game.execute(&command);
            }
        }
        game.wait(dice.below(5 * HOUR as u32).into());
    }
    game
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn safe_until_is_the_very_tick_of_the_first_departure(seed: u32, quick: bool) {
        let mut game = mid_life(seed);
        if quick {
            game.calendar.restart(Pace::Quick);
        }
        let (forecast, horizon) = (game.forecast(), game.worked() + TICKS_A_YEAR);
        let mut departure = None;
        while departure.is_none() && game.village.is_alive() && game.worked() < horizon {
            departure = game.watch(1).into_iter().find(is_departure).map(|event| (game.at(), event));
        }
        prop_assert_eq!(forecast.safe_until(), departure.map(|departure| departure.0));
        let foreseen = forecast.departure().map(|it| (it.at, Event::Village(Happened::Left(it.who, it.count))));
        prop_assert_eq!(foreseen, departure);
    }

    #[test]
    fn the_next_change_is_what_the_next_tick_gives(seed: u32, called: bool) {
        let mut before = mid_life(seed);
        _ = before.execute(&Command::CallWinter(called));
        let (forecast, after) = (before.forecast(), before.clone().after(before.timer()));
        for good in Good::all() {
            let units = |game: &Game| i64::from(game.village.stock(good).units());
            prop_assert_eq!(forecast.next_change(good), units(&after) - units(&before));
        }
    }
}

#[test]
fn the_games_that_forecasts_are_tested_on_are_both_safe_and_doomed() {
    let doomed = (0..60).filter(|&seed| mid_life(seed).forecast().departure().is_some()).count();
    assert!((6..54).contains(&doomed), "{doomed}");
}

#[test]
fn the_first_trouble_is_named_with_its_tick_and_blamed_for_the_departure() {
    let game = Game::by_day(Village::quiet(8).starving().holding(Good::Food, 20));
    let forecast = game.forecast();
    let (onset, trouble) = forecast.troubles()[0];
    assert_eq!(trouble, Happened::RanOut(Good::Food));
    let wait = onset.millis_since(game.at());
    assert!(
        !game.clone().after(wait - 1).village.lacks(Good::Food) && game.after(wait).village.lacks(Good::Food)
    );
    assert_eq!(forecast.departure().unwrap().cause, Some(village::Grievance::Hunger));
}

#[test]
fn a_called_winter_is_safe_and_still_shows_what_ending_it_would_bring() {
    let game = Game::by_day(Village::quiet(8).starving());
    let held = game.clone().told(Command::CallWinter(true)).forecast();
    assert_eq!((held.safe_until(), held.departure()), (None, game.forecast().departure()));
}

#[test]
fn in_the_opening_the_forecast_starts_with_a_working_tick_even_at_night() {
    let by_hour = |hour| {
        let game = Game::new(1, utc(0, hour, 0), Offsets::utc());
        Step::all().skip(1).fold(game, |game, _| game.told(Command::Step))
    };
    let (night, day) = (by_hour(0).forecast(), by_hour(12).forecast());
    assert!(Good::all().all(|good| night.next_change(good) == day.next_change(good)));
    assert_eq!(night.next_ledger(), day.next_ledger());
}

#[test]
fn a_deadline_is_shown_at_the_moment_that_it_comes() {
    let game = Game::of(enduring(), utc(0, 21, 7));
    let wait = game.moment_of(20).millis_since(game.at());
    assert_eq!((game.clone().after(wait - 1).worked(), game.after(wait).worked()), (19, 20));
}

#[test]
fn a_store_that_holds_nothing_is_not_said_to_run_out() {
    let said = |village: Village| english(&trouble_in(&village, Happened::RanOut(Good::Food), false));
    assert_eq!(said(Village::quiet(4)), "Food runs out");
    assert_eq!(said(Village::quiet(4).starving()), "The village is caught without food");
}

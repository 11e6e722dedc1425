//! When the player is asked to look in.

use super::*;

/// At each hour of the day.
fn starving_games() -> impl Iterator<Item = Game> {
    (0..24).map(|hour| Game::of(Village::quiet(8).starving(), utc(0, hour, 7)))
}

#[test]
fn no_visit_is_asked_for_in_the_night() {
    for game in starving_games().chain((0..24).map(|hour| Game::of(enduring(), utc(0, hour, 7)))) {
        let forecast = game.forecast();
        for visit in [game.next_visit(&forecast), game.last_safe_visit(&game.timeline()).unwrap()] {
            assert!(visit > game.at() && !game.calendar.is_winter(visit), "{visit:?}");
        }
    }
}

#[test]
fn the_last_safe_visit_leaves_two_waking_hours_before_anyone_goes() {
    let stocked = Game::by_day(Village::quiet(8).starving().holding(Good::Food, 300));
    assert_eq!(stocked.forecast().departure(), None);
    for game in starving_games().chain([stocked]) {
        let wait = game.last_safe_visit(&game.timeline()).unwrap().millis_since(game.at());
        let visited = game.clone().after(wait);
        assert_eq!(
            Some(visited.moment_of(visited.worked() + 8)),
            game.timeline().departure().map(|first| first.at)
        );
        assert_eq!(visited.last_safe_visit(&visited.timeline()), None);
    }
}

#[test]
fn a_village_that_waits_for_its_player_has_no_last_safe_visit() {
    let held = Game::by_day(enduring()).told(Command::CallWinter(true));
    for game in [held, Game::quick(enduring())] {
        assert_eq!(game.last_safe_visit(&game.timeline()), None);
    }
}

#[test]
fn the_next_visit_is_at_the_first_trouble_but_not_within_four_hours() {
    let game = Game::by_day(Village::quiet(8).starving());
    assert_eq!(game.next_visit(&game.forecast()), utc(0, 12, 0));

    let stocked = Game::by_day(Village::quiet(8).starving().holding(Good::Food, 150));
    let onset = stocked.forecast().onset(Happened::RanOut(Good::Food)).unwrap();
    assert!(onset > utc(0, 12, 0));
    assert_eq!(stocked.next_visit(&stocked.forecast()), onset);
}

//! A whole life in one sitting.

use super::Command::{CallWinter, Found, GiveUp, LightBeacon, Pause, SkipOpening, StayUp};
use super::*;

fn veteran() -> Village {
    enduring().in_year(9).having_earned(1000)
}

#[test]
fn a_tick_runs_every_five_seconds_at_any_hour_while_the_page_is_watched_and_not_paused() {
    let game = Game::quick(enduring()).after(16 * HOUR);
    assert_eq!(game.ticks(), 0);
    let paused = game.after(12_000).told(Pause(true)).after(20_000);
    assert_eq!((paused.worked(), paused.timer()), (2, 3_000));
    assert_eq!(paused.told(Pause(false)).after(3_000).worked(), 3);
}

#[test]
fn each_pace_has_its_own_controls() {
    Game::by_day(enduring()).refuses(Pause(true), Refusal::NotAtThisPace);
    for command in [CallWinter(true), StayUp] {
        Game::quick(enduring()).refuses(command, Refusal::NotAtThisPace);
    }
}

#[test]
fn a_brief_winter_follows_each_year_even_one_that_a_spell_ends() {
    let eve = Game::quick(enduring().aged(TICKS_A_YEAR - 1));
    for mut game in [eve.clone().after(5_000), eve.told(Order::Cast(Spell::Hasten))] {
        assert_eq!(game.season(), Season::Winter);
        game.watch(8);
        assert_eq!((game.season(), game.worked()), (Season::Spring, TICKS_A_YEAR + 6));
    }
}

#[test]
fn a_quick_village_neither_digs_nor_ends_the_story() {
    let founding = Founding { pace: Pace::Quick, ..Founding::default() };
    let mut game = Game::by_day(enduring().dug(3)).told(GiveUp).told(Found(founding)).told(SkipOpening);
    let dig = Order::Move { from: Post::Forager, to: Post::Digger, count: 1 };
    game.refuses(dig, Refusal::Village(village::Refusal::NoDigging));
    game.watch(20);
    assert_eq!(game.village.depth_metres(), 3);
    let raised = enduring().with(Building::Beacon, Building::Beacon.top_level(), 0);
    Game::quick(raised).with_campaign_won().refuses(LightBeacon, Refusal::NotAtThisPace);
}

#[test]
fn only_the_first_each_day_leaves_a_legacy_and_a_small_one() {
    let first = Game::quick(veteran()).told(GiveUp);
    let left = first.life().legacy();
    // A fifth of 4% for each of eight full years.
    assert_eq!((left, Game::by_day(veteran()).bequest()), (64, 320));
    let second = Game { village: veteran(), ..first };
    assert_eq!(second.clone().told(GiveUp).life().legacy(), 0);
    assert_eq!(second.clone().after(-3 * DAY).bequest(), 0);
    assert_eq!(second.after(DAY).told(GiveUp).life().legacy(), left);
}

#[test]
fn the_quick_pace_keeps_its_own_record() {
    let mut game = Game::quick(enduring());
    game.watch(10);
    let legacy = game.told(GiveUp).legacy;
    assert_eq!((legacy.longest_life(Pace::Quick), legacy.longest_life(Pace::Real)), (10, 0));
}

#[test]
fn a_quick_village_waits_through_the_shortest_look_away() {
    let mut game = Game::quick(enduring());
    game.wake(game.at().plus(20_000), &Offsets::utc());
    assert_eq!((game.ticks(), game.timer()), (0, 5_000));
}

#[test]
fn a_pause_moves_nothing_nearer() {
    let left = |game: &Game| game.forecast().safe_until().unwrap().millis_since(game.at());
    let paused = Game::quick(Village::quiet(8).starving()).after(2_000).told(Pause(true));
    assert_eq!(left(&paused.clone().after(6 * MINUTE)), left(&paused));
}

#[test]
fn an_achievement_met_at_the_quick_pace_pays_only_once_it_is_met_at_the_real_one() {
    let mut quick = Game::quick(enduring().in_year(2));
    quick.watch(1);
    assert!(quick.legacy.has_achieved(Achievement::FirstSpring) && quick.legacy.blessings == 0);
    let mut real = Game { legacy: quick.legacy, ..Game::by_day(enduring().in_year(2)) };
    real.watch(2);
    assert_eq!(real.legacy.blessings, ACHIEVEMENT_BLESSINGS);
}

#[test]
fn a_legacy_won_under_a_clock_far_ahead_holds_up_only_the_day_that_it_is_put_right() {
    let won = Game::quick(veteran()).after(900 * DAY).told(GiveUp).after(-900 * DAY);
    let next = Game { village: veteran(), ..won };
    assert_eq!((next.bequest(), next.after(DAY).bequest()), (0, 64));
}

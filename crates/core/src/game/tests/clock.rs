//! The timer, winter's hours, and clocks that change.

use super::Command::{CallWinter, SetWinter, StayUp};
use super::*;

#[test]
fn four_minutes_on_the_timer_and_fifty_away_is_four_ticks_and_fourteen_minutes() {
    let mut game = Game::by_day(enduring()).after(11 * MINUTE);
    assert_eq!((game.timer(), game.ticks()), (4 * MINUTE, 0));
    assert!(game.wait(50 * MINUTE).contains(&Event::Ticked(4)));
    assert_eq!((game.timer(), game.worked()), (14 * MINUTE, 4));
}

#[test]
fn one_tick_runs_when_the_timer_reaches_zero_and_not_before() {
    let game = Game::by_day(enduring()).after(TICK - 1);
    assert_eq!((game.ticks(), game.after(1).ticks()), (0, 1));
}

#[test]
fn a_day_at_the_default_hours_is_a_year_of_three_seasons_and_a_winter() {
    let mut game = Game::of(enduring(), utc(0, 6, 59));
    let mut seasons = Vec::new();
    for _ in 0..96 {
        game.watch(1);
        seasons.push(game.season());
    }
    assert_eq!((game.worked(), game.village.year()), (TICKS_A_YEAR, 2));
    assert_eq!(seasons.iter().position(|&season| season == Season::Winter), Some(64));
    seasons.dedup();
    assert!(Season::all().eq(seasons));
}

#[test]
fn winter_lasts_six_to_twelve_hours_from_any_quarter_of_an_hour() {
    for (start, hours) in [(0, 5), (0, 13), (7, 8), (24 * 60, 8)] {
        assert_eq!(WinterHours::new(start, hours), None);
    }
    for hours in WinterHours::LENGTHS {
        let game = Game::by_day(enduring()).told(SetWinter(WinterHours::new(9 * 60 + 45, hours).unwrap()));
        assert_eq!(game.next_turn_of_winter(), utc(0, 9, 45));
        assert_eq!(game.after(DAY).worked(), (24 - u32::from(hours)) * 4);
    }
}

#[test]
fn no_choice_of_hours_or_pauses_changes_what_fate_brings_at_each_working_tick() {
    let fate = |hours: u8, pause_every: u32| {
        let village = Village::thriving(3).aged(0).under(Stat::Grievances, -100).under(Stat::Reprieves, 99);
        let mut game = Game::by_day(village).told(SetWinter(WinterHours::new(0, hours).unwrap()));
        let mut seen = Vec::new();
        while game.worked() < 5 * TICKS_A_YEAR {
            if game.ticks().is_multiple_of(pause_every) {
                game = game.told(CallWinter(true)).after(3 * TICK).told(CallWinter(false));
            }
            game.watch(1);
            let (village, survey) = (&game.village, game.village.survey());
            let prices: Vec<_> = Good::wares().map(|good| survey.middle_price(good)).collect();
            let due = village.demands().iter().map(|demand| demand.due()).collect::<Vec<_>>();
            let omens = village.omens().to_vec();
            seen.push((game.worked(), survey.hardship(), prices, omens, due, village.boon_offer().to_vec()));
        }
        seen.retain(|sight| sight.0 > 0);
        seen.dedup();
        seen
    };
    assert!(fate(6, 1000) == fate(12, 1000) && fate(8, 1000) == fate(8, 7));
}

#[test]
fn a_called_winter_holds_until_it_is_ended() {
    let held = Game::by_day(Village::quiet(8).starving().upset(99)).told(CallWinter(true)).after(30 * DAY);
    assert_eq!((held.season(), held.worked(), held.village.population()), (Season::Winter, 0, 8));
    held.refuses(CallWinter(true), Refusal::Already);
    held.refuses(StayUp, Refusal::InWinter);
    assert_eq!(held.told(CallWinter(false)).after(TICK).worked(), 1);
}

#[test]
fn a_called_winter_of_ten_years_is_passed_in_one_step_that_keeps_the_phase() {
    let mut game = Game::by_day(enduring()).after(10 * HOUR + MINUTE).told(CallWinter(true));
    game.wake(game.at().plus(3650 * DAY), &Offsets::utc());
    let report = game.report().unwrap();
    assert_eq!((report.ticks(), game.timer(), game.worked()), (3650 * 96, 14 * MINUTE, 40));
    // Each tick that is really run adds a point to the chart.
    assert_eq!(report.discontent().points().len(), 1 + 40 / 2);
}

#[test]
fn staying_up_puts_tonights_winter_off_an_hour_at_a_time_and_leaves_tomorrows_alone() {
    let once = Game::of(enduring(), utc(0, 22, 0)).told(StayUp);
    assert_eq!(once.next_turn_of_winter(), utc(1, 0, 0));
    assert_eq!(once.clone().told(StayUp).next_turn_of_winter(), utc(1, 1, 0));
    let morning = once.after(9 * HOUR - 1);
    assert_eq!(morning.worked(), 7);
    assert_eq!(morning.after(HOUR).next_turn_of_winter(), utc(1, 23, 0));
}

#[test]
fn staying_up_works_once_winter_has_begun_and_ends_with_the_night() {
    let mut game = Game::of(enduring(), utc(0, 23, 20)).told(StayUp);
    assert_eq!((game.season(), game.next_turn_of_winter()), (Season::Autumn, utc(1, 0, 20)));
    (0..7).for_each(|_| _ = game.obey(StayUp));
    game.refuses(StayUp, Refusal::NoNightLeft);
    assert_eq!(game.next_turn_of_winter(), utc(1, 23, 0));
}

#[test]
fn a_clock_set_back_three_days_undoes_nothing_and_the_timer_carries_on() {
    let before = Game::by_day(enduring()).after(HOUR + 11 * MINUTE);
    let mut game = before.clone();
    assert_eq!(game.wait(-3 * DAY), []);
    assert!(game.validate() && game.digest() == before.digest() && game.timer() == 4 * MINUTE);
    assert_eq!(game.after(4 * MINUTE).worked(), 5);
}

#[test]
fn in_berlin_winter_ends_at_seven_on_the_wall_on_both_nights_that_the_clocks_change() {
    for (day, dusk, dawn) in [(CLOCK_CHANGES[0], 22, 5), (CLOCK_CHANGES[1], 21, 6)] {
        let (dusk, dawn) = (utc(day - 1, dusk, 0), utc(day, dawn, 0));
        let mut game = Game::of(enduring(), dusk.plus(-TICK));
        game.calendar.offsets = berlin(game.at());
        assert_eq!(game.next_turn_of_winter(), dusk);
        assert_eq!(game.clone().after(HOUR).next_turn_of_winter(), dawn);
        assert_eq!(game.moment_of(1), dawn);
        game.advance(dawn, &berlin(dawn));
        assert_eq!((i64::from(game.ticks()), game.worked()), (dawn.millis_since(dusk) / TICK + 1, 1));
    }
}

#[test]
fn a_change_of_zone_applies_after_the_catch_up() {
    let (mut game, landing) = (Game::by_day(enduring()), utc(0, 18, 0));
    game.advance(landing, &Offsets::sample(landing, |_| 9 * 60));
    assert_eq!((game.worked(), game.season()), (40, Season::Winter));
    assert_eq!(game.next_turn_of_winter(), utc(0, 22, 0));
}

#[test]
fn hasten_runs_the_next_working_tick_now_and_leaves_the_timer() {
    let game = Game::by_day(enduring()).after(MINUTE).told(Order::Cast(Spell::Hasten));
    assert_eq!((game.worked(), game.timer()), (1, 14 * MINUTE));
    Game::of(enduring(), utc(0, 1, 0)).refuses(Order::Cast(Spell::Hasten), Refusal::InWinter);
}

#[test]
fn orders_and_trades_are_taken_in_winter() {
    let game = Game::of(enduring(), utc(0, 1, 0))
        .told(Order::Build(Building::Farm))
        .told(Order::Sell(Good::Wood, 5));
    assert!(game.after(HOUR).village.is_queued(Building::Farm));
}

#[test]
fn staying_up_can_be_taken_back_an_hour_at_a_time() {
    let evening = Game::of(enduring(), utc(0, 22, 0));
    let late = evening.clone().told(Command::StayUp).told(Command::StayUp);
    let back = late.told(Command::UndoStayUp);
    assert_eq!(back.next_turn_of_winter(), utc(1, 0, 0));
    assert!(back.told(Command::UndoStayUp) == evening);
    evening.refuses(Command::UndoStayUp, Refusal::Already);
}

#[test]
fn a_longer_night_does_not_end_staying_up() {
    let late = Game::of(enduring(), utc(0, 23, 20)).told(Command::StayUp);
    let longer = late.clone().told(Command::SetWinter(WinterHours::new(23 * 60, 10).unwrap()));
    assert_eq!((longer.season(), longer.next_turn_of_winter()), (Season::Autumn, late.next_turn_of_winter()));
}

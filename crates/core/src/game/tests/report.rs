//! The away report tells what happened and why.

use super::*;
use crate::village::{Amount, Grievance};

fn away(mut game: Game, millis: i64) -> Game {
    game.wake(game.at().plus(millis), &Offsets::utc());
    game
}

#[test]
fn it_tells_what_happened_when_and_why() {
    let before = Game::by_day(Village::quiet(8).starving().holding(Good::Food, 10));
    let (forecast, game) = (before.forecast(), away(before.clone(), 12 * HOUR));
    let (report, departure) = (game.report().unwrap(), forecast.departure().unwrap());
    assert!(report.entries().contains(&forecast.troubles()[0]));
    assert!(report.entries().contains(&(departure.at, Happened::Left(departure.who, 1))));
    assert_eq!(Grievance::all().max_by_key(|&each| report.blame(each)), Some(Grievance::Hunger));
    assert_eq!((report.population_before(), report.stock_before(Good::Food)), (8, Amount::whole(10)));
    assert_eq!((report.span().0, report.ticks()), (before.at(), game.ticks()));
    assert!(report.discontent().points().contains(&100));
}

#[test]
fn it_names_the_waste_once_and_what_it_cost() {
    let game = away(Game::by_day(Village::quiet(0).with(Building::Woodlot, 1, 1).stocked(100)), 8 * HOUR);
    let report = game.report().unwrap();
    assert_eq!(
        report.entries().iter().filter(|entry| entry.1 == Happened::Overflowed(Good::Wood)).count(),
        1
    );
    assert!(!report.wasted(Good::Wood).is_zero() && !report.blame(Grievance::Waste).is_zero());
}

#[test]
fn it_stays_and_grows_until_it_is_dismissed() {
    assert_eq!(away(Game::by_day(enduring()), TICK - 1).report(), None);
    let game = away(away(Game::by_day(enduring()), HOUR).reloaded(), HOUR);
    assert_eq!(game.report().unwrap().ticks(), 8);
    assert_eq!(game.told(Command::DismissReport).after(HOUR).report(), None);
}

#[test]
fn a_long_absence_keeps_the_report_small_and_its_end_intact() {
    let game = away(Game::by_day(Village::thriving(4).aged(0).under(Stat::Grievances, -95)), 400 * DAY);
    let report = game.report().unwrap();
    assert_eq!(report.entries().last().map(|entry| entry.1), Some(Happened::Died));
    assert_eq!(report.entries().len(), 60);
    assert!(report.discontent().points().len() <= 96);
    assert_eq!(report.winter().points().len(), report.discontent().points().len());
}

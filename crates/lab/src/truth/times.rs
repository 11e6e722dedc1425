//! A time or a rate that is shown is what comes about.

use emberwire_core::game::{Completion, Moment, RATE_TICKS, WinterHours};
use emberwire_core::village::{self, Village};

use super::*;
use crate::clock::HOUR;

/// The tick after which something is first so. `None` if the village falls first.
fn moment_when(game: &Game, is_so: impl Fn(&Village) -> bool) -> Option<Moment> {
    let mut game = game.clone();
    while !is_so(game.village()) && game.village().is_alive() {
        next_tick(&mut game);
    }
    game.village().is_alive().then(|| game.at())
}

fn hundredths(game: &Game, good: Good) -> i64 {
    game.village().stock(good).hundredths().into()
}

#[test]
fn a_rate_is_what_the_next_hours_bring_by_day_by_night_and_on_holiday() {
    for game in
        VISITS.iter().flat_map(|game| [game.clone(), after(game, game::Command::CallWinter(true)).unwrap()])
    {
        let (rates, mut later) = (game.rates(), game.clone());
        wait(&mut later, i64::from(RATE_TICKS) * TICK);
        for good in Good::all() {
            let change = hundredths(&later, good) - hundredths(&game, good);
            // Each line of the account is rounded to a hundredth a tick.
            assert!((rates.net(good) * i64::from(RATE_TICKS) - change).abs() < 100, "{good:?}");
        }
    }
}

#[test]
fn a_called_winter_uses_what_its_card_says() {
    for game in VISITS.iter().map(|game| after(game, game::Command::CallWinter(true)).unwrap()) {
        let mut later = game.clone();
        wait(&mut later, 100 * HOUR);
        let used = |good| (good, game.village().stock(good).units() - later.village().stock(good).units());
        assert_eq!(game.winter_use(), Good::all().map(used).filter(|used| used.1 > 0).collect::<Vec<_>>());
    }
}

#[test]
fn a_building_is_ready_when_the_queue_says() {
    let mut kept = 0;
    for game in VISITS.iter() {
        let queued =
            Building::all().fold(game.clone(), |game, each| after(&game, Build(each)).unwrap_or(game));
        for (building, completion) in queued.build_schedule() {
            let level = queued.village().site(building).level();
            if let (Completion::At(shown), Some(came)) =
                (completion, moment_when(&queued, |village| village.site(building).level() > level))
            {
                assert_eq!(shown, came);
                kept += 1;
            }
        }
    }
    assert!(kept > 50);
}

#[test]
fn the_dig_the_caravan_and_the_recruits_keep_their_times() {
    for game in VISITS.iter() {
        let village = game.village();
        let goal = village.depth_metres() + 5;
        assert_eq!(game.dig_reaches(goal), moment_when(game, |later| later.depth_metres() >= goal));
        let keeps = |tick, is_so: &dyn Fn(&Village) -> bool| {
            moment_when(game, is_so).is_none_or(|came| came == game.moment_of(tick))
        };
        assert!(keeps(village.recruits_leave(), &|later| later.recruits() != village.recruits()));
        let has_gone =
            |later: &Village| later.lots().is_empty() || later.caravan_leaves() != village.caravan_leaves();
        assert!(village.lots().is_empty() || keeps(village.caravan_leaves(), &has_gone));
    }
}

#[test]
fn safe_holds_for_every_length_of_night() {
    for (index, game) in VISITS.iter().enumerate() {
        for hours in WinterHours::LENGTHS {
            let night = WinterHours::new((index as u16 * 45) % (24 * 60), hours).unwrap();
            let mut game = after(game, game::Command::SetWinter(night)).unwrap();
            let forecast = game.forecast();
            let span = forecast.safe_at_least_until().unwrap().millis_since(game.at());
            let is_departure = |event: &Event| matches!(event, Event::Village(village::Event::Left(..)));
            assert!(!wait(&mut game, span - 1).iter().any(is_departure));
            assert!(forecast.safe_until().is_none() || wait(&mut game, 1).iter().any(is_departure));
        }
    }
}

#[test]
fn the_report_adds_up_to_the_stores_and_tells_what_each_order_did() {
    let mut tallies = 0;
    for game in VISITS.iter() {
        let mut woken = game.clone();
        woken.wake(later(game.at(), i64::from(RATE_TICKS) * TICK), &Offsets::utc());
        let (report, rates) = (woken.report().unwrap(), game.rates());
        assert!(Good::all().all(|good| report.stock_before(good) == game.village().stock(good)));
        for (good, flow, amount) in rates.flows() {
            if let village::Flow::FromOrder(order) | village::Flow::ToOrder(order) = flow {
                let tally = report.orders().iter().find(|tally| tally.order == order).unwrap();
                let told = if good == Good::Gold { tally.gold } else { tally.goods };
                assert_eq!(told.hundredths() / RATE_TICKS, amount.hundredths());
                tallies += 1;
            }
        }
    }
    assert!(tallies > 10);
}

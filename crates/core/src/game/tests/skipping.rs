//! Skipping to the next decision, at the quick pace.

use super::*;

#[test]
fn skipping_runs_the_very_ticks_that_waiting_would_and_passes_no_question_by() {
    let founded = Game::new(4, utc(0, 20, 0), Offsets::utc());
    let quick = Command::Found(Founding { pace: Pace::Quick, ..Founding::default() });
    let mut skipped = founded.told(quick).told(Command::SkipOpening);
    let mut skips = 0;
    while skipped.village.is_alive() {
        let mut waited = skipped.clone();
        let events = skipped.obey(Command::SkipAhead);
        waited.watch(skipped.ticks() - waited.ticks());
        assert_eq!(skipped.digest(), waited.digest());
        assert!(
            events.iter().filter(|event| matches!(event, Event::Village(Happened::Asked(_)))).count() <= 1
        );
        assert!(skipped.timer() == Pace::Quick.tick_millis() && skipped.validate());
        skips += 1;
    }
    assert!((5..40).contains(&skips), "{skips}");
}

#[test]
fn it_stops_in_time_to_prevent_a_departure() {
    let mut game = Game::quick(Village::quiet(8).under(Stat::Unrest, 200).under(Stat::FoodUsed, -100));
    assert!(!game.obey(Command::SkipAhead).iter().any(is_departure));
    assert_eq!(game.forecast().discontent().len(), 12);
}

#[test]
fn the_real_pace_has_no_skipping() {
    Game::by_day(enduring()).refuses(Command::SkipAhead, Refusal::NotAtThisPace);
}

//! Left alone, buildings are ready when the schedule said.

use proptest::prelude::*;

use super::forecast::mid_life;
use super::*;

fn with_a_queue(seed: u32) -> Game {
    let mut game = mid_life(seed);
    let buildings: Vec<_> = Building::all().collect();
    for &building in buildings.iter().cycle().skip(seed as usize % buildings.len()).take(buildings.len()) {
        _ = game.execute(&Order::Build(building).into());
    }
    game
}

fn promised(game: &Game) -> Vec<(Building, Moment)> {
    let dated = |(building, completion)| match completion {
        Completion::At(moment) => Some((building, moment)),
        Completion::Stalls | Completion::OutOfSight => None,
    };
    game.build_schedule().into_iter().filter_map(dated).collect()
}

/// Everything that is built in so many ticks, and when.
fn built(mut game: Game, ticks: u32) -> Vec<(Building, Moment)> {
    let mut built = Vec::new();
    for _ in 0..ticks {
        for event in game.watch(1) {
            if let Event::Village(Happened::Built(building, _)) = event {
                built.push((building, game.at()));
            }
        }
    }
    built
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_time_in_the_schedule_is_kept(seed: u32, quick: bool) {
        let mut game = with_a_queue(seed);
        if quick {
            game.calendar.restart(Pace::Quick);
        }
        let listed: Vec<_> = game.build_schedule().iter().map(|entry| entry.0).collect();
        let queued: Vec<_> = game.village.queue().iter().map(|project| project.building()).collect();
        prop_assert_eq!(listed, queued);

        let promised = promised(&game);
        let wait = promised.last().map_or(0, |last| last.1.millis_since(game.next_tick_at()));
        let ticks = (wait / game.pace().tick_millis()) as u32 + 1;
        prop_assert_eq!(built(game, ticks), promised);
    }
}

#[test]
fn most_games_that_schedules_are_tested_on_have_times_to_keep() {
    let promising = (0..30).filter(|&seed| !promised(&with_a_queue(seed)).is_empty()).count();
    assert!(promising > 15, "{promising}");
}

#[test]
fn a_workplace_that_will_take_the_only_builder_stalls_what_is_behind_it() {
    let village = Village::quiet(1).with(Building::Farm, 1, 1).with(Building::Woodlot, 1, 1).stocked(90);
    let game =
        Game::by_day(village).told(Order::Build(Building::Quarry)).told(Order::Build(Building::Granary));
    let schedule = game.build_schedule();
    assert!(matches!(schedule[0], (Building::Quarry, Completion::At(_))));
    assert_eq!(schedule[1], (Building::Granary, Completion::Stalls));
    assert_eq!(built(game.clone(), TICKS_A_YEAR), promised(&game));
}

#[test]
fn work_that_outlasts_the_village_or_the_horizon_has_no_time() {
    for village in [Village::quiet(1).starving(), enduring()] {
        let game = Game::by_day(village.under(Stat::BuildSpeed, -100)).told(Order::Build(Building::Cottages));
        assert_eq!(game.build_schedule(), [(Building::Cottages, Completion::OutOfSight)]);
    }
}

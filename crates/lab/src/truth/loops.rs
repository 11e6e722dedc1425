//! A bot that looks for short cycles of commands which give something for nothing.

use emberwire_core::game::{Founding, Pace};
use emberwire_core::village::{Boon, TICKS_A_YEAR};

use super::*;
use crate::bots::Heritage;

type Cycle = Vec<game::Command>;

/// A cycle that still gains after so many rounds is no one-off.
const ROUNDS: usize = 6;

/// Everything that a player would like more of, each by its own measure.
fn holdings(game: &Game) -> Vec<i64> {
    let village = game.village();
    let stores = Good::all().map(|good| village.stock(good).hundredths().into());
    let favour = God::all().map(|god| village.favour(god).into());
    let levels = Building::all().map(|building| village.site(building).level().into());
    let rest =
        [village.population(), 100 - village.discontent(), village.depth_metres(), game.legacy().blessings()];
    stores.chain(favour).chain(levels).chain(rest.map(i64::from)).collect()
}

/// Whether each late round ends with more of something, and less of nothing that `counts`.
fn pays(game: &Game, cycle: &[game::Command], counts: fn(&Game) -> Vec<i64>) -> bool {
    let mut game = game.clone();
    (0..ROUNDS).all(|round| {
        let before = counts(&game);
        cycle.iter().all(|command| game.execute(command).is_ok()) && {
            let after = counts(&game);
            let no_worse = before.iter().zip(&after).all(|(was, is)| is >= was);
            round < ROUNDS / 2 || (no_worse && after != before)
        }
    })
}

/// Every command that is accepted, alone and followed by each that is accepted then.
fn pairs(game: &Game) -> impl Iterator<Item = Cycle> {
    let accepted = |game: &Game| {
        let all = commands(game).into_iter().map(game::Command::from);
        all.filter(|command| game.check(command).is_ok()).collect::<Vec<_>>()
    };
    accepted(game).into_iter().flat_map(move |first| {
        let seconds = accepted(&after(game, first.clone()).unwrap());
        let alone = vec![first.clone()];
        seconds.into_iter().map(move |second| vec![first.clone(), second]).chain([alone])
    })
}

#[test]
fn no_cycle_of_two_commands_gives_goods_favour_or_calm_for_nothing() {
    for game in VISITS.iter().skip(9).step_by(30) {
        let free: Vec<_> = pairs(game).filter(|cycle| pays(game, cycle, holdings)).collect();
        assert_eq!(free, Vec::<Cycle>::new());
    }
}

fn founding(pace: Pace) -> game::Command {
    let mut founding = Founding::default();
    founding.pace = pace;
    game::Command::Found(founding)
}

#[test]
fn no_cycle_of_false_starts_gives_depth_legacy_or_another_land() {
    let lasting = |game: &Game| vec![game.village().depth_metres().into(), game.legacy().blessings().into()];
    let all_dig = Move { from: Post::Forager, to: Post::Digger, count: 5 };
    let steps =
        [game::Command::SkipOpening, all_dig.into(), Cast(Spell::Hasten).into(), founding(Pace::Real)];
    let start = after(&VISITS[0], game::Command::GiveUp).unwrap();
    for pace in [Pace::Real, Pace::Quick] {
        for middle in steps.iter().flat_map(|one| steps.iter().map(move |two| [one, two])) {
            let cycle = [&founding(pace), middle[0], middle[1], &game::Command::GiveUp].map(Clone::clone);
            assert!(!pays(&start, &cycle, lasting), "{cycle:?}");
            let mut game = start.clone();
            cycle.iter().cycle().take(3 * cycle.len()).for_each(|command| _ = game.execute(command));
            assert_eq!(game.village().land(), start.village().land());
        }
    }
}

/// For a village that is told nothing but the cycle, once a tick.
fn years_lived_by(boon: Boon, cycle: &[Command]) -> u32 {
    let heritage = Heritage { boon: Some(boon), ..Heritage::default() };
    let mut game = heritage.bestow(Game::new(1, VISITS[0].at(), Offsets::utc())).unwrap();
    game.execute(&game::Command::SkipOpening).unwrap();
    while game.village().is_alive() && game.village().year() < 9 {
        cycle.iter().for_each(|command| _ = game.execute(&command.clone().into()));
        next_tick(&mut game);
    }
    game.village().working_ticks() / TICKS_A_YEAR
}

#[test]
fn no_cycle_of_building_and_undoing_keeps_a_village_alive() {
    let undoings = [PullDown, CancelBuild, BoardUp, Reopen];
    for building in [Building::Farm, Building::Woodlot, Building::Cottages, Building::Granary] {
        for undo in undoings {
            let cycle = [undo(building), Build(building)];
            assert!(years_lived_by(Boon::BarnRaising, &cycle) < 5, "{cycle:?}");
        }
    }
}

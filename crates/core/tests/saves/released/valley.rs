//! A village of the first release comes into a valley, and is no worse off.

use emberwire_core::game::{Game, Offsets, Tip};
use emberwire_core::village::{Building, Command, Good, Plot, TICKS_A_YEAR};

use super::{names_in, open};

fn living() -> impl Iterator<Item = Game> {
    names_in("stored/v1").into_iter().map(|name| open(&name)).filter(|game| game.village().is_alive())
}

#[test]
fn every_building_has_its_plots_and_none_does_less_than_it_did() {
    for game in living() {
        let village = game.village();
        for building in Building::all() {
            let site = village.site(building);
            let wanted = if building.spreads() { site.level() } else { site.level().min(1) };
            assert_eq!(site.plots().count(), u32::from(wanted), "{building:?}");
            assert!(village.survey().pips(building) >= 0);
            assert_eq!(village.gift_of(building).is_some(), site.wires() > 0, "{building:?}");
        }
        let first_trial = village.trials().next().unwrap().begins();
        assert!(first_trial >= village.working_ticks() + 2 * TICKS_A_YEAR);
        assert_eq!(game.tip(), game.opening().is_none().then_some(Tip::Valley));
    }
}

/// The first release's own figures for these years, but that the tenth is a trial's.
#[test]
fn hardship_keeps_to_the_curve_that_it_was_founded_under() {
    let game = open("young");
    let hardship = [2, 5, 10].map(|year| game.village().survey().hardship_in_year(year));
    assert_eq!(hardship, [114, 246, 1227 * 170 / 100]);
}

#[test]
fn each_building_moves_once_for_nothing() {
    let mut game = open("young");
    let (village, stores) = (game.village().clone(), |game: &Game| game.village().stock(Good::Wood));
    let from = village.site(Building::Woodlot).plots().iter().next().unwrap();
    let to: Plot = village.plan().legal(Building::Mill).iter().next().unwrap();
    let wood = stores(&game);
    game.execute(&Command::Relocate { from, to }.into()).unwrap();
    assert_eq!((game.village().site(Building::Woodlot).level(), stores(&game)), (1, wood));
    assert!(game.village().queue() == village.queue() && !game.village().moves_for_nothing(to));
}

#[test]
fn nobody_leaves_for_a_year_however_badly_it_goes() {
    let mut game = open("late");
    for building in Building::all() {
        _ = game.execute(&Command::CancelBuild(building).into());
        _ = game.execute(&Command::PullDown(building).into());
    }
    let (people, began) = (game.village().population(), game.village().working_ticks());
    while game.village().population() >= people {
        game.advance(game.next_tick_at(), &Offsets::utc());
    }
    assert_eq!(game.village().working_ticks() - began, TICKS_A_YEAR + 1);
}

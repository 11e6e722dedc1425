//! What an omen is said to do to a plot.

use super::*;
use crate::phrases::{english, omen_effects};
use crate::village::tests::drawn::{at, enough_for};

/// A mill by the water, with a watchtower and a well beside it.
fn flooding() -> Village {
    Village::drawn("MLHo.. ~~.... ...... ...F..")
        .under(Stat::Grievances, -100)
        .threatened(Omen::Flood, &[at(0, 0)])
}

fn blow_to_the_mill(village: Village) -> Option<Blow> {
    let game = Game::by_day(village);
    let blow = game.blow(game.village.omens()[0], at(0, 0));
    let is_wrecked = game.after(2 * TICK).village.valley().damaged().contains(at(0, 0));
    assert_eq!(blow == Some(Blow::Wrecks), is_wrecked);
    blow
}

#[test]
fn a_switch_that_will_close_for_a_flood_is_counted_while_it_is_still_open() {
    let switched = flooding().over(".─?... ...│.. ...│.. ...│..", enough_for(1));
    assert!(switched.guarded_from(Omen::Flood).is_empty());
    assert_eq!(blow_to_the_mill(switched), Some(Blow::PassesBy));
    assert_eq!(blow_to_the_mill(flooding()), Some(Blow::Wrecks));
}

#[test]
fn a_loss_that_a_switch_will_stop_is_not_foretold() {
    let says_food_is_lost = |wires| {
        let village = Village::drawn(".GHo..").over(wires, enough_for(1)).threatened(Omen::Blight, &[]);
        assert!(!village.has_gift(Gift::Driers));
        omen_effects(village.omens()[0], &village.survey())
            .iter()
            .any(|each| english(each).contains("food lost"))
    };
    assert!(says_food_is_lost("......") && !says_food_is_lost(".─?..."));
}

#[test]
fn a_wall_takes_only_the_blow_that_reaches_it() {
    let mut walled = flooding().holding(Good::Stone, 200).told(Order::Wall(at(0, 0)));
    assert_eq!(blow_to_the_mill(walled.clone()), Some(Blow::TakenByWall));
    walled.inherit_boon(Boon::Stilts);
    assert_eq!(blow_to_the_mill(walled), Some(Blow::PassesBy));
}

#[test]
fn a_plot_out_of_the_way_has_no_blow() {
    let game = Game::by_day(flooding());
    assert_eq!(game.blow(game.village.omens()[0], at(3, 3)), None);
}

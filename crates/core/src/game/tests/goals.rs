//! Goals appear when they matter, and go when they are met.

use super::Goal::*;
use super::{Order, *};
use crate::village::Building::{Cottages, Granary, Mine, Smithy, Storehouse, Weavery, Woodlot};
use crate::village::Deed;

/// Old enough for every goal and rich enough for any, after an older village has set a record.
fn wanting() -> Game {
    let village = enduring().in_year(4).with(Woodlot, 1, 1).with(Mine, 1, 1).under(Stat::OrderSlots, 1);
    let mut game = Game::by_day(village);
    game.legacy.longest_real = game.worked();
    game
}

fn goals(game: &Game) -> Vec<Goal> {
    game.goals().collect()
}

/// Does what the goal's wording asks.
fn meet(goal: Goal, mut game: Game) -> Game {
    let village = game.village.clone();
    match goal {
        Quarry => return game.told(Order::Build(Building::Quarry)),
        Beds => return game.told(Order::Build(Cottages)),
        Tools => return game.told(Order::Build(Smithy)),
        Cloth => return game.told(Order::Build(Weavery)),
        Stores => game.village = village.with(Granary, 1, 0).with(Storehouse, 1, 0),
        FourMaps => (0..4).for_each(|map| game.win_map(map)),
        Shrine => game.village = village.with(Building::Shrine, 1, 1),
        Sentience => game.village = village.dug(SENTIENCE_DEPTH),
        Goal::Order => return game.told(Order::SetOrder(village::Order::FillPosts)),
        Offering => game.village = village.having_done(Deed::Offerings, 1),
        CityUpgrade => return game.told(Order::Enact(Upgrade::Cellars)),
        Record => return game.after(TICK),
        Town => {
            let newcomers = 30 - village.population();
            game.village = village.with(Building::Farm, 0, newcomers);
            game.life.count_heads(&game.village);
        }
        Enlightenment => game.village = village.dug(ENLIGHTENMENT_DEPTH),
        Campaign => return game.with_campaign_won(),
        Beacon => {
            game.village = village.with(Building::Beacon, Building::Beacon.top_level(), 0);
            return game.with_campaign_won().told(Command::LightBeacon);
        }
    }
    game
}

#[test]
fn each_goes_when_it_is_met_and_takes_with_it_only_those_on_its_way() {
    assert!(wanting().goals().eq(Goal::all()));
    for goal in Goal::all() {
        let on_its_way: &[Goal] = match goal {
            Enlightenment => &[Sentience],
            Campaign => &[FourMaps],
            Beacon => &[FourMaps, Campaign],
            _ => &[],
        };
        let left: Vec<Goal> =
            Goal::all().filter(|each| *each != goal && !on_its_way.contains(each)).collect();
        assert_eq!(goals(&meet(goal, wanting())), left, "{goal:?}");
    }
}

#[test]
fn one_that_is_nearly_met_stays() {
    let village = || wanting().village;
    for (goal, village) in [
        (Stores, village().with(Granary, 1, 0)),
        (Stores, village().with(Storehouse, 1, 0)),
        (Sentience, village().dug(SENTIENCE_DEPTH - 1)),
        (Enlightenment, village().dug(ENLIGHTENMENT_DEPTH - 1)),
        (Town, Village::quiet(29).in_year(4)),
        (Beacon, village().with(Building::Beacon, Building::Beacon.top_level(), 0)),
    ] {
        assert!(goals(&Game::by_day(village)).contains(&goal), "{goal:?}");
    }
    let mut game = wanting();
    (0..3).for_each(|map| game.win_map(map));
    assert!(goals(&game).contains(&FourMaps));
}

#[test]
fn cancelling_a_building_brings_its_goal_back() {
    let cancelled = meet(Quarry, wanting()).told(Order::CancelBuild(Building::Quarry));
    assert_eq!(cancelled.goals().next(), Some(Quarry));
}

#[test]
fn a_workshop_is_named_a_year_before_its_good_is_needed_and_can_then_be_built() {
    for (goal, good, workshop) in [(Tools, Good::Tools, Smithy), (Cloth, Good::Cloth, Weavery)] {
        let eve = (good.needed_from_year().unwrap() - 2) * TICKS_A_YEAR;
        let aged = |ticks| Game::by_day(wanting().village.aged(ticks));
        assert!(!goals(&aged(eve - 1)).contains(&goal) && goals(&aged(eve)).contains(&goal), "{goal:?}");
        assert!(aged(eve).village.is_offered(workshop), "{goal:?}");
    }
}

#[test]
fn a_first_village_is_sent_to_the_quarry_and_has_no_record_to_beat() {
    let first = goals(&Game::new(1, utc(0, 8, 0), Offsets::utc()).told(Command::SkipOpening));
    assert_eq!(first[..3], [Quarry, Beds, Stores]);
    assert!(!first.contains(&Record));
}

#[test]
fn the_quick_pace_has_its_own_record_and_neither_the_dig_nor_the_story() {
    let quick = Game { legacy: wanting().legacy, ..Game::quick(wanting().village) };
    let missing: Vec<Goal> = Goal::all().filter(|goal| !goals(&quick).contains(goal)).collect();
    assert_eq!(missing, [Sentience, Record, Enlightenment, Campaign, Beacon]);
}

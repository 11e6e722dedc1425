//! Every achievement is earned at the figure that its wording gives, once.

use super::Achievement::*;
use super::*;
use crate::circuit::Map;
use crate::village::Deed;

/// A game that has just done the feat if `short` is 0, and lacks one last step if it is 1.
/// The figures are those that the player is told.
fn feat(achievement: Achievement, short: u32) -> Game {
    let village = Village::quiet(8);
    let years = |years: u32| Village::quiet(8).aged(years * TICKS_A_YEAR - short);
    let done = |deed, times: u32| Village::quiet(8).having_done(deed, times - short);
    let count = |needed: u32| (needed - short) as usize;
    let mut game = Game::by_day(match achievement {
        FirstSpring => years(1),
        Settled => years(5),
        Decade => years(10),
        OldStones => years(20),
        Hermitage => years(6).with(Building::Farm, 0, 12 - 8),
        NobodyLeft => years(8),
        Lineage => years(3),
        Hamlet => Village::quiet(20 - short),
        Town => Village::quiet(40 - short),
        Master => village.with_masters([Profession::Smith].into_iter()).skilled(100 - short),
        Guild => village.with_masters(std::iter::repeat_n(Profession::Smith, count(10))),
        EveryTrade => village.with_masters(Profession::all().skip(short as usize)),
        Landmark => village.with(Building::Farm, count(5) as u8, 0),
        Skyline => {
            let bare = Building::all().fold(village, |village, each| village.with(each, 0, 0));
            Building::all().take(count(16)).fold(bare, |village, each| village.with(each, 1, 0))
        }
        Spark => village.wired(Building::Cottages, count(1) as u8),
        PowerGrid => either_side_of_half_the_campaign(village)[short as usize].clone(),
        Hoard => village.holding(Good::Gold, 2000 - short),
        Haggler => done(Deed::Trades, 30),
        CaravanFriend => done(Deed::CaravanDeals, 6),
        Dutiful => done(Deed::Offerings, 8),
        Unbowed => done(Deed::Wraths, 3),
        Sorcerer => done(Deed::Spells, 15),
        Forewarned => done(Deed::OmensWarded, 3),
        Judge => done(Deed::Answers, 12),
        BackFromTheBrink => done(Deed::Recoveries, 1),
        Beloved => village.favoured(God::Road, count(90) as i32),
        Pantheon => God::all().take(count(3)).fold(village, |village, god| village.favoured(god, PLEASED)),
        CivicPride => village.enacted(Upgrade::Cellars, UPGRADE_RANKS - short as u8),
        Deep => village.dug(100 - short),
        Awake => village.dug(ENLIGHTENMENT_DEPTH),
        Inheritance | Lighthouse => village,
    });
    match achievement {
        Awake => {
            (0..Map::campaign().len() - short as usize).for_each(|map| game.win_map(map));
            // Winning has awarded it already.
            game.legacy = Legacy::default();
        }
        Lineage => game.legacy.villages_ended = 3,
        Inheritance => game.legacy.perks = Perk::all().take(count(10)).collect(),
        Lighthouse => game.life.beacon_lit = short == 0,
        _ => {}
    }
    game
}

/// With the first wire that takes the draw to half of what the campaign pays, and without it.
fn either_side_of_half_the_campaign(mut village: Village) -> [Village; 2] {
    for building in Building::all() {
        let wired = village.clone().with(building, 1, 0).wired(building, 2);
        if 2 * wired.draw() >= Circuit::campaign_amperage() {
            return [wired, village];
        }
        village = wired;
    }
    panic!("two wires on every building draw under half of the campaign");
}

/// What a command that changes nothing awards. A tick would move the village off the edge.
fn awards(game: &mut Game) -> Vec<Event> {
    game.obey(Command::Configure(game.settings()))
}

#[test]
fn a_new_village_has_none() {
    assert_eq!(Game::new(1, utc(0, 8, 0), Offsets::utc()).told(Command::Step).legacy.achievements, []);
}

#[test]
fn each_is_earned_by_its_feat_paid_once_and_kept_after_death() {
    for achievement in Achievement::all() {
        let mut game = feat(achievement, 0);
        assert!(awards(&mut game).contains(&Event::Achieved(achievement)), "{achievement:?}");
        assert_eq!(game.legacy.blessings(), ACHIEVEMENT_BLESSINGS * game.legacy.achievements.len() as u32);
        assert_eq!(awards(&mut game), []);
        let next = game.told(Command::GiveUp).told(Command::Found(Founding::default()));
        assert!(next.legacy.has_achieved(achievement));
    }
}

#[test]
fn none_is_earned_one_step_short() {
    for achievement in Achievement::all() {
        let events = awards(&mut feat(achievement, 1));
        assert!(!events.contains(&Event::Achieved(achievement)), "{achievement:?}");
    }
}

#[test]
fn the_years_alone_do_not_earn_those_with_a_second_condition() {
    let mut third_village = feat(Lineage, 0);
    third_village.legacy.villages_ended = 2;
    let after_one = |deed| Game::by_day(feat(NobodyLeft, 0).village.having_done(deed, 1));
    for (achievement, mut game) in [
        (Lineage, third_village),
        (Hermitage, Game::by_day(Village::quiet(13).in_year(7))),
        (NobodyLeft, after_one(Deed::Walkouts)),
        (NobodyLeft, after_one(Deed::SentAway)),
    ] {
        assert!(!awards(&mut game).contains(&Event::Achieved(achievement)), "{achievement:?}");
    }
}

#[test]
fn a_tick_awards_as_a_command_does() {
    assert!(feat(Settled, 1).wait(TICK).contains(&Event::Achieved(Settled)));
}

#[test]
fn a_village_is_not_its_own_ancestor() {
    let mut game = Game::by_day(enduring().in_year(9));
    game.legacy.villages_ended = 2;
    assert!(!game.told(Command::GiveUp).legacy.has_achieved(Lineage));
}

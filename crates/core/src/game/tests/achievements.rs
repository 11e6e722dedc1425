//! Every achievement can be earned, once.

use super::Achievement::*;
use super::*;
use crate::village::Deed;

/// A game that has plainly done the feat.
fn feat(achievement: Achievement) -> Game {
    let village = Village::quiet(8);
    let often = |deed| Village::quiet(8).having_done(deed, 100);
    let everywhere = |wires| {
        Building::all().fold(Village::quiet(8), |village, each| {
            village.with(each, each.top_level(), 0).wired(each, wires)
        })
    };
    let mut game = Game::by_day(match achievement {
        FirstSpring | Settled | Decade | OldStones | Hermitage | NobodyLeft | Lineage => village.in_year(30),
        Hamlet | Town => Village::quiet(100),
        Master | Guild | EveryTrade => village.with_masters(Profession::all()),
        Landmark | Skyline => everywhere(0),
        Spark | PowerGrid => everywhere(WIRE_DRAW.len() as u8 - 1),
        Hoard => village.holding(Good::Gold, 100_000),
        Haggler => often(Deed::Trades),
        CaravanFriend => often(Deed::CaravanDeals),
        Dutiful => often(Deed::Offerings),
        Unbowed => often(Deed::Wraths),
        Sorcerer => often(Deed::Spells),
        Forewarned => often(Deed::OmensWarded),
        Judge => often(Deed::Answers),
        BackFromTheBrink => often(Deed::Recoveries),
        Beloved | Pantheon => God::all().fold(village, |village, god| village.favoured(god, 100)),
        CivicPride => village.enacted(Upgrade::Cellars, UPGRADE_RANKS),
        Deep => village.dug(ENLIGHTENMENT_DEPTH),
        Awake | Inheritance | Lighthouse => village,
    });
    match achievement {
        Awake => return game.with_campaign_won(),
        Lineage => game.legacy.villages_ended = 10,
        Inheritance => game.legacy.perks = Perk::all().collect(),
        Lighthouse => game.life.beacon_lit = true,
        _ => {}
    }
    game
}

#[test]
fn there_are_thirty_and_a_new_village_has_none() {
    assert!(Achievement::all().count() >= 30);
    assert_eq!(Game::new(1, utc(0, 8, 0), Offsets::utc()).told(Command::Step).legacy.achievements, []);
}

#[test]
fn each_is_earned_by_its_feat_paid_once_and_kept_after_death() {
    for achievement in Achievement::all() {
        let mut game = feat(achievement);
        assert!(game.wait(TICK).contains(&Event::Achieved(achievement)), "{achievement:?}");
        assert_eq!(game.legacy.blessings(), ACHIEVEMENT_BLESSINGS * game.legacy.achievements.len() as u32);
        assert!(!game.wait(TICK).contains(&Event::Achieved(achievement)));
        assert!(
            game.told(Command::GiveUp)
                .told(Command::Found(Founding::default()))
                .legacy
                .has_achieved(achievement)
        );
    }
}

#[test]
fn a_village_is_not_its_own_ancestor() {
    let mut game = Game::by_day(enduring().in_year(9));
    game.legacy.villages_ended = 2;
    assert!(!game.told(Command::GiveUp).legacy.has_achieved(Lineage));
}

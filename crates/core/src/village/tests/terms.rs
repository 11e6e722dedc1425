//! Boons, city upgrades and relics that count plots and people, or change a rule.

use super::Command::*;
use super::drawn::at;
use super::*;

fn sum_of(village: &Village, source: Source, stat: Stat) -> i32 {
    village
        .survey()
        .effects()
        .iter()
        .filter(|each| (each.0, each.1) == (source, stat))
        .map(|each| each.2)
        .sum()
}

#[test]
fn each_rank_of_an_upgrade_counts_two_more_plots_while_there_are_any() {
    let watered = Village::drawn("~~~... FFFFF.");
    let bonus = |rank| {
        let village = watered.clone().enacted(Upgrade::Irrigation, rank);
        sum_of(&village, Source::Upgrade(Upgrade::Irrigation), Stat::FoodMade)
    };
    let each = Upgrade::Irrigation.row().terms.each.unwrap().1[0].1;
    assert_eq!([bonus(1), bonus(2), bonus(3)], [2 * each, 3 * each, 3 * each]);
}

#[test]
fn the_tallies_count_what_they_name() {
    let village = Village::drawn("~FF^Q. .CC.** .W....").peopled(Bond::Friends);
    let counts = [
        (Tally::Fields, 2),
        (Tally::WateredFields, 1),
        (Tally::SharedWalls, 3),
        (Tally::ByRock, 2),
        (Tally::ByWater, 1),
        (Tally::Rocks, 1),
        (Tally::Woods, 2),
        (Tally::Bonds, 3),
        (Tally::Masters, 0),
    ];
    counts.into_iter().for_each(|(tally, count)| assert_eq!(village.count(tally), count, "{tally:?}"));
}

#[test]
fn footpaths_join_corners_and_good_neighbours_lose_no_pips() {
    let village = Village::drawn("~..... .FS...");
    let pips = |village: Village| village.survey().pips(Building::Farm);
    assert_eq!(pips(village.clone()), -1);
    assert_eq!(pips(village.clone().with_boon(Boon::Footpaths)), 0);
    assert_eq!(pips(village.with_boon(Boon::Footpaths).with_boon(Boon::GoodNeighbours)), 1);
    assert_eq!(Plots::from(at(5, 0)).surroundings(), [at(4, 0), at(4, 1), at(5, 1)].into_iter().collect());
}

#[test]
fn stilts_stand_in_a_flood_and_ramparts_outlast_one() {
    let village = Village::drawn("~F....").threatened(Omen::Flood, &[at(1, 0)]);
    assert!(village.clone().with_boon(Boon::Stilts).after(2).valley.damaged().is_empty());
    let walled = village.in_year(3).threatened(Omen::Flood, &[at(1, 0)]).told(Enact(Upgrade::Walls)).after(3);
    assert!(walled.valley.damaged().is_empty() && walled.valley.walls.contains(at(1, 0)));
}

#[test]
fn a_coppice_grows_back_at_the_new_year_and_gives_no_more_timber() {
    let felled =
        Village::drawn("*.....").with_boon(Boon::Coppice).told(Clear(at(0, 0))).aged(TICKS_A_YEAR - 2);
    assert_eq!(felled.clone().after(1).valley.ground(at(0, 0)), Ground::Stumps);
    assert_eq!(felled.after(2).valley.ground(at(0, 0)), Ground::Grove);
}

#[test]
fn godparents_give_one_spell_a_year_and_cranes_move_a_building_whole() {
    let village = Village::drawn("W.....").with_boon(Boon::Godparents).enacted(Upgrade::Cranes, 1).upset(50);
    let price = |village: &Village| village.survey().price(&Cast(Spell::Solace)).units(Good::Blessings);
    assert!(price(&village) == 0 && price(&village.clone().told(Cast(Spell::Hasten))) > 0);
    let moved = village.told(Relocate { from: at(0, 0), to: at(3, 3) });
    assert_eq!((moved.site(Building::Woodlot).plots(), moved.queue().len()), (at(3, 3).into(), 0));
}

#[test]
fn boons_come_yearly_for_five_years_and_half_of_them_change_a_rule() {
    let mut village = Village::quiet(4).under(Stat::Reprieves, 999);
    village.work(9 * TICKS_A_YEAR);
    assert_eq!(village.fate.boons_owed, YEARS_OF_BOONS);
    use Stat::*;
    let new_rules = [
        Orchards,
        Flax,
        Veins,
        WasteToGold,
        WasteToBlessings,
        Interest,
        NewcomerSkill,
        OmenBounty,
        Celebration,
        Reprieves,
    ];
    let changes_rule = |boon: &Boon| {
        boon.row().rule.is_some()
            || boon.row().effects.iter().any(|&(stat, change)| new_rules.contains(&stat) || change == -100)
    };
    assert!(2 * Boon::all().filter(changes_rule).count() >= Boon::all().count());
}

#[test]
fn the_dig_finds_something_every_15_to_20_metres_and_a_relic_serves_at_once() {
    let depths: Vec<u32> = [0].into_iter().chain(Stratum::all().map(Stratum::metres)).collect();
    assert!(depths.windows(2).all(|pair| (15..=20).contains(&(pair[1] - pair[0]))));
    let (mut village, mut events) = (Village::quiet(1), Vec::new());
    village.dig(Stratum::WarmStone.metres() * 100 - 1, &mut events);
    assert_eq!(events, [Event::BrokeThrough(SENTIENCE_DEPTH), Event::Unearthed(Stratum::Handprint)]);
    village.dig(1, &mut events);
    assert_eq!(village.relics(), [Relic::WarmStone]);
    village.dig(100_000, &mut events);
    assert!(village.relics().iter().copied().eq(Relic::all()) && events.len() == Stratum::all().count());
}

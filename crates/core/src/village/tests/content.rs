//! The tables are as large as the design asks, and every row is well formed.

use super::*;

#[test]
fn there_is_enough_of_everything() {
    let counts = [
        ("goods", Good::wares().count(), 6),
        ("buildings", Building::all().filter(|each| each.top_level() >= 3).count(), 16),
        ("professions", Profession::all().count(), 10),
        ("traits", Trait::all().count(), 12),
        ("gods", God::all().count(), 5),
        ("spells", Spell::all().count(), 10),
        ("upgrades", Upgrade::all().count(), 12),
        ("omens", Omen::all().count(), 8),
        ("dilemmas", Dilemma::all().count(), 30),
        ("boons", Boon::all().count(), 24),
        ("perks", Perk::all().count(), 20),
    ];
    for (name, count, least) in counts {
        assert!(count >= least, "{count} {name}");
    }
}

#[test]
fn at_least_half_of_the_perks_open_choices() {
    let widens =
        |effect: &Effect| matches!(effect.0, Stat::OrderSlots | Stat::QueueSlots | Stat::BoonChoices);
    let opens = |perk: &Perk| perk.row().effects.is_empty() || perk.row().effects.iter().any(widens);
    assert!(2 * Perk::all().filter(opens).count() >= Perk::all().count());
}

#[test]
fn every_good_is_made_and_every_input_earlier_in_the_tick_than_it_is_used() {
    assert!(Good::all().all(|good| Building::all().any(|building| building.makes(good))));
    for building in Building::all() {
        for &(input, _) in building.row().uses {
            assert!(Building::all().any(|maker| maker.makes(input) && maker < building), "{building:?}");
        }
    }
}

#[test]
fn every_level_of_every_building_costs_no_more_than_the_stores_can_hold() {
    let top = |village: Village, building: Building| village.with(building, building.top_level(), 0);
    let roomy = [Building::Granary, Building::Storehouse].into_iter().fold(Village::quiet(1), top);
    let now = Conditions::of(&roomy);
    for building in Building::all() {
        let price = Village::quiet(1).with(building, building.top_level() - 1, 0).build_price(building, &now);
        assert!(price.parts().all(|(good, units)| units <= now.room(good).units()), "{building:?}");
    }
}

#[test]
fn hardship_grows_without_end_as_the_almanac_says_and_faster_in_a_harder_age() {
    let village = Village::quiet(1);
    let almanac = village.survey();
    for year in 2..200 {
        assert!(almanac.hardship_in_year(year) > almanac.hardship_in_year(year - 1));
        assert_eq!(almanac.hardship_in_year(year), village.clone().in_year(year).survey().hardship());
    }
    let harder = Village { age: 1, ..village.clone() };
    assert!(harder.survey().hardship_in_year(9) > almanac.hardship_in_year(9));
}

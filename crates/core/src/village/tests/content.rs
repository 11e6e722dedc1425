//! Every row of the tables is well formed.

use super::*;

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

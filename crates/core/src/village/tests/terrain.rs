//! The valleys that seeds give.

use std::collections::BTreeSet;

use super::*;

fn founded_in(land: Land, seed: u32) -> Village {
    Village::found(Charter {
        land: Some(land),
        ruins_of: (seed % 2 == 1).then_some(1),
        ..Charter::first(seed)
    })
}

/// The first buildings have a plot that suits them, the first nodes light the cottages, and an omen's reach
/// leaves somewhere to stand.
#[test]
fn ten_thousand_valleys_of_each_land_can_be_played() {
    for (land, seed) in Land::all().flat_map(|land| (0..10_000).map(move |seed| (land, seed))) {
        let mut village = founded_in(land, seed);
        let (plan, valley) = (village.plan(), village.valley());
        let best =
            |building| plan.legal(building).iter().map(|plot| plan.with(building, plot).pips(building)).max();
        let suits = [(Building::Farm, 1), (Building::Woodlot, 2), (Building::Quarry, 2)];
        assert!(suits.iter().all(|&(building, pips)| best(building) >= Some(pips)), "{land:?} {seed}");
        assert!(
            (plan.free() | valley.clearable()).count() >= 29,
            "{land:?} {seed}: no room for a whole village"
        );
        assert!((plan.free() - valley.reach(land.terrain().omen)).count() >= 6, "{land:?} {seed}");
        assert_eq!(village.check_valley(), Ok(()), "{land:?} {seed}");
        village.amperage = DRAWS[0];
        assert!(village.route_to(Building::Cottages).is_some(), "{land:?} {seed}");
    }
}

#[test]
fn everything_can_be_built_to_its_top_level_by_taking_the_suggested_plots() {
    for (land, seed) in Land::all().flat_map(|land| (0..40).map(move |seed| (land, seed))) {
        let mut village = founded_in(land, seed);
        Building::all().for_each(|building| village.sites[building].level = building.top_level());
        village.house_buildings();
        assert_eq!(village.plan().taken().count(), 28, "{land:?} {seed}");
        assert_eq!(village.check_valley(), Ok(()));
    }
}

#[test]
fn seeds_differ_and_a_land_has_its_own_share_of_each_ground() {
    for land in Land::all() {
        let valleys: Vec<Valley> = (0..200).map(|seed| Valley::of(seed, land, None)).collect();
        let drawings: BTreeSet<Vec<_>> =
            valleys.iter().map(|valley| Plot::all().map(|plot| valley.ground(plot)).collect()).collect();
        assert_eq!(drawings.len(), valleys.len(), "{land:?}");
        let terrain = land.terrain();
        for valley in valleys {
            let counts =
                [Ground::Water, Ground::Wood, Ground::Rock].map(|ground| valley.plots_of(ground).count());
            assert_eq!(counts, [terrain.water, terrain.wood, terrain.rock]);
        }
    }
}

#[test]
fn ruins_take_open_ground_and_change_nothing_else() {
    for seed in 0..200 {
        let (plain, ruined) = (Valley::of(seed, Land::Fen, None), Valley::of(seed, Land::Fen, Some(9)));
        let differing: Plots =
            Plot::all().filter(|&plot| plain.ground(plot) != ruined.ground(plot)).collect();
        assert_eq!((differing.count(), differing), (2, ruined.plots_of(Ground::Ruin)));
        assert!(differing.iter().all(|plot| plain.ground(plot) == Ground::Open));
    }
}

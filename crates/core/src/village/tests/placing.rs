//! Pips, and placing, moving, clearing and planting.

use super::drawn::at;
use super::*;
use Building::*;

#[test]
fn each_side_counts_and_corners_do_not() {
    let pips = |drawing| Village::drawn(drawing).survey().pips(Woodlot);
    assert_eq!(pips("*.* .W. *.*"), 0);
    assert_eq!(pips(".*. .W."), 2);
    assert_eq!(pips(".*. *W."), 4);
    assert_eq!(pips(".*. *W* .*."), MOST_PIPS);
    assert_eq!(Village::drawn("~~ FF S.").survey().pips(Farm), 1);
}

#[test]
fn a_pip_is_a_fifth_more_or_less() {
    let food = |drawing| Village::drawn(drawing).makes(Good::Food).hundredths();
    let plain = food("F.S");
    assert!(food("F.S ~..").abs_diff(plain * 6 / 5) <= 1);
    assert!(food("FS.").abs_diff(plain * 4 / 5) <= 1);
}

#[test]
fn a_plot_shows_what_building_there_brings_about() {
    let village = Village::drawn("~F. ...").with(Mine, 1, 1).stocked(100).in_year(4);
    for plot in village.plan().legal(Smithy).iter() {
        let siting = village.siting(Smithy, plot, None);
        let mut built = village.clone().told(Command::BuildAt(Smithy, plot));
        built.finish_project(&Conditions::of(&built), &mut Vec::new());
        let change = |building| built.survey().pips(building) - village.survey().pips(building);
        assert_eq!((siting.own, siting.total), (change(Smithy), Building::all().map(change).sum()));
        assert!(siting.others.iter().all(|&(other, pips)| change(other) == pips));
    }
    let beside_farm = village.siting(Smithy, at(1, 1), None);
    assert_eq!(beside_farm.others, [(Farm, -1)]);
    assert_eq!(village.siting(Smithy, at(0, 1), None).perils, [Omen::Flood]);
}

#[test]
fn a_plot_that_will_not_do_is_refused_with_the_reason() {
    let village = Village::drawn("~*^F o...").stocked(100);
    for (column, ground) in [(0, Ground::Water), (1, Ground::Wood), (2, Ground::Rock)] {
        village.refuses(Command::BuildAt(Woodlot, at(column, 0)), Refusal::Unfit(ground));
    }
    village.refuses(Command::BuildAt(Woodlot, at(0, 1)), Refusal::Unfit(Ground::Shaft));
    village.refuses(Command::BuildAt(Woodlot, at(3, 0)), Refusal::TakenBy(Farm));
    village.refuses(Command::BuildAt(Farm, at(2, 1)), Refusal::Apart(Farm));
    let queued = village.told(Command::BuildAt(Woodlot, at(3, 1)));
    queued.refuses(Command::BuildAt(Farm, at(3, 1)), Refusal::TakenBy(Woodlot));
    queued.told(Command::CancelBuild(Woodlot)).told(Command::BuildAt(Farm, at(3, 1)));
}

#[test]
fn a_farm_that_is_hemmed_in_cannot_grow_and_the_plot_that_would_do_it_says_so() {
    let village = Village::drawn("F~ ..").stocked(100);
    assert_eq!(village.siting(Woodlot, at(0, 1), None).hems_in, [Farm]);
    assert_ne!(village.best_plot(Woodlot), Some(at(0, 1)));
    village.told(Command::BuildAt(Woodlot, at(0, 1))).refuses(Command::Build(Farm), Refusal::NoPlot(Farm));
}

#[test]
fn building_without_naming_a_plot_takes_the_best() {
    let village = Village::drawn("...... ...*.. ..*...").told(Command::Build(Woodlot));
    assert_eq!(village.plan().pips(Woodlot), 4);
}

#[test]
fn moving_is_free_until_it_is_finished_and_then_costs_a_level() {
    let (from, to) = (at(1, 0), at(3, 3));
    let begun = Village::drawn("...").told(Command::BuildAt(Woodlot, from));
    let moved = begun.clone().told(Command::Relocate { from, to });
    assert_eq!(
        (moved.stores, moved.building_on(from), moved.building_on(to)),
        (begun.stores, None, Some(Woodlot))
    );

    let mut village = Village::drawn(".W").with(Woodlot, 3, 0).with(Storehouse, 2, 0).stocked(100);
    village.land = Land::Fen;
    let third_level = village.clone().with(Woodlot, 2, 0).survey().price(&Command::Build(Woodlot));
    assert_eq!(village.survey().price(&Command::Relocate { from, to }), third_level);
    village.obey(Command::Relocate { from, to });
    assert_eq!((village.site(Woodlot).level(), village.site(Woodlot).plots()), (2, to.into()));
    village.finish_project(&Conditions::of(&village), &mut Vec::new());
    assert_eq!(village.site(Woodlot).level(), 3);
}

#[test]
fn in_the_meadow_moving_takes_the_work_and_no_goods() {
    let village = Village::drawn(".W").with(Woodlot, 2, 0);
    let moved = village.clone().told(Command::Relocate { from: at(1, 0), to: at(3, 3) });
    assert_eq!((moved.stores, moved.site(Woodlot).level()), (village.stores, 1));
    assert_eq!(moved.told(Command::CancelBuild(Woodlot)).stores, village.stores);
}

#[test]
fn a_field_cannot_be_moved_away_from_its_farm() {
    let village = Village::drawn("FFF");
    village.refuses(Command::Relocate { from: at(1, 0), to: at(0, 1) }, Refusal::Apart(Farm));
    village.told(Command::Relocate { from: at(2, 0), to: at(0, 1) });
}

#[test]
fn clearing_gives_goods_and_a_plot_and_takes_the_pips() {
    let village = Village::drawn("*W");
    let cleared = village.clone().told(Command::Clear(at(0, 0)));
    assert!(cleared.stock(Good::Wood) > village.stock(Good::Wood));
    assert_eq!(cleared.survey().pips(Woodlot), 0);
    cleared.refuses(Command::Clear(at(0, 0)), Refusal::NothingThere);
    cleared.told(Command::BuildAt(Farm, at(0, 0)));
}

#[test]
fn a_planted_wood_is_a_good_neighbour_and_gives_no_timber() {
    let mut village = Village::drawn(".W");
    village.land = Land::Forest;
    let planted = village.clone().told(Command::Plant(at(0, 0)));
    assert_eq!((planted.stores, planted.survey().pips(Woodlot)), (village.stores, 2));
    assert_eq!(planted.told(Command::Clear(at(0, 0))).stock(Good::Wood), village.stock(Good::Wood));
}

#[test]
fn the_fen_has_peat_and_the_crossroads_a_road() {
    let burned = |drawing| {
        let village = Village { land: Land::Fen, ..Village::drawn(drawing) };
        village.upkeep(Good::Wood, &Conditions::of(&village))
    };
    assert!(burned("C~") < burned("C.~").percent(60));

    let village = Village::found(Charter { land: Some(Land::Crossroads), ..Charter::first(1) });
    let pips = |plot| village.plan().with(TradingPost, plot).pips(TradingPost);
    for plot in village.plan().free().iter() {
        let is_on_road = village.valley.reach(Omen::Raid).contains(plot);
        assert_eq!(pips(plot), if is_on_road { ROAD_PIPS } else { 0 });
    }
}

#[test]
fn the_reasons_for_a_plot_add_up_to_its_total() {
    let village = Village::drawn("~~~~~~ FFF... ~~.... .W*...");
    let parts = |building, plot, leaving| {
        let siting = village.siting(building, plot, leaving);
        let listed = siting.reasons.iter().map(|each| each.1).chain(siting.others.iter().map(|each| each.1));
        assert_eq!(listed.sum::<i32>() + siting.limited, siting.total);
        (siting.reasons.iter().map(|each| each.1).collect::<Vec<_>>(), siting.limited)
    };
    assert_eq!(parts(Farm, at(2, 2), None), (vec![], 0), "that water is the farm's already");
    assert_eq!(parts(Farm, at(3, 1), None), (vec![1], -1), "it has the most that it can");
    assert!(parts(Woodlot, at(5, 5), Some(at(1, 3))).0[0] < 0);
}

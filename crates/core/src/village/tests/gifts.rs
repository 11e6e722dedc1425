//! Each gift does what it says.

use super::drawn::at;
use super::*;
use crate::wiring::tile::Current;
use Building::{Infirmary, Tavern};

/// The gift's building with two workers at most, on a node beside the source of its current. Without the
/// amperage it is the same village, dark.
fn village(gift: Gift, is_lit: bool) -> Village {
    let building = gift.building();
    let mut village = Village::drawn(if gift.current() == Current::Frost { "s" } else { "o" }).in_year(5);
    village.sites[building] = Site { level: 1, plots: at(1, 0).into(), ..Site::default() };
    village.add(building.is_workplace().into(), Post::At(building));
    let village = village.dug(SENTIENCE_DEPTH).stocked(50).over(".─", if is_lit { DRAWS[0] } else { 0 });
    assert_eq!(village.has_gift(gift), is_lit);
    village
}

fn struck(village: Village, omen: Omen) -> Village {
    village.threatened(omen, &[]).after(2)
}

fn ward(village: Village, omen: Omen) -> i64 {
    let village = village.expecting(omen, 9);
    village.survey().ward(village.omens()[0]).into()
}

/// Something that the gift raises by more than the percent that any lit building gains, or from nothing.
fn measure(gift: Gift, mut village: Village) -> i64 {
    let amount = |amount: Amount| i64::from(amount.hundredths());
    let now = Conditions::of(&village);
    let spared = |stat| 100 - i64::from(now.percent(stat));
    match gift {
        Gift::Lamps => {
            village.people.roll.iter_mut().for_each(|each| (each.resting, each.fatigue) = (true, EXHAUSTED));
            amount(village.makes(Good::Food))
        }
        Gift::Saw => amount(village.makes(Good::Wood)),
        Gift::Wedges => amount(village.makes(Good::Stone)),
        Gift::Drill => amount(village.makes(Good::Ore)),
        Gift::Lanterns => now.percent(Stat::Forage).into(),
        Gift::Winch => village.after(3).depth_centimetres as i64 - 100 * SENTIENCE_DEPTH as i64,
        Gift::Furnace => amount(village.holding(Good::Ore, 0).makes(Good::Tools)),
        Gift::Spinner => amount(village.starving().makes(Good::Cloth)),
        Gift::Candles => spared(Stat::Jealousy),
        Gift::Telegraph => spared(Stat::Spread),
        Gift::Music => amount(village.under(Stat::Unrest, 100).upset(50).reckon().eased),
        Gift::Searchlight => {
            struck(village, Omen::Raid).reckon().grievances[Grievance::Fear].is_zero().into()
        }
        Gift::NightLight => {
            village.temper.walkouts = 2;
            (village.next_walkout() == 1).into()
        }
        Gift::Hearths => (village.upkeep(Good::Wood, &now) < Amount::whole(1)).into(),
        Gift::Driers => amount(struck(village, Omen::Blight).stock(Good::Food)),
        Gift::Seal => amount(struck(village, Omen::Raid).stock(Good::Gold)),
        Gift::Chute => {
            let mut village = village.with(Building::Woodlot, 1, 3).stocked(100).holding(Good::Gold, 0);
            village.sites[Building::Woodlot].level = 5;
            village.add(12, Post::At(Building::Woodlot));
            amount(village.aged(0).after(2).stock(Good::Gold))
        }
        Gift::Pump => village.guarded_from(Omen::Flood).count().into(),
        Gift::Motor => village.survey().pips(Building::Mill).into(),
        Gift::Bricks => village.upkeep(Good::Stone, &now).is_zero().into(),
        Gift::NightSchool => (village.survey().retraining() == (0, 0)).into(),
        Gift::Signal => village.upset(90).deterrent(&now).is_none().into(),
        Gift::Mist => amount(struck(village, Omen::Drought).makes(Good::Food)),
        Gift::Quench => spared(Stat::ToolsUsed),
        Gift::ColdCellar => now.percent(Stat::Rest).into(),
        Gift::CleanAir => ward(village, Omen::Plague),
        Gift::Meltwater => ward(village, Omen::Drought),
        Gift::Ice => spared(Stat::Spoilage),
    }
}

#[test]
fn every_gift_changes_what_it_names() {
    for gift in Gift::all() {
        let [dark, lit] = [false, true].map(|is_lit| measure(gift, village(gift, is_lit)));
        assert!(lit > dark + dark / 5, "{gift:?}: {dark} dark, {lit} lit");
    }
}

#[test]
fn every_building_has_a_gift_on_ember() {
    assert!(Building::all().all(|building| Gift::of(building, Current::Ember).is_some()));
}

#[test]
fn each_cottage_is_warmed_by_the_node_under_it() {
    let burned = |nodes| {
        let village = Village::drawn("oCC").over(nodes, DRAWS[0]);
        village.upkeep(Good::Wood, &Conditions::of(&village)).hundredths()
    };
    let [none, one, both] = ["", ".─", ".──"].map(burned);
    assert!(both < none / 10 && (none - one).abs_diff(one - both) <= 1);
}

#[test]
fn no_tavern_takes_away_more_than_half_of_a_grievance() {
    let mut village = Village::quiet(0).under(Stat::Posts, 20).with(Tavern, 3, 20);
    assert_eq!(Conditions::of(&village).percent(Stat::Grievances), 50);
    village.resettled_at = Some(0);
    assert_eq!(Conditions::of(&village).percent(Stat::Grievances), 20);
}

#[test]
fn neither_music_nor_the_night_light_keeps_a_starving_village_alive() {
    let mut village = Village::quiet(40).with(Tavern, 3, 3).with(Infirmary, 1, 1).starving();
    for building in [Tavern, Infirmary] {
        (village.sites[building].wires, village.sites[building].is_old_copper) = (1, true);
    }
    assert!(village.has_gift(Gift::Music) && village.has_gift(Gift::NightLight));
    assert!(!village.after(2 * TICKS_A_YEAR).is_alive());
}

#[test]
fn with_driers_a_blight_takes_no_food_at_once_or_after() {
    let village = Village::drawn("oG").over(".─", 9999).under(Stat::Grievances, -100).stocked(90);
    let food = |village: Village| village.after(OMEN_TICKS).stock(Good::Food);
    assert_eq!(food(village.clone().expecting(Omen::Blight, 1)), food(village));
}

//! Switches, which act while the player is away.

use super::drawn::{at, enough_for};
use super::*;
use Building::*;

fn percent_full(village: Village, good: Good, percent: u32) -> Village {
    let units = village.survey().room(good).units() * percent / 100;
    village.holding(good, units)
}

#[test]
fn the_watchtower_gives_the_well_the_farms_current_for_a_flood_and_gives_it_back() {
    let village =
        Village::drawn("MLHo.. ~~.... ...... ...F..").over(".─?... ...│.. ...│.. ...│..", enough_for(1));
    let rule = &village.switch_rules()[0];
    assert_eq!(
        (&rule.signals[..], &rule.lit[..], &rule.darkened[..]),
        (&[Signal::Omen][..], &[Well][..], &[Farm][..])
    );

    let mut village = village.under(Stat::Grievances, -100).threatened(Omen::Flood, &[at(0, 0)]).after(1);
    assert_eq!(village.lit(), [Farm]);
    let events = village.work(1);
    assert!(
        events.contains(&Event::Switched(Signal::Omen, Well, Some(Farm)))
            && events.contains(&Event::Spared(Mill))
    );
    village.work(OMEN_TICKS);
    assert_eq!(village.lit(), [Well]);
    village.work(1);
    assert_eq!(village.lit(), [Farm]);
}

#[test]
fn a_low_store_closes_its_switch_until_it_has_well_recovered() {
    let mut village = Village::drawn("oGF").over(".?─", enough_for(1));
    for (percent, is_lit) in [(55, false), (49, true), (65, true), (75, false)] {
        village = percent_full(village, Good::Food, percent).after(1);
        assert_eq!(village.has_gift(Gift::Lamps), is_lit, "{percent}%");
    }
}

#[test]
fn a_store_that_was_low_at_dusk_is_still_so_at_dawn() {
    let low = percent_full(Village::drawn("oGF").over(".?─", enough_for(1)), Good::Food, 40).after(4);
    let mut recovering = percent_full(low, Good::Food, 60);
    recovering.tick(true, &mut Vec::new());
    assert!(!recovering.has_gift(Gift::Lamps) && recovering.after(1).has_gift(Gift::Lamps));
}

#[test]
fn a_building_over_a_switch_is_served_after_those_just_behind_it() {
    let lit =
        |amperage| percent_full(Village::drawn("oGF").over(".?─", amperage), Good::Food, 10).after(1).lit();
    assert_eq!((lit(enough_for(1)), lit(enough_for(2))), (vec![Farm], vec![Farm, Granary]));
}

#[test]
fn only_what_a_switch_alone_lights_has_a_surge() {
    let wood = |nodes| {
        let village = Village::drawn("oW ..").over(nodes, 9999);
        percent_full(village, Good::Wood, 10).makes(Good::Wood).hundredths()
    };
    let (steady, surging) = (wood(".─"), wood(".?"));
    assert!(steady.abs_diff(surging * (100 + WIRE_POWER) / (100 + WIRE_POWER + SURGE)) <= 1);

    let both_ways = percent_full(Village::drawn("oG .F").over(".? └┴", 9999), Good::Food, 10).after(1);
    assert!(both_ways.has_gift(Gift::Lamps) && !both_ways.site(Farm).is_surging());
}

#[test]
fn with_a_gate_two_conditions_make_one() {
    let village = Village::drawn(".o. GFW .Q.").over("┌.┐ ?v? .│.", 9999);
    let is_lit = |food, wood| {
        let village = percent_full(percent_full(village.clone(), Good::Food, food), Good::Wood, wood);
        village.after(1).has_gift(Gift::Drill)
    };
    assert_eq!([is_lit(50, 50), is_lit(5, 50), is_lit(50, 5), is_lit(5, 5)], [false, false, false, true]);
    let both = village.switch_rules().pop().unwrap();
    assert!(both.signals == [Signal::LowFood, Signal::LowWood] && both.lit.contains(&Quarry));
}

#[test]
fn the_cottages_speak_in_winter_and_a_switch_under_nothing_never_conducts() {
    let mut village = Village::drawn(".oC").over("?.?", 9999).after(4);
    assert_eq!(village.lit(), []);
    village.tick(true, &mut Vec::new());
    assert_eq!((village.lit(), village.switch_rules().len()), (vec![Cottages], 1));
    assert_eq!(village.after(1).lit(), []);
}

#[test]
fn two_switches_that_close_at_once_are_each_told_with_their_own_building() {
    let village = Village::drawn("WoF").over("?.?", 9999);
    let mut events = percent_full(percent_full(village, Good::Food, 10), Good::Wood, 10).work(1);
    events.retain(|event| matches!(event, Event::Switched(..)));
    let own = [(Signal::LowFood, Farm), (Signal::LowWood, Woodlot)];
    assert_eq!(events, own.map(|(signal, lit)| Event::Switched(signal, lit, None)));
}

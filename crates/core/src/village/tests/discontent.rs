//! Discontent, walkouts and death.

use super::Command::*;
use super::*;

/// Aggrieved as far as a tick allows, whatever the stores hold.
fn seething(population: u32) -> Village {
    Village::quiet(population).under(Stat::Unrest, 5000)
}

fn walkouts(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| if let Event::Left(_, count) = event { Some(*count) } else { None })
        .collect()
}

#[test]
fn discontent_rises_by_at_most_eight_a_tick_even_when_a_card_lapses() {
    for card in Card::all() {
        let mut village = seething(8).upset(20).asking(card, 1);
        let ledger = village.reckon();
        assert!(village.temper.discontent <= Amount::whole(28), "{card:?}");
        assert_eq!(ledger.rise(), Amount::whole(8));
    }
}

#[test]
fn what_a_lapsed_card_adds_is_in_the_ticks_account() {
    for card in Card::all() {
        let mut village = Village::quiet(8).asking(card, 1);
        assert_eq!(village.reckon().rise(), village.temper.discontent, "{card:?}");
    }
}

#[test]
fn discontent_eases_only_when_all_is_well_and_stops_at_zero() {
    assert!(Village::quiet(8).upset(50).after(1).discontent() < 50);
    assert!(Village::quiet(8).upset(50).with(Building::Farm, 1, 0).after(1).discontent() >= 50);
    assert!(Village::quiet(8).upset(1).after(10).temper.discontent.is_zero());
}

#[test]
fn at_a_hundred_the_unhappiest_quits_and_discontent_drops_part_of_the_way() {
    let mut village = seething(8).upset(95);
    village.people.roll[5].traits = (Trait::Grumbler, None);
    let grumbler = village.villagers()[5];
    assert!(village.work(1).contains(&Event::Left(grumbler.person(), 1)));
    assert_eq!((village.population(), village.villager(grumbler.id)), (7, None));
    assert!((CALM..100).contains(&village.discontent()));
}

#[test]
fn a_village_brought_to_a_hundred_by_a_command_loses_someone_at_the_next_working_tick() {
    let village = Village::quiet(8).upset(99);
    let mut village = village.clone().told(SendAway(village.first_id()));
    assert_eq!((village.discontent(), village.population()), (100, 7));
    assert_eq!(walkouts(&village.work(1)), [1]);
}

#[test]
fn each_walkout_is_twice_the_last_until_the_last_one_leaves_and_the_village_is_dead() {
    let mut village = seething(20);
    let events = village.work(2 * TICKS_A_YEAR);
    assert_eq!(walkouts(&events), [1, 2, 4, 8, 4, 1], "the last one holds on");
    assert_eq!(events.last(), Some(&Event::Died));
    assert_eq!(village.clone().after(10), village);
    village.refuses(Build(Building::Farm), Refusal::Dead);
}

#[test]
fn walkouts_start_again_from_one_when_calm_returns_and_not_before() {
    let mut village = seething(20).upset(99).after(1);
    village.fate.passing.clear();
    let easing = Amount::whole(50) - village.clone().upset(50).after(1).temper.discontent;
    village.temper.discontent = Amount::whole(CALM) + easing;
    assert_eq!(village.clone().after(1).next_walkout(), 2);
    village.temper.discontent -= Amount(1);
    assert!(village.work(1).contains(&Event::Calmed));
    assert_eq!(walkouts(&village.under(Stat::Unrest, 5000).upset(99).work(1)), [1]);
}

#[test]
fn nobody_joins_an_angry_village_by_any_road() {
    let calm = Village::quiet(2).in_year(9);
    let mut shaken = calm.clone().upset(CALM + 5).with(Building::Farm, 1, 0);
    shaken.temper.walkouts = 1;
    let brings =
        |outcomes: &[Outcome]| outcomes.iter().any(|it| matches!(it, Outcome::Join(_) | Outcome::Expert(_)));
    let recruit = Recruit(calm.recruits()[0].id);
    calm.clone().upset(SHUNNED).refuses(recruit.clone(), Refusal::Angry);
    assert_eq!(calm.clone().upset(SHUNNED - 1).told(recruit).population(), 3);
    // Angry enough to stay so through the two ticks below.
    for angry in [calm.clone().upset(SHUNNED + 10), shaken] {
        angry.refuses(Recruit(angry.recruits()[0].id), Refusal::Angry);
        for spell in Spell::all().filter(|spell| brings(spell.row().outcomes)) {
            angry.refuses(Cast(spell), Refusal::Angry);
        }
        for card in Card::all().filter(|card| brings(card.row().answers[0].outcomes)) {
            angry.clone().asking(card, 9).refuses(Answer(0), Refusal::Angry);
        }
        assert_eq!(angry.under(Stat::Arrivals, 9000).after(2).population(), 2);
    }
    assert!(calm.under(Stat::Arrivals, 9000).after(2).population() > 2);
}

#[test]
fn a_reprieve_spares_one_walkout() {
    let mut village = seething(8).under(Stat::Reprieves, 1).upset(99);
    assert_eq!(village.work(1), [Event::Reprieved]);
    assert_eq!(walkouts(&village.upset(99).work(1)), [1]);
}

#[test]
fn the_trail_names_what_went_wrong_in_order_and_is_forgotten_when_all_is_well() {
    let mut village = Village::quiet(8).with(Building::Quarry, 1, 0).starving().after(12);
    let causes: Vec<Event> = village.trail().iter().map(|link| link.1).collect();
    assert_eq!(causes[..2], [Event::StoodEmpty(Building::Quarry), Event::RanOut(Good::Food)]);
    assert_eq!(village.chief_grievance(), Some(Grievance::Hunger));
    village.obey(BoardUp(Building::Quarry));
    assert_eq!(village.stocked(50).upset(0).after(1).trail(), []);
}

#[test]
fn a_long_hunger_becomes_a_famine_that_nothing_softens() {
    let sting = || {
        let village = Village::quiet(8).starving().under(Stat::Grievances, -90).under(Stat::Reprieves, 9);
        village.after(40).reckon().grievance(Grievance::Hunger)
    };
    assert!(sting() > Good::Food.row().need.as_ref().unwrap().sting);
    let mut early = Village::quiet(8).starving().under(Stat::Grievances, -90).after(BEARABLE_TICKS - 1);
    assert!(early.lacks(Good::Food) && early.reckon().grievance(Grievance::Hunger) < Amount::whole(1));
}

#[test]
fn nothing_softens_a_long_cold_either() {
    let sting_after = |ticks| {
        let village =
            Village::quiet(8).under(Stat::Forage, -100).under(Stat::FoodUsed, -100).holding(Good::Wood, 0);
        village
            .under(Stat::Grievances, -90)
            .under(Stat::Reprieves, 9)
            .after(ticks)
            .reckon()
            .grievance(Grievance::Cold)
    };
    assert!(sting_after(BEARABLE_TICKS - 2) < Amount::whole(1));
    assert!(sting_after(40) > Good::Wood.row().need.as_ref().unwrap().sting);
}

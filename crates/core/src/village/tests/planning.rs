//! Spare hands, missing workshops, a stalled queue and the time to dig.

use super::Building::{Farm, Granary, Lodge, Mine, Quarry, Smithy, Weavery, Woodlot};
use super::Command::*;
use super::*;

const FARM: Post = Post::At(Farm);

fn missing(village: &Village, good: Good) -> Option<Vec<Building>> {
    let chains = village.missing_chains(&village.survey().outlook());
    chains.into_iter().find(|chain| chain.good == good).map(|chain| chain.missing)
}

/// In the year before the good is first needed.
fn about_to_need(good: Good) -> Village {
    Village::quiet(4).with(Woodlot, 1, 1).in_year(good.needed_from_year().unwrap() - 1)
}

#[test]
fn a_forager_is_spared_first_and_then_a_builder_with_nothing_to_build() {
    let mut village = Village::quiet(1).with(Farm, 1, 1);
    village.add(1, Post::Builder);
    assert_eq!(village.survey().spare_hand(FARM), Some(Post::Forager));

    village.obey(Move { from: Post::Forager, to: FARM, count: 1 });
    assert_eq!(village.survey().spare_hand(FARM), Some(Post::Builder));
    assert_eq!(village.survey().spare_hand(Post::Builder), None);
    assert_eq!(village.told(Build(Granary)).survey().spare_hand(FARM), None);
}

#[test]
fn a_queue_is_stalled_while_it_has_no_builder() {
    let busy = Village::quiet(0).with(Farm, 1, 2);
    assert!(!busy.is_queue_stalled());
    let waiting = busy.told(Build(Granary));
    assert!(waiting.is_queue_stalled());
    assert!(!waiting.told(Move { from: FARM, to: Post::Builder, count: 1 }).is_queue_stalled());
}

#[test]
fn a_chain_is_named_from_the_very_tick_that_its_good_is_a_year_off() {
    for (good, chain) in [(Good::Tools, vec![Quarry, Mine, Smithy]), (Good::Cloth, vec![Weavery])] {
        let village = about_to_need(good);
        assert_eq!(missing(&village, good), Some(chain));
        let a_tick_earlier = village.working_ticks - 1;
        assert_eq!(missing(&village.aged(a_tick_earlier), good), None);
    }
}

#[test]
fn a_chain_leaves_out_what_is_queued_and_whatever_comes_before_a_built_link() {
    let village = about_to_need(Good::Tools);
    assert_eq!(missing(&village.clone().told(Build(Quarry)), Good::Tools), Some(vec![Mine, Smithy]));
    let mining = village.with(Mine, 1, 1);
    assert_eq!(missing(&mining, Good::Tools), Some(vec![Smithy]));
    assert_eq!(missing(&mining.told(Build(Smithy)), Good::Tools), None);
}

#[test]
fn a_good_that_already_comes_in_needs_no_chain() {
    assert_eq!(missing(&about_to_need(Good::Cloth).with(Lodge, 1, 1), Good::Cloth), None);
}

#[test]
fn the_dig_takes_about_as_long_as_was_said() {
    let mut village = Village::quiet(4).with(Farm, 1, 2).with(Woodlot, 1, 1).under(Stat::Grievances, -100);
    let estimate = |village: &Village| village.ticks_to_dig(SENTIENCE_DEPTH, &village.survey().outlook());
    assert_eq!(estimate(&village), None);

    village.add(1, Post::Digger);
    let said = estimate(&village).unwrap();
    assert!(village.clone().after(said * 3 / 4).depth_metres() < SENTIENCE_DEPTH);
    let later = village.after(said * 5 / 4);
    assert!(later.depth_metres() >= SENTIENCE_DEPTH);
    assert_eq!(estimate(&later), Some(0));
}

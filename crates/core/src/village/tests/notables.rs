//! Notables, and learning a trade unasked.

use super::Command::*;
use super::drawn::at;
use super::*;
use Building::*;

fn bond_of(village: &Village, seed: u32) -> Option<(Bond, u32)> {
    village.notable(seed)?.bond()
}

#[test]
fn six_founders_make_three_unlike_pairs_and_want_six_things() {
    for seed in 0..200 {
        let village = Village::founded(seed, Vec::new());
        let mut kinds = std::collections::BTreeSet::new();
        for notable in village.notables() {
            let (bond, partner) = notable.bond().unwrap();
            assert_eq!(bond_of(&village, partner), Some((bond, notable.seed())));
            kinds.insert(bond);
        }
        let wants: std::collections::BTreeSet<_> = village.notables().iter().map(Notable::want).collect();
        assert_eq!((village.notables().len(), kinds.len(), wants.len()), (NOTABLES, 3, NOTABLES));
        assert!(village.after(1).notables().iter().all(|notable| !notable.is_fulfilled()), "{seed}");
    }
}

#[test]
fn one_who_goes_is_mourned_and_the_most_skilled_steps_forward() {
    let mut village = Village::quiet(9).peopled(Bond::Married);
    village.people.roll[7].skill = 500;
    let [gone, widowed, next] = [0, 1, 7].map(|place| village.villagers()[place]);
    village.obey(SendAway(gone.id));
    let last_line = village.notable(widowed.seed).unwrap().biography().last().unwrap().1;
    assert_eq!((last_line, bond_of(&village, widowed.seed)), (Line::Lost(Bond::Married, gone.seed), None));

    assert!(village.work(1).contains(&Event::SteppedForward(next.person())));
    assert_eq!(bond_of(&village, widowed.seed).map(|bond| bond.1), Some(next.seed));
}

#[test]
fn each_notable_in_a_walkout_parts_with_the_reason_and_nobody_steps_forward_meanwhile() {
    let mut village = Village::quiet(12).peopled(Bond::Friends).starving();
    let events = village.work(3 * TICKS_A_YEAR);
    let count = |is: fn(&Event) -> bool| events.iter().filter(|event| is(event)).count();
    assert_eq!(count(|event| matches!(event, Event::Parted(_, Some(Grievance::Hunger)))), NOTABLES);
    assert_eq!(count(|event| matches!(event, Event::SteppedForward(_))), 0);
}

/// Does for the first notable what the want's words say.
fn grant(mut village: Village, want: Want) -> Village {
    let mut post_both = |post| village.people.roll.iter_mut().take(2).for_each(|each| each.post = post);
    match want {
        Want::Depths => post_both(Post::Digger),
        Want::Company => post_both(Post::At(Farm)),
        Want::Lookout => post_both(Post::At(Watchtower)),
        _ => {}
    }
    let mut build = |building: Building, plot: Plot| {
        village.sites[building] = Site { level: 1, plots: plot.into(), ..Site::default() };
    };
    match want {
        Want::Waterside => build(Cottages, at(0, 1)),
        Want::Shrine => build(Shrine, at(4, 5)),
        Want::Mill => build(Mill, at(0, 1)),
        _ => {}
    }
    match want {
        Want::Warmth => {
            (village.sites[Cottages].wires, village.sites[Cottages].is_old_copper) = (1, true);
            village
        }
        Want::Tavern => village.with(Tavern, 1, 1),
        Want::Mastery => {
            village.people.roll[0].skill = FULL_SKILL;
            village
        }
        Want::Trees => village.told(Plant(at(3, 3))),
        Want::Depths => village.dug(WANTED_DEPTH),
        Want::Quiet => village.with(Cottages, 3, 0),
        Want::Plenty => village.with(Granary, 3, 0),
        _ => village,
    }
}

#[test]
fn every_want_is_met_once_by_what_its_words_ask_and_gladdens_for_good() {
    for want in Want::all() {
        let mut village = Village::drawn("~.F.H ..... ..C").with(Watchtower, 2, 0).peopled(Bond::Friends);
        village.have_want(want);
        let is_met = |event: &Event| matches!(*event, Event::WantMet(_, met) if met == want);
        assert!(!village.work(1).iter().any(is_met), "{want:?}");
        let mut village = grant(village, want);
        let before = village.villagers()[0];
        assert_eq!(village.work(3).iter().filter(|event| is_met(event)).count(), 1, "{want:?}");
        assert_eq!(
            village.villagers()[0].effort_at(Post::Builder),
            before.effort_at(Post::Builder) + GLADNESS
        );
    }
}

#[test]
fn a_newcomer_learns_the_trade_of_their_post_unless_told_otherwise() {
    let mut village = Village::quiet(1).with(Farm, 1, 0).with(Woodlot, 1, 0);
    village.people.roll[0].follows_post = true;
    let ids = vec![village.villagers()[0].id];
    let trade_at = |village: &mut Village, building| {
        village.obey(Assign(ids.clone(), Post::At(building)));
        village.work(1);
        village.villagers()[0].profession()
    };
    assert_eq!(village.clone().after(2).villagers()[0].profession(), None);
    assert_eq!(trade_at(&mut village, Farm), Some(Profession::Farmer));
    assert_eq!(trade_at(&mut village, Woodlot), Some(Profession::Forester));

    let mut skilled = village.clone();
    skilled.people.roll[0].skill = NOVICE * FULL_SKILL / 100;
    assert_eq!(trade_at(&mut skilled, Farm), Some(Profession::Forester));
    village.obey(Train(ids.clone(), Profession::Smith));
    assert_eq!(trade_at(&mut village, Farm), Some(Profession::Smith));
}

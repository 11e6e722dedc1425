//! The Beacon's lock, and the vigil.

use super::Command::*;
use super::drawn::at;
use super::*;
use crate::wiring::grid::Side;

pub(super) const IN_STEP: &str = "┌.┐ │.│ └.┘";

pub(super) fn beacon() -> Village {
    let mut village =
        Village::drawn(".o.... F..... .B....").under(Stat::Reprieves, 99).under(Stat::Grievances, -100);
    village.sites[Building::Beacon].level = Building::Beacon.top_level();
    village.with_spare("")
}

fn steps(village: &Village) -> Vec<Option<u8>> {
    village.lock_feeds().unwrap().into_iter().map(|feed| feed.1).collect()
}

#[test]
fn the_lock_opens_only_to_two_feeds_of_equal_length() {
    let in_step = Village::locked_in_step();
    assert!(steps(&in_step) == [Some(3); 2] && in_step.is_lock_in_step() && in_step.has_gift(Gift::Signal));
    let late = in_step.clone().with_spare("~│").told(Lay(at(2, 1), Node::of("~│")));
    assert!(steps(&late) == [Some(4), Some(3)] && !late.is_lock_in_step() && !late.has_gift(Gift::Signal));
    assert!(!in_step.told(Lift(at(0, 0))).is_lock_in_step());
}

#[test]
fn the_lock_takes_the_place_of_a_node_and_the_beacon_moves_for_nothing() {
    assert_eq!(beacon().over(". . .─", 0).spare_nodes(), [Node::of("─")]);
    let mut hemmed = Village::drawn("B~.... ......");
    hemmed.sites[Building::Beacon].level = Building::Beacon.top_level();
    assert!(hemmed.lock_feeds().is_none() && hemmed.moves_for_nothing(at(0, 0)));
}

#[test]
fn the_vigil_darkens_everything_and_is_held_by_just_enough_ticks() {
    let end = |slack| {
        let mut village = Village::locked_in_step();
        assert!(village.has_gift(Gift::Lamps));
        village.begin_vigil();
        assert!(!village.has_gift(Gift::Lamps));
        let mut village = village.told(Lift(at(2, 0)));
        assert!(village.has_gift(Gift::Lamps));
        village.work(slack);
        let mut village = village.told(Lay(at(2, 0), Node::of("┐")));
        let events = village.work(TICKS_A_YEAR - slack);
        assert!(village.vigil().is_none() && village.has_gift(Gift::Lamps));
        events.contains(&Event::VigilEnded { is_held: true })
    };
    assert!(end(TICKS_A_YEAR - VIGIL_HELD_TICKS) && !end(TICKS_A_YEAR - VIGIL_HELD_TICKS + 1));
}

/// Every way from the shaft to a plot, with neither end's own plot repeated.
fn paths(village: &Village, path: &mut Vec<Plot>, goal: Plot, found: &mut Vec<Vec<Plot>>) {
    let last = path[path.len() - 1];
    if last == goal {
        return found.push(path.clone());
    }
    for next in Plots::from(last).neighbours().iter() {
        if village.can_hold_node(next)
            && !path.contains(&next)
            && path.len() + usize::from(next.distance(goal)) <= 8
        {
            path.push(next);
            paths(village, path, goal, found);
            path.pop();
        }
    }
}

/// Lays two feeds that may share a trunk, with no more nodes than a player can have.
fn can_be_solved(village: &Village) -> bool {
    let (lock, shaft) =
        (village.lock_plot().unwrap(), village.valley.plots_of(Ground::Shaft).iter().next().unwrap());
    let ways = |&(side, _): &(Side, _)| {
        let mut found = Vec::new();
        paths(village, &mut vec![shaft], lock.beside(side).unwrap(), &mut found);
        found.into_iter().map(|path| [path, vec![lock]].concat()).collect::<Vec<_>>()
    };
    let ways: Vec<_> = village.lock_feeds().unwrap().iter().map(ways).collect();
    let solves = |one: &Vec<Plot>, two: &Vec<Plot>| {
        let plots = one.iter().chain(two).copied().collect::<Plots>() - shaft.into() - lock.into();
        let joins = |plot, side| {
            let pairs = || one.windows(2).chain(two.windows(2));
            pairs().any(|pair| {
                pair.contains(&plot) && plot.beside(side).is_some_and(|next| pair.contains(&next))
            })
        };
        let node = |plot: Plot| {
            let fits =
                |node: &Node| Side::ALL.iter().all(|&side| node.tile().arms().has(side) == joins(plot, side));
            Some((plot, Node::kinds().find(fits)?))
        };
        one.len() == two.len() && plots.count() as usize <= MOST_NODES && {
            let mut wired = village.clone();
            wired.wires.laid = plots.iter().filter_map(node).collect();
            wired.is_lock_in_step() && !wired.joins_currents()
        }
    };
    ways[0].iter().any(|one| ways[1].iter().any(|two| solves(one, two)))
}

#[test]
fn the_lock_can_be_solved_somewhere_in_every_valley_and_nearly_always_where_the_beacon_is_suggested() {
    let mut solved_as_suggested = 0;
    for (seed, land) in (0..100).zip(Land::all().cycle()) {
        let village = Village::found(Charter { land: Some(land), ..Charter::first(seed) });
        let can_be_solved_at = |plot: Plot| {
            let (mut village, level) = (village.clone(), Building::Beacon.top_level());
            village.sites[Building::Beacon] = Site { level, plots: plot.into(), ..Site::default() };
            village.lock_feeds().is_some() && can_be_solved(&village)
        };
        solved_as_suggested += u32::from(can_be_solved_at(village.best_plot(Building::Beacon).unwrap()));
        assert!(
            village.plan().free().iter().filter(|&plot| can_be_solved_at(plot)).nth(4).is_some(),
            "seed {seed}"
        );
    }
    assert!(solved_as_suggested >= 90, "{solved_as_suggested}");
}

#[test]
fn the_lock_does_not_lead_into_the_spring() {
    let mut village = Village::drawn(".o.... ...... .B.... .s....").dug(SENTIENCE_DEPTH);
    village.sites[Building::Beacon].level = Building::Beacon.top_level();
    assert_eq!(village.tile_under(at(1, 2)).output, Some(Side::North));
}

//! Nodes under the valley, and the sharing of the current.

use super::drawn::{at, enough_for};
use super::*;
use Building::*;

#[test]
fn a_building_is_lit_only_over_a_node_that_the_shaft_reaches() {
    let lit = |nodes| Village::drawn("oFW").over(nodes, 9999).lit();
    assert_eq!(lit(".─."), [Farm]);
    assert_eq!(lit(".──"), [Farm, Woodlot]);
    assert_eq!(lit("..─"), []);
    assert_eq!(lit(".│─"), []);
    assert_eq!(lit(".┐─"), [Farm]);
}

#[test]
fn the_nearest_is_served_first_and_each_draws_more_than_the_last() {
    let mut village = Village::drawn("oFWQ").over(".───", enough_for(3));
    let draws = [Farm, Woodlot, Quarry].map(|building| village.site(building).draw());
    assert!(draws.is_sorted_by(|near, far| near < far) && village.draw() == enough_for(3));

    assert_eq!(village.set_amperage(enough_for(3) - 1), [Quarry]);
    assert_eq!(village.lit(), [Farm, Woodlot]);
    assert_eq!((village.gift_of(Quarry), village.supplies()[2].is_met), (None, false));
}

#[test]
fn a_delay_or_a_longer_way_round_gives_up_a_place() {
    let village = Village::drawn("F.o.W").over("──.──", enough_for(1));
    assert_eq!(village.lit(), [Farm]);
    let delay = Node::of("~─");
    assert_eq!(village.with_spare("~─").told(Command::Lay(at(1, 0), delay)).lit(), [Woodlot]);
}

#[test]
fn all_the_amperage_there_is_cannot_light_everything_that_ten_nodes_reach() {
    assert!(enough_for(7) > 2 * crate::circuit::Circuit::campaign_amperage());
}

#[test]
fn water_and_rock_are_walls_but_the_highland_has_seams() {
    let (village, wire) = (Village::drawn("o~ ^."), Node::of("─"));
    village.refuses(Command::Lay(at(1, 0), wire), Refusal::Unfit(Ground::Water));
    village.refuses(Command::Lay(at(0, 1), wire), Refusal::Unfit(Ground::Rock));
    Village { land: Land::Highland, ..village }.told(Command::Lay(at(0, 1), wire));
}

#[test]
fn rearranging_is_free_and_no_node_is_made_or_lost() {
    let (village, across, upright) = (Village::drawn("oF").with_spare("─ │"), Node::of("─"), Node::of("│"));
    let laid = village.clone().told(Command::Lay(at(1, 0), across));
    laid.refuses(Command::Lay(at(2, 0), across), Refusal::Gone);
    let swapped = laid.told(Command::Lay(at(1, 0), upright));
    assert_eq!((swapped.spare_nodes(), swapped.node_on(at(1, 0))), (&[across][..], Some(upright)));
    assert_eq!(swapped.told(Command::Lift(at(1, 0))), village);
}

#[test]
fn the_spring_gives_frost_from_sentience_on_and_never_meets_the_ember() {
    let village = Village::drawn("sG.o").over(".─", 9999);
    assert_eq!(village.gift_of(Granary), None);
    village.refuses(Command::Lay(at(2, 0), Node::of("─")), Refusal::JoinsCurrents);
    let mut village = village.dug(SENTIENCE_DEPTH - 1);
    village.add(30, Post::Digger);
    village.work(4);
    assert_eq!(village.gift_of(Granary), Some(Gift::Ice));
}

#[test]
fn a_switch_that_could_one_day_join_the_currents_is_refused_while_it_is_open() {
    let mut village = Village::drawn("sHo");
    village.wires.spare.push(Node::SWITCH);
    village.refuses(Command::Lay(at(1, 0), Node::SWITCH), Refusal::JoinsCurrents);
}

#[test]
fn wiring_it_for_me_lays_the_shortest_route_that_the_spare_nodes_allow() {
    let village = Village::drawn("o~F ...").over("", enough_for(1));
    village.clone().with_spare("─ │ ┬").refuses(Command::Route(Farm), Refusal::NoRoute);
    let wired = village.with_spare("┬ │ ─ └ ┘ ├").told(Command::Route(Farm));
    assert_eq!((wired.lit(), wired.spare_nodes().len()), (vec![Farm], 2));
    wired.refuses(Command::Route(Farm), Refusal::Already);
}

#[test]
fn wiring_it_for_me_puts_no_other_building_out() {
    let village = Village::drawn("Wo.F").over("..──", enough_for(2) - 5).with_spare("─");
    village.refuses(Command::Route(Woodlot), Refusal::LacksAmperage(5));
}

#[test]
fn with_no_route_the_released_command_lays_copper_which_gives_its_percent_and_no_gift() {
    let village = Village::drawn("o~F").over("", 9999).with_spare("");
    let wired = village.clone().told(Command::Wire(Farm));
    assert_eq!((wired.site(Farm).wires(), wired.gift_of(Farm)), (1, None));
    assert!(wired.makes(Good::Food) > village.makes(Good::Food));
    assert_eq!(wired.told(Command::Unwire(Farm)), village);
}

#[test]
fn bursts_light_one_node_at_a_time_and_end_where_the_rules_are() {
    let village = Village::drawn("oFWQ").over("..──", 9999);
    let mut bursts = Bursts::settled(&village);
    let village = village.told(Command::Lay(at(1, 0), Node::of("─")));
    bursts.follow(&village);
    let mut counts = Vec::new();
    while !bursts.is_settled() {
        bursts.burst();
        counts.push(bursts.lanes()[1..4].iter().filter(|lanes| lanes.0.lit.is_some()).count());
    }
    counts.dedup();
    assert!(counts.ends_with(&[1, 2, 3]), "{counts:?}");
    assert!(bursts.lanes() == Bursts::settled(&village).lanes());
}

#[test]
fn every_kind_of_node_is_saved_in_ascii_and_read_back_as_itself() {
    let kinds: Vec<Node> = Node::kinds().collect();
    let saved = serde_json::to_string(&kinds).unwrap();
    assert!(saved.is_ascii());
    assert_eq!(serde_json::from_str::<Vec<Node>>(&saved).unwrap(), kinds);
}

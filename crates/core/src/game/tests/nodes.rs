//! Nodes: found, asked for, won, and kept from one village to the next.

use super::*;
use crate::circuit::Grade;
use crate::village::{MOST_NODES, Node, Plot};

fn count(game: &Game, kind: Node) -> usize {
    game.village.nodes().filter(|&node| node == kind).count()
}

fn ask(node: Node, given_up: Option<Node>) -> Command {
    Command::AskQat(Wish { node, given_up })
}

fn win_endless(game: &mut Game, grade: Grade) {
    game.win_board(game.circuit.endless(grade).finish().into());
}

#[test]
fn before_endless_boards_open_the_next_map_pays_the_node_and_a_map_won_before_does_not() {
    let corner = Node::of("└");
    let mut game = Game::by_day(enduring());
    game.win_map(0);
    game.obey(ask(corner, None));
    game.win_map(0);
    assert_eq!(count(&game, corner), 0);
    game.win_map(1);
    assert_eq!((count(&game, corner), game.wish()), (1, None));
    game.win_map(2);
    assert_eq!(count(&game, corner), 1);
}

#[test]
fn a_switch_takes_a_harder_board_than_a_wire_on_any_date() {
    let mut game = Game::with_boards(utc(0, 8, 0), 0).told(ask(Node::SWITCH, None));
    win_endless(&mut game, Grade::Gentle);
    assert_eq!(count(&game, Node::SWITCH), 0);
    game.wait(3 * DAY);
    win_endless(&mut game, Grade::Tricky);
    assert_eq!(count(&game, Node::SWITCH), 1);
}

#[test]
fn at_the_limit_a_prize_is_a_swap() {
    let (corner, across) = (Node::of("└"), Node::of("─"));
    let mut game = Game::with_boards(utc(0, 8, 0), 0).told(ask(corner, None));
    win_endless(&mut game, Grade::Gentle);
    assert_eq!(game.village.nodes().count(), game.node_limit());
    game.refuses(ask(corner, None), Refusal::NodeLimit);
    game.obey(ask(corner, Some(across)));
    game.obey(Order::Lay(Plot::at(1, 0).unwrap(), across));
    win_endless(&mut game, Grade::Gentle);
    assert_eq!((count(&game, corner), count(&game, across)), (2, 0));
    assert!(game.validate());
}

#[test]
fn the_first_omen_brings_a_switch_and_its_lesson_once() {
    let mut game = Game::by_day(enduring().expecting(Omen::Flood, 50));
    assert!(game.wait(TICK).contains(&Event::NodeFound(Find::FirstOmen)));
    assert_eq!(game.tip(), Some(Tip::Switch));
    game.obey(Command::DismissTip(Tip::Switch));
    game.wait(TICK);
    assert_eq!((count(&game, Node::SWITCH), game.tip()), (1, None));
}

#[test]
fn every_find_together_leaves_room_for_one_wish_and_all_outlive_the_village() {
    let village = enduring().in_year(2).dug(ENLIGHTENMENT_DEPTH).expecting(Omen::Flood, 50);
    let mut game =
        Game::by_day(village).with_campaign_won().told(Order::Lay(Plot::at(1, 0).unwrap(), Node::of("─")));
    assert_eq!((game.village.nodes().count(), game.node_limit()), (MOST_NODES - 1, MOST_NODES));
    let fallen = game.village.seed();
    game.obey(Command::GiveUp);
    game.obey(Command::Found(Founding::default()));
    assert_eq!(
        (game.village.spare_nodes().len(), game.village.valley().ruins_of()),
        (MOST_NODES - 1, Some(fallen))
    );
}

#[test]
fn a_save_with_more_nodes_than_are_allowed_opens_and_keeps_those_that_are_laid() {
    let plot = Plot::at(1, 0).unwrap();
    let mut game = Game::by_day(enduring()).told(Order::Lay(plot, Node::of("─")));
    (0..MOST_NODES).for_each(|_| game.village.receive_node(Node::SWITCH, None));
    assert!(!game.validate() && game.admit().is_ok() && game.validate());
    assert_eq!(game.village.nodes().count(), game.node_limit());
    assert_eq!(game.village.node_on(plot), Some(Node::of("─")));
}

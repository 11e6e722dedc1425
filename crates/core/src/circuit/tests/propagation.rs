//! Bursts settle, within the bound, to what the plain computation says.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::{Player, lift, place, plain, random};
use crate::circuit::flow::{Flow, LANES, Lane};
use crate::circuit::grid::{Arms, CELLS};
use crate::circuit::power::Power;
use crate::circuit::{Board, Cell, Command, Current, Event, Part, Part::*};

#[rustfmt::skip]
const PARTS: &[Part] = &[
    Wire, Wire, Wire, Wire, Wire, Wire, Wire, Wire, Wire, Wire, Wire, Wire, Bridge, Bridge, Diode, Diode,
    Gate, Gate, Lock, Lock, Lock, Delay, Delay, Bonus, Hazard, Entrance, Entrance, Empty, Empty, Wall,
];

fn spot(lane: Lane) -> plain::Spot {
    (lane.cell(), lane.0 >= CELLS)
}

fn assert_settles(board: &Board, power: &mut Power) {
    let flow = Flow::of(board);
    let lanes: Vec<Lane> = (0..LANES).map(Lane).filter(|lane| lane.arms(board) != Arms::NONE).collect();
    for _ in &lanes {
        power.burst(board, &flow);
    }
    assert!(power.is_settled(), "still moving on\n{board}");

    let (ranks, mixed) = (plain::ranks(board), plain::currents_mix(board));
    assert_eq!(flow.shorts != 0, mixed, "\n{board}");
    assert_eq!(flow.leaks != [0; 4], plain::leaks(board), "\n{board}");
    let ember = plain::touched_by(board, Current::Ember);
    for lane in (0..LANES).map(Lane) {
        let (rank, at) = (ranks.get(&spot(lane)).copied(), spot(lane));
        assert_eq!(flow.feed(lane).map(|feed| feed.rank), rank, "{at:?} on\n{board}");
        assert_eq!(power.lit(lane).is_some(), rank.is_some(), "{at:?} on\n{board}");
        if let Some(current) = power.lit(lane).filter(|_| !mixed) {
            assert_eq!(current == Current::Ember, ember.contains(&at), "{at:?} on\n{board}");
        }
    }
}

#[test]
fn random_edits_settle_to_the_plain_answer_even_in_mid_flight() {
    let edit = (0..5u8, 0..5u8, random::tile(PARTS), prop::option::weighted(0.8, 0..4));
    let games = (random::board((5, 5), PARTS, &[Wire], 1), prop::collection::vec(edit, 1..25));
    let times_lit = std::cell::RefCell::new(BTreeMap::new());
    let outcome = TestRunner::new(random::config(3_000)).run(&games, |(mut board, edits)| {
        let mut power = Power::settled(&board);
        for (x, y, tile, bursts) in edits {
            let (cell, before) = (Cell::new(x, y), Flow::of(&board));
            board.tiles[cell.index()] = tile;
            let after = Flow::of(&board);
            power.edit(cell, &board, &before, &after);
            match bursts {
                Some(bursts) => (0..bursts).for_each(|_| _ = power.burst(&board, &after)),
                None => assert_settles(&board, &mut power),
            }
        }
        assert_settles(&board, &mut power);
        for (cell, _) in plain::ranks(&board).into_keys() {
            *times_lit.borrow_mut().entry(board.tile(cell).part as u8).or_insert(0) += 1;
        }
        Ok(())
    });
    outcome.unwrap();
    for part in [Wire, Entrance, Exit, Bonus, Hazard, Bridge, Diode, Gate, Lock, Delay] {
        assert!(times_lit.borrow()[&(part as u8)] >= 50, "too few games lit a {part:?}: {times_lit:?}");
    }
}

fn lit_cells(player: &Player) -> usize {
    player.view().cells.iter().filter(|cell| cell.lane.lit.is_some()).count()
}

#[test]
fn power_moves_one_tile_a_burst() {
    let mut player = Player::on("cache: ─; S╶ . ─ ─ . X╴");
    player.send(place("─", 1, 0));
    for lit in 2..=4 {
        assert_eq!(player.send(Command::Burst), [Event::PowerMoved { lit: 1, darkened: 0 }]);
        assert_eq!(lit_cells(&player), lit);
    }
}

#[test]
fn a_ring_goes_dark_when_its_feed_is_cut() {
    let mut player = Player::on("cache: ─; S╶ [─] ┬ ┐; X╶ . └ ┘");
    assert_eq!(lit_cells(&player), 6);
    player.play(&[lift(1, 0)]);
    assert_eq!(lit_cells(&player), 1);
}

#[test]
fn a_tile_with_another_way_to_power_does_not_blink() {
    let mut player = Player::on("cache: ─; S┌ [─] ┬ ╴; └ ─ ┘ X╷");
    player.send(lift(1, 0));
    while player.circuit.bursts_pending() {
        player.send(Command::Burst);
        assert_eq!(lit_cells(&player), 6);
    }
}

#[test]
fn a_shortcut_closes_a_lock() {
    // Both feeds rank 4, until the lower entrance is joined straight to the right-hand one.
    let mut player = Player::on("cache: │; S╶ ~─ ~─ =┬v ┬ ┐; X╶ . . . . │; . . . . S└ ┘");
    let lock_is_lit = |player: &Player| player.view().cells[3].lane.lit.is_some();
    assert!(lock_is_lit(&player));
    player.play(&[place("│", 4, 1)]);
    assert!(!lock_is_lit(&player));
    player.play(&[Command::Undo]);
    assert!(lock_is_lit(&player));
}

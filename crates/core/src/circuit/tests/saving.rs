//! A save holds an attempt whole, at any moment, and no save that validates can panic.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{A_MONDAY, EVERYWHERE, Player, place, puzzle, random};
use crate::circuit::flow::Flow;
use crate::circuit::{BoardCommand, Cell, Circuit, Command, Edit, Grade, Part, Part::*};

const GROUND: &[Part] = &[Empty, Empty, Empty, Empty, Empty, Empty, Wire, Wire, Hazard, Entrance, Lock];
const CACHE: &[Part] = &[Wire, Wire, Wire, Wire, Bridge, Diode, Gate, Lock, Delay];

/// Mostly placements and bursts, legal or not.
fn command(circuit: &Circuit, (choice, x, y): (u8, u8, u8)) -> Command {
    let cell = Cell::new(x, y);
    let Some(view) = circuit.attempt() else { return Command::Open { map: 0 } };
    match choice {
        0..16 => Command::Place { node: view.cache[usize::from(choice) % view.cache.len()].node, cell },
        16..20 => Command::Lift { cell },
        20 => Command::Undo,
        21 => Command::Elapse { millis: 700 },
        22 if view.paused => Command::Resume,
        22 => [Command::Pause, Command::Quit, Command::Retry, Command::SetUntimed(y > 1)][usize::from(x)],
        23 => Command::Hint,
        _ => Command::Burst,
    }
}

proptest! {
    #![proptest_config(random::config(150))]

    #[test]
    fn every_reachable_state_survives_a_save(
        board in random::board((4, 4), GROUND, CACHE, 4),
        choices in prop::collection::vec((0..36u8, 0..4u8, 0..4u8), 80),
    ) {
        prop_assume!(!Flow::of(&board).is_decisive());
        let mut circuit = Player::on_board(board).circuit;
        for choice in choices {
            let (command, before) = (command(&circuit, choice), circuit.clone());
            let outcome = circuit.execute(&command, EVERYWHERE);
            prop_assert_eq!(outcome.as_ref().err().copied(), before.check(&command, EVERYWHERE).err());
            prop_assert!(outcome.is_ok() || circuit == before);
            let loaded: Circuit = serde_json::from_str(&serde_json::to_string(&circuit).unwrap()).unwrap();
            prop_assert!(loaded.validate());
            prop_assert_eq!(&loaded, &circuit);
        }
    }
}

fn about_to_blow_a_fuse() -> Value {
    let mut player = Player::on("cache: ─ ┐; S╶ . ─ !╴; . X╵ . .");
    player.send(place("─", 1, 0));
    serde_json::to_value(player.circuit).unwrap()
}

#[test]
fn a_damaged_save_is_rejected() {
    for (path, value) in [
        ("/amperage", json!(u32::MAX)),
        ("/records", json!([{ "map": "nowhere", "bonuses": 0 }])),
        ("/open/map", json!("nowhere")),
        ("/open/attempt/fuses", json!(4)),
        ("/open/attempt/board", json!("eggs, milk")),
        ("/open/attempt/last_move", json!(null)),
        ("/open/attempt/last_move/cell", json!([200, 200])),
        ("/open/attempt/last_move/node", json!("│")),
    ] {
        let mut save = about_to_blow_a_fuse();
        *save.pointer_mut(path).unwrap() = value;
        assert!(!serde_json::from_value(save).is_ok_and(|circuit: Circuit| circuit.validate()), "{path}");
    }
}

#[test]
fn garbled_power_does_not_change_the_outcome() {
    for power in [json!([]), json!([u32::MAX, 0x007f_ff01, 0x0030_0002])] {
        let mut save = about_to_blow_a_fuse();
        save["open"]["attempt"]["power"] = power;
        let mut player = Player { circuit: serde_json::from_value(save).unwrap(), day: 0 };
        player.play(&[Command::Burst]);
        assert_eq!(player.view().fuses, 2);
    }
}

#[test]
fn the_digest_sees_moves_and_not_the_clock() {
    let digest = |player: &Player| serde_json::to_string(&player.circuit.digest_view()).unwrap();
    let mut player = Player::on("cache: ─ ─; S╶ . . X╴");
    let start = digest(&player);
    player.play(&[Command::Elapse { millis: 5_000 }]);
    assert_eq!(digest(&player), start);
    player.play(&[place("─", 1, 0)]);
    assert_ne!(digest(&player), start);
}

/// A daily board won; a daily, an endless and a shared one begun; and a draft with no exit.
fn busy_beyond_the_campaign() -> Player {
    let mut player = Player::with_boards();
    player.start_daily(A_MONDAY);
    player.finish();
    player.start_daily(A_MONDAY - 7);
    player.start_endless(Grade::Gentle);
    player.ask(BoardCommand::Edit(Edit::Make(Cell::new(4, 2), Wall))).unwrap();
    player.ask(BoardCommand::Edit(Edit::Title("id: \"x\" // ┼".into()))).unwrap();
    player.ask(puzzle("cache: ─ ─; S╶ . . X╴", "From a friend")).unwrap();
    player.play(&[place("─", 1, 0)]);
    player
}

#[test]
fn boards_beyond_the_campaign_survive_a_save() {
    let circuit = busy_beyond_the_campaign().circuit;
    let loaded: Circuit = serde_json::from_str(&serde_json::to_string(&circuit).unwrap()).unwrap();
    assert!(loaded.validate());
    assert_eq!(loaded, circuit);
}

#[test]
fn damage_beyond_the_campaign_is_rejected() {
    let sound = serde_json::to_value(busy_beyond_the_campaign().circuit).unwrap();
    let shared = |hash| {
        let mut visit = sound["open"].clone();
        visit["map"] = json!(format!("shared:{hash}"));
        visit
    };
    for (path, value) in [
        ("/open/map", json!("endless:5")),
        ("/open/map", json!("daily:99999999999")),
        ("/open/map", json!("endless:1")),
        ("/open/map", json!("first-light")),
        ("/open/beyond", json!(null)),
        ("/open/beyond/pays", json!(true)),
        ("/open/beyond/title", json!("x".repeat(41))),
        ("/kept", (0..12).map(shared).collect()),
        ("/beyond/recent", json!(vec![0; 61])),
        ("/beyond/payments", json!(vec![0; 31])),
        ("/beyond/draft/title", json!("two\nlines")),
        ("/beyond/draft/board", json!("")),
        ("/beyond/draft/board", json!("cache: ─\nS╶ [─] X╴")),
        ("/beyond/history", json!(vec![&sound["beyond"]["history"][0]; 51])),
        ("/beyond/history/0/before/board", json!("cache:")),
        ("/beyond/dailies/results", json!(vec![&sound["beyond"]["dailies"]["results"][0]; 71])),
        ("/beyond/dailies/results/0/fuses", json!(4)),
        ("/beyond/dailies/results/0/bonuses", json!([2, 1])),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(path).unwrap() = value.clone();
        let loads = serde_json::from_value(save).is_ok_and(|circuit: Circuit| circuit.validate());
        assert!(!loads, "{path}: {value}");
    }
}

#[test]
fn counters_and_days_at_their_limits_do_not_overflow() {
    let mut save = serde_json::to_value(busy_beyond_the_campaign().circuit).unwrap();
    let beyond = &mut save["beyond"];
    (beyond["begun"], beyond["won"]) = (json!(vec![u32::MAX; 4]), json!(vec![u32::MAX; 4]));
    (beyond["payments"], beyond["ideas"]) = (json!([i32::MIN, i32::MAX]), json!(u32::MAX));
    beyond["dailies"]["results"][0]["streak"] = json!(u32::MAX);
    let mut player = Player { circuit: serde_json::from_value(save).unwrap(), day: A_MONDAY + 1 };
    player.start_endless(Grade::Gentle);
    player.finish();
    player.start_daily(player.day);
    player.finish();
    let boards = player.circuit.boards(player.access());
    assert_eq!((boards.streak, boards.endless[0].won), (u32::MAX, u32::MAX));
    assert!(player.circuit.validate());
}

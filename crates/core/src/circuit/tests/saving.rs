//! A save holds an attempt whole, at any moment, and no save that validates can panic.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{EVERYWHERE, Player, place, random};
use crate::circuit::flow::Flow;
use crate::circuit::{Cell, Circuit, Command, Part, Part::*};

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
        let mut player = Player { circuit: serde_json::from_value(save).unwrap() };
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

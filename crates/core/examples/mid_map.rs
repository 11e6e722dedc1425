//! For `scripts/store-saves`: reads a save, wins three maps, stops in the middle of the fourth, and prints the save.

use std::error::Error;
use std::io::{read_to_string, stdin};

use emberwire_core::circuit::Command::{Burst, Elapse, Hint, Place};
use emberwire_core::game::Command;
use emberwire_core::save;

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = save::import(read_to_string(stdin())?.as_bytes())?;
    for map in 0..4 {
        let mut commands = game.circuit().winning_commands(map);
        if map == 3 {
            let last_move = commands.iter().rposition(|command| matches!(command, Place { .. }));
            commands.truncate(last_move.ok_or("the map has no solution")?);
            commands.extend([Elapse { millis: 900 }, Hint, Burst]);
        }
        for command in commands {
            game.execute(&Command::Circuit(command)).map_err(|refusal| format!("refused: {refusal:?}"))?;
        }
    }
    println!("{}", save::encode(&game));
    Ok(())
}

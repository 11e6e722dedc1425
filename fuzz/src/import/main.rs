//! Saves and export codes: as they come, and with the checksum made good so that validation is reached.
#![no_main]

mod mutate;
mod seal;

use emberwire_core::circuit::{BoardCommand, Origin};
use emberwire_core::game::{Game, Moment, Offsets};
use emberwire_core::save;
use emberwire_fuzz::check_saves;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const MINUTE: i64 = 60_000;

fuzz_target!(|bytes: &[u8]| {
    let imported = save::import(bytes).ok().or_else(|| save::import(seal::resealed(bytes)?.as_bytes()).ok());
    if let Some(game) = imported {
        check_saves(&game);
        play_on(game, &mut fastrand::Rng::with_seed(crc32fast::hash(bytes).into()));
    }
});

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::mutate(bytes, size, most, &mut fastrand::Rng::with_seed(seed.into()))
});

/// Whatever was let in must be safe to show, to play and to save again.
fn play_on(mut game: Game, dice: &mut fastrand::Rng) {
    let start = game.at().millis();
    for minutes in [0, 20, 10 * 60] {
        game.wake(Moment::from_millis(start + minutes * MINUTE), &Offsets::utc());
        game.circuit().attempt();
        for _ in 0..6 {
            _ = game.execute(&game.sample_command(dice.u64(..)));
        }
    }
    for command in [BoardCommand::UndoEdit, BoardCommand::Continue(Origin::Draft), BoardCommand::PlayTest] {
        _ = game.execute(&command.into());
    }
    game.circuit().boards(game.access());
    game.circuit().draft().view();
    game.forecast();
    game.digest();
    check_saves(&game);
}

//! Saves, imports and backups, through the crate's public items alone.

mod clocks;
mod disk;
mod fuzz;
mod import;
mod keeper;
mod loading;
mod released;
mod replacing;
mod simulator;
mod stored;

use emberwire_core::game::{Game, Moment, Offsets};
use rand_core::Rng;
use rand_pcg::Pcg64;

const SECOND: i64 = 1_000;
const MINUTE: i64 = 60 * SECOND;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// That long after 09:00 UTC on 11 January 2027.
fn after(millis: i64) -> Moment {
    Moment::from_millis(1_799_658_000_000 + millis)
}

/// A game after that many random commands, a minute apart.
fn played(seed: u32, commands: i64) -> Game {
    let mut dice = Dice::new(seed.into());
    let mut game = Game::new(seed, after(-commands * MINUTE), Offsets::utc());
    for left in (0..commands).rev() {
        game.advance(after(-left * MINUTE), &Offsets::utc());
        let _ = game.execute(&game.sample_command(dice.any()));
    }
    game
}

/// A count that the environment may raise for a long run.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

struct Dice(Pcg64);

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice(Pcg64::new(seed.into(), 0))
    }

    fn any(&mut self) -> u64 {
        self.0.next_u64()
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.any() % bound as u64) as usize
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

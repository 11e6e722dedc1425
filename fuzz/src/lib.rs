//! What must hold of anything that a reader accepts.

use emberwire_core::circuit::{BoardCommand, Command, Draft, Edit, Limits, Puzzle};
use emberwire_core::game::{self, Game, Moment, Offsets};
use emberwire_core::save;

/// Enough to reach every part of the solver, and few enough for thousands of inputs a second.
const LIMITS: Limits = Limits { steps: 300, solutions: 2 };

/// A board survives its code, can be played and edited, and leaves a game that can be saved.
pub fn check_puzzle(puzzle: &Puzzle) {
    assert_eq!(Puzzle::read(&puzzle.code()).as_ref(), Ok(puzzle));
    let mut game = Game::new(1, Moment::from_millis(0), Offsets::utc());
    let draft = Draft::from(puzzle.clone());
    draft.view();
    accept(&mut game, BoardCommand::Edit(Edit::Replace(Box::new(draft))));
    accept(&mut game, BoardCommand::from(puzzle.clone()));
    for &placement in puzzle.board().solve(LIMITS).moves().unwrap_or_default() {
        accept(&mut game, Command::from(placement));
        while game.circuit().bursts_pending() {
            accept(&mut game, Command::Burst);
        }
    }
    game.circuit().attempt();
    check_saves(&game);
}

pub fn check_saves(game: &Game) {
    let loaded = save::import(save::encode(game).as_bytes()).expect("a game's own save opens");
    assert!(loaded == *game, "a game's own save opens as another game");
}

fn accept(game: &mut Game, command: impl Into<game::Command>) {
    game.execute(&command.into()).expect("the command is allowed");
}

//! The circuit's tests, and a player for them to drive.

mod amperage;
mod attempts;
mod boards;
mod campaign;
mod codes;
mod critic;
mod daily;
mod editing;
mod explaining;
mod generating;
mod hints;
mod map_text;
mod pencilling;
mod plain;
mod propagation;
pub(super) mod random;
mod saving;
mod shelving;
mod solving;
mod truth;
mod undoing;
mod wandering;

use super::attempt::Attempt;
use super::{
    Access, Area, AttemptView, Board, BoardCommand, Cell, Circuit, Command, Event, Generator, Grade, Limits,
    MAPS_BEFORE_BOARDS, Puzzle, Refusal,
};

const EVERYWHERE: Access = Access::new(Area::Enlightenment);
/// 11 January 2027.
const A_MONDAY: i32 = 20_829;

/// A board from text in which `;` also ends a line.
fn board(text: &str) -> Board {
    text.replace(';', "\n").parse().unwrap()
}

fn puzzle(text: &str, title: &str) -> Puzzle {
    Puzzle::new(&board(text), title).unwrap()
}

fn place(node: &str, x: u8, y: u8) -> Command {
    Command::Place { node: node.parse().unwrap(), cell: Cell::new(x, y) }
}

fn lift(x: u8, y: u8) -> Command {
    Command::Lift { cell: Cell::new(x, y) }
}

#[derive(Clone, Default)]
struct Player {
    circuit: Circuit,
    day: i32,
}

impl Player {
    /// A player with the first map open, and this board in place of its own.
    fn on(text: &str) -> Self {
        Self::on_board(board(text))
    }

    fn on_board(board: Board) -> Self {
        let mut player = Self::at_map(0);
        player.circuit.open.as_mut().unwrap().attempt = Attempt::new(board);
        player
    }

    /// A player who has won every map before this one, and opened it.
    fn at_map(map: usize) -> Self {
        let mut player = Self::default();
        (0..map).for_each(|earlier| drop(player.win(earlier)));
        player.send(Command::Open { map });
        player
    }

    fn win(&mut self, map: usize) -> Vec<Event> {
        self.circuit.winning_commands(map).into_iter().flat_map(|command| self.send(command)).collect()
    }

    #[track_caller]
    fn send(&mut self, command: Command) -> Vec<Event> {
        self.circuit.execute(&command, self.access()).unwrap()
    }

    /// Sends each command and waits for power to settle. Leaves out the events of its travel.
    #[track_caller]
    fn play(&mut self, commands: &[Command]) -> Vec<Event> {
        let mut events = Vec::new();
        for &command in commands {
            events.extend(self.send(command));
            while self.circuit.bursts_pending() {
                events.extend(self.send(Command::Burst));
            }
        }
        events.retain(|event| !matches!(event, Event::PowerMoved { .. }));
        events
    }

    #[track_caller]
    fn is_refused(&mut self, command: Command, reason: Refusal) {
        let before = self.circuit.clone();
        assert_eq!(self.circuit.check(&command, EVERYWHERE), Err(reason));
        assert_eq!(self.circuit.execute(&command, EVERYWHERE), Err(reason));
        assert_eq!(self.circuit, before);
    }

    /// Spends a fuse, since an untouched board cannot be retried.
    #[track_caller]
    fn retry(&mut self) -> Vec<Event> {
        self.circuit.open.as_mut().unwrap().attempt.fuses -= 1;
        self.play(&[Command::Retry])
    }

    fn view(&self) -> AttemptView {
        self.circuit.attempt().unwrap()
    }
}

/// Beyond the campaign.
impl Player {
    /// A player to whom daily and endless boards have just opened.
    fn with_boards() -> Self {
        let mut player = Self { day: A_MONDAY, ..Self::default() };
        (0..MAPS_BEFORE_BOARDS as usize).for_each(|map| drop(player.win(map)));
        player.send(Command::Quit);
        player
    }

    fn access(&self) -> Access {
        EVERYWHERE.on(self.day)
    }

    /// A refusal must be the one foretold, and change nothing.
    #[track_caller]
    fn ask(&mut self, command: impl Into<BoardCommand>) -> Result<(), Refusal> {
        let (command, before) = (command.into(), self.circuit.clone());
        let outcome = self.circuit.execute_board(&command, self.access()).map(drop);
        assert_eq!(before.check_board(&command, self.access()), outcome);
        assert!(outcome.is_ok() || self.circuit == before);
        outcome
    }

    #[track_caller]
    fn start_daily(&mut self, day: i32) {
        self.ask(Generator::daily(day).finish()).unwrap();
    }

    #[track_caller]
    fn start_endless(&mut self, grade: Grade) {
        self.ask(self.circuit.endless(grade).finish()).unwrap();
    }

    fn board(&self) -> &Board {
        &self.circuit.open.as_ref().unwrap().attempt.board
    }

    /// The solver's moves from where the open board stands.
    fn moves_left(&self) -> Vec<Command> {
        self.board().solve(Limits::THOROUGH).moves().unwrap().iter().map(|&next| next.into()).collect()
    }

    /// Wins the open board, and gives what that paid.
    #[track_caller]
    fn finish(&mut self) -> u32 {
        let before = self.circuit.amperage();
        let events = self.play(&self.moves_left());
        let paid = self.circuit.amperage() - before;
        assert!(
            matches!(events.last(), Some(&Event::Won { amperage, .. }) if amperage == paid),
            "{events:?}"
        );
        paid
    }
}

//! The circuit's tests, and a player for them to drive.

mod amperage;
mod attempts;
mod campaign;
mod critic;
mod map_text;
mod plain;
mod propagation;
mod random;
mod saving;
mod solving;

use super::attempt::Attempt;
use super::{Access, Area, AttemptView, Board, Cell, Circuit, Command, Event, Refusal};

const EVERYWHERE: Access = Access::new(Area::Enlightenment);

/// A board from text in which `;` also ends a line.
fn board(text: &str) -> Board {
    text.replace(';', "\n").parse().unwrap()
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
        self.circuit.execute(&command, EVERYWHERE).unwrap()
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

    fn view(&self) -> AttemptView {
        self.circuit.attempt().unwrap()
    }
}

//! Random play on real boards of every kind, to bring a property test to a position.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::{A_MONDAY, Player};
use crate::circuit::{BoardCommand, Cell, Command, Grade, Limits, Map, PAID_A_DAY, Status};

/// Each map before its first win and as a replay, a week of dailies, and endless boards paid and unpaid.
static STARTS: LazyLock<Vec<Player>> = LazyLock::new(|| {
    let (mut starts, mut veteran) = (Vec::new(), Player { day: A_MONDAY + 6, ..Player::default() });
    let mut start = |from: &Player, open: &dyn Fn(&mut Player)| {
        let mut player = from.clone();
        open(&mut player);
        starts.push(player);
    };
    for map in 0..Map::campaign().len() {
        start(&veteran, &|player| drop(player.send(Command::Open { map })));
        veteran.win(map);
        if veteran.view().award.bonuses > 0 {
            start(&veteran, &|player| player.replay_with_bonuses_missed(map));
        }
    }
    (A_MONDAY..=veteran.day).for_each(|day| start(&veteran, &|player| player.start_daily(day)));
    Grade::ALL.into_iter().for_each(|grade| start(&veteran, &|player| player.start_endless(grade)));
    (0..PAID_A_DAY).for_each(|_| _ = veteran.win_endless());
    start(&veteran, &|player| player.start_endless(Grade::Steady));
    start(&veteran, &|player| player.start_daily(player.day));
    starts
});

pub type Whim = (u8, Index, Index);

/// A start, and what to do from there.
pub fn walk() -> impl Strategy<Value = (Index, Vec<Whim>)> {
    (any::<Index>(), prop::collection::vec((0..32u8, any::<Index>(), any::<Index>()), 0..24))
}

impl Player {
    pub(super) fn starting(start: Index) -> Self {
        start.get(&STARTS).clone()
    }

    /// As if the first win had lit no bonus but the second.
    fn replay_with_bonuses_missed(&mut self, map: usize) {
        let mut save = serde_json::to_value(&self.circuit).unwrap();
        let lit = &mut save["records"][map]["bonuses"];
        *lit = json!(lit.as_u64().unwrap() & 2);
        self.circuit = serde_json::from_value(save).unwrap();
        self.send(Command::Open { map });
    }

    /// The command that a whim comes to, legal or not.
    pub(super) fn command_for(&self, (kind, first, second): Whim) -> Command {
        let view = self.view();
        let pick = |cells: Vec<Cell>| if cells.is_empty() { view.start_cursor } else { *first.get(&cells) };
        let valid = pick(view.cells.iter().filter(|cell| cell.valid).map(|cell| cell.cell).collect());
        let node = second.get(&view.cache).node;
        match kind {
            _ if view.status == Status::Won => Command::Retry,
            0..24 if view.paused => Command::Resume,
            0..10 => Command::Place { node, cell: valid },
            10..18 => {
                let report = self.board().solve(Limits { steps: 30_000, solutions: 1 });
                let next = report.moves().and_then(|moves| moves.first());
                next.map_or(Command::Place { node, cell: valid }, |&next| next.into())
            }
            18 => Command::Place { node, cell: first.get(&view.cells).cell },
            19 | 20 => {
                Command::Lift { cell: pick(self.board().placements().map(|each| each.cell).collect()) }
            }
            21 => Command::Undo,
            22..26 => Command::Hint,
            26 => Command::Retry,
            27 | 28 => Command::Quit,
            29 => Command::Elapse { millis: first.index(200_000) as u32 },
            30 => Command::SetUntimed(first.index(2) == 0),
            _ => *first.get(&[Command::Pause, Command::Resume]),
        }
    }

    /// Plays a command if it is allowed. After quitting, the player reloads and carries on.
    pub(super) fn try_to(&mut self, command: Command) {
        let origin = self.view().origin;
        if self.circuit.check(&command, self.access()).is_ok() {
            self.play(&[command]);
        }
        if command == Command::Quit {
            self.circuit = serde_json::from_str(&serde_json::to_string(&self.circuit).unwrap()).unwrap();
            assert!(self.circuit.validate());
            self.ask(BoardCommand::Continue(origin)).unwrap();
        }
    }
}

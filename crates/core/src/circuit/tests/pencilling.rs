//! Pencil marks: making them, taking them back, and laying them.

use proptest::prelude::*;

use super::{Player, board, place, random};
use crate::circuit::{
    Board, Cell, Circuit, Command, Event, FUSES, Limits, Map, Pencil, Placement, Refusal, Snag, Status,
};

const BEND: &str = "cache: ─ ─ ┘; . . . X╷; S╶ . . .; . . # .";

fn mark(node: &str, x: u8, y: u8) -> Command {
    Command::Pencil(Pencil::Mark(Placement { node: node.parse().unwrap(), cell: Cell::new(x, y) }))
}

impl Player {
    fn marks(&self) -> Vec<String> {
        let mut marks: Vec<_> = self
            .view()
            .marks
            .iter()
            .map(|mark| format!("{} {},{}", mark.node, mark.cell.x, mark.cell.y))
            .collect();
        marks.sort();
        marks
    }

    /// On the board of a drawing, with its placed nodes in pencil.
    fn pencilling(drawing: &str) -> Self {
        let drawn: Board = board(drawing);
        let mut player = Self::on_board(drawn.cleared());
        drawn.placements().for_each(|mark| drop(player.send(Command::Pencil(Pencil::Mark(mark)))));
        player
    }

    fn lay(&mut self) -> Vec<Event> {
        self.circuit.laying().order.into_iter().flat_map(|next| self.play(&[next.into()])).collect()
    }
}

#[test]
fn a_mark_goes_on_any_free_cell_for_nothing_and_is_counted_against_the_cache() {
    let mut player = Player::on(BEND);
    let before = player.view();
    player.play(&[mark("┘", 3, 1), mark("─", 3, 2)]);
    let after = player.view();
    assert_eq!(
        (after.cells, after.cache, after.fuses, after.award),
        (before.cells, before.cache, FUSES, before.award)
    );
    player.is_refused(mark("┘", 1, 1), Refusal::AllMarked);
    player.is_refused(mark("│", 1, 1), Refusal::NotInCache);
    player.is_refused(mark("─", 2, 2), Refusal::Occupied);
    player.is_refused(mark("─", 9, 9), Refusal::OffBoard);
    player.play(&[place("─", 1, 1)]);
    player.is_refused(mark("─", 2, 1), Refusal::AllMarked);
}

#[test]
fn a_mark_that_is_moved_onto_another_trades_places() {
    let mut player = Player::on(BEND);
    let swap = Pencil::Move { from: Cell::new(1, 1), to: Cell::new(3, 1) };
    player.play(&[mark("┘", 1, 1), mark("─", 3, 1), Command::Pencil(swap)]);
    assert_eq!(player.marks(), ["─ 1,1", "┘ 3,1"]);
}

#[test]
fn marks_outlast_a_save_a_quit_and_a_retry() {
    let mut player = Player::on(BEND);
    player.play(&[mark("─", 1, 1), mark("┘", 3, 1), place("─", 1, 1)]);
    assert_eq!(player.marks(), ["┘ 3,1"]);
    player.send(Command::Quit);
    player.circuit = serde_json::from_str(&serde_json::to_string(&player.circuit).unwrap()).unwrap();
    player.play(&[Command::Open { map: 0 }, Command::Retry]);
    assert_eq!(player.marks(), ["─ 1,1", "┘ 3,1"]);
    player.play(&[Command::Pencil(Pencil::Undo)]);
    assert_eq!(player.marks(), ["─ 1,1"]);
}

#[test]
fn a_save_with_a_mark_off_the_board_is_refused() {
    let mut player = Player::on(BEND);
    player.play(&[mark("┘", 3, 1)]);
    let save = serde_json::to_string(&player.circuit).unwrap().replace("[3,1]", "[200,1]");
    assert!(player.circuit.validate() && !serde_json::from_str::<Circuit>(&save).unwrap().validate());
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn undo_and_redo_walk_the_whole_history(strokes in prop::collection::vec((0..9u8, 0..4u8, 0..3u8, 0..4u8), 0..30)) {
        let mut player = Player::on(BEND);
        let mut history = vec![player.marks()];
        for (kind, x, y, other) in strokes {
            let command = match kind {
                0..3 => mark("─", x, y),
                3 | 4 => mark("┘", x, y),
                5 => Command::Pencil(Pencil::Erase(Cell::new(x, y))),
                6 | 7 => Command::Pencil(Pencil::Move { from: Cell::new(x, y), to: Cell::new(other, 1) }),
                _ => Command::Pencil(Pencil::Clear),
            };
            if player.circuit.execute(&command, player.access()).is_ok() {
                prop_assert_ne!(history.last(), Some(&player.marks()));
                history.push(player.marks());
            }
        }
        for earlier in history.iter().rev().skip(1) {
            player.send(Command::Pencil(Pencil::Undo));
            prop_assert_eq!(&player.marks(), earlier);
        }
        player.is_refused(Command::Pencil(Pencil::Undo), Refusal::NoEditToUndo);
        for later in &history[1..] {
            player.send(Command::Pencil(Pencil::Redo));
            prop_assert_eq!(&player.marks(), later);
        }
        player.is_refused(Command::Pencil(Pencil::Redo), Refusal::NothingToRedo);
        prop_assert!(player.circuit.validate());
    }
}

#[test]
fn every_map_pencilled_backwards_is_laid_to_a_whole_win() {
    for map in Map::campaign() {
        let mut player = Player::on_board(map.board().clone());
        for &next in map.board().solve(Limits::THOROUGH).solutions[0].iter().rev() {
            player.send(Command::Pencil(Pencil::Mark(next)));
        }
        assert_eq!(player.circuit.laying().snag, None, "{}", map.id());
        player.lay();
        let view = player.view();
        assert_eq!(
            (view.status, view.fuses, view.award),
            (Status::Won, FUSES, view.best_award),
            "{}",
            map.id()
        );
    }
}

#[test]
fn marks_that_cannot_be_laid_say_why_and_where() {
    for (drawing, snag, at) in [
        ("cache: ─; S╶ . X╴", Snag::NoMarks, vec![]),
        ("cache: ─ ─; S╶ . [─] . X╴", Snag::OutOfReach, vec![(2, 0)]),
        ("cache: ─; S╶ [─] !╴; . . X╴", Snag::Hazard, vec![(2, 0)]),
        ("cache: ─; S╶ [─] X╴f", Snag::MixedCurrents, vec![(2, 0)]),
        ("cache: ┬ ─; S╶ [┬] [─] *╴; # X╵ . .", Snag::EndsEarly, vec![(1, 1)]),
    ] {
        let laying = Player::pencilling(drawing).circuit.laying();
        assert_eq!((laying.order, laying.snag), (vec![], Some(snag)), "{drawing}");
        assert_eq!(laying.cells, at.into_iter().map(Cell::from).collect::<Vec<_>>(), "{drawing}");
    }
    let mut player = Player::pencilling("cache: ─; S╶ . X╴; [─] . .");
    player.play(&[place("─", 1, 0)]);
    assert_eq!(player.circuit.laying().snag, Some(Snag::TooFewNodes));
}

#[test]
fn a_win_with_a_dark_bonus_is_pointed_out_but_can_be_laid() {
    let mut player = Player::pencilling("cache: ─ ┴; . *╷ .; S╶ [─] X╴");
    let laying = player.circuit.laying();
    assert_eq!((laying.snag, laying.cells), (Some(Snag::DarkBonus), vec![Cell::new(1, 0)]));
    player.lay();
    assert_eq!(player.view().status, Status::Won);
}

//! The editor's Undo takes back one whole step at a time, and lasts through a save.

use super::{Player, puzzle};
use crate::circuit::history::{MOST_REPLACED, MOST_STEPS};
use crate::circuit::{BoardCommand, Cell, Draft, Edit, Part, Refusal, Side};

fn titled(title: &str) -> Draft {
    puzzle("sealed: yes; cache: ─ ─; S╶ . . X╴", title).into()
}

impl Player {
    /// Gives the draft as it was before.
    #[track_caller]
    fn edit(&mut self, edit: Edit) -> Draft {
        let before = self.circuit.draft();
        self.ask(BoardCommand::Edit(edit)).unwrap();
        before
    }

    fn replace(&mut self, draft: Draft) -> Draft {
        self.edit(Edit::Replace(Box::new(draft)))
    }

    /// Reloads the save, and gives each draft that Undo then goes back to.
    fn undo_all(&mut self) -> Vec<Draft> {
        self.circuit = serde_json::from_str(&serde_json::to_string(&self.circuit).unwrap()).unwrap();
        assert!(self.circuit.validate());
        std::iter::from_fn(|| self.ask(BoardCommand::UndoEdit).ok().map(|()| self.circuit.draft())).collect()
    }
}

#[test]
fn a_cleared_board_comes_back_with_its_title_after_a_reload() {
    let mut player = Player::default();
    player.replace(titled("Mine"));
    player.replace(Draft::default());
    assert_eq!(player.undo_all(), [titled("Mine"), Draft::default()]);
    assert_eq!(player.ask(BoardCommand::UndoEdit), Err(Refusal::NoEditToUndo));
}

#[test]
fn each_kind_of_edit_is_one_step() {
    let mut player = Player::default();
    let edits = [
        Edit::Make(Cell::new(1, 1), Part::Wall),
        Edit::Seal(true),
        Edit::Title("Mine".into()),
        Edit::Resize { width: 4, height: 5 },
        Edit::Replace(Box::new(titled("A friend’s"))),
        Edit::Title("Ours".into()),
    ];
    let mut before = edits.map(|edit| player.edit(edit));
    before.reverse();
    assert_eq!(player.undo_all(), before);
}

#[test]
fn a_stroke_and_a_typed_title_are_one_step_each() {
    let mut player = Player::default();
    let blank = player.edit(Edit::Join(Cell::new(0, 2), Side::East));
    for x in 1..4 {
        player.ask(BoardCommand::ExtendStroke(Cell::new(x, 2), Side::East)).unwrap();
    }
    let [drawn, ..] = ["M", "Mi", "Mine"].map(|typed| player.edit(Edit::Title(typed.into())));
    assert_eq!(drawn.view().cells.iter().filter(|cell| cell.tile.part() == Part::Wire).count(), 3);
    assert_eq!(player.undo_all(), [drawn, blank]);
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut player = Player::default();
    let same_size = Edit::Resize { width: 5, height: 5 };
    for edit in [Edit::Seal(false), Edit::Replace(Box::default()), Edit::Title("".into()), same_size] {
        assert_eq!(player.ask(BoardCommand::Edit(edit)), Err(Refusal::NoChange));
    }
    player.edit(Edit::Title("M".into()));
    player.edit(Edit::Title("".into()));
    assert_eq!(player.undo_all(), []);
}

#[test]
fn a_replaced_board_outlasts_any_number_of_small_edits() {
    let mut player = Player::default();
    player.replace(titled("Mine"));
    player.replace(Draft::default());
    (0..3 * MOST_STEPS).for_each(|step| _ = player.edit(Edit::Seal(step % 2 == 0)));
    let undone = player.undo_all();
    assert_eq!((undone.len(), undone.last()), (MOST_STEPS, Some(&titled("Mine"))));
}

#[test]
fn replaced_boards_leave_room_for_small_edits() {
    let mut player = Player::default();
    (0..=MOST_STEPS).for_each(|number| _ = player.replace(titled(&number.to_string())));
    (0..MOST_STEPS).for_each(|step| _ = player.edit(Edit::Seal(step % 2 == 1)));
    let undone = player.undo_all();
    let earlier_boards = undone.iter().filter(|draft| draft.title() != MOST_STEPS.to_string()).count();
    assert_eq!((undone.len(), earlier_boards), (MOST_STEPS, MOST_REPLACED));
}

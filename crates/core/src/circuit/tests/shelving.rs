//! The editor's Redo, and its several boards.

use super::{Player, puzzle};
use crate::circuit::{BoardCommand, Cell, Draft, Edit, Part, Refusal};

fn wall(x: u8) -> BoardCommand {
    BoardCommand::Edit(Edit::Make(Cell::new(x, 0), Part::Wall))
}

fn add(title: &str) -> BoardCommand {
    BoardCommand::AddDraft(Box::new(puzzle("cache: ─; S╶ . X╴", title).into()))
}

#[test]
fn redo_takes_back_each_undo_until_the_next_edit() {
    let mut player = Player::default();
    let drafts = [0, 1, 2].map(|x| player.ask(wall(x)).map(|()| player.circuit.draft()).unwrap());
    assert_eq!(player.ask(BoardCommand::RedoEdit), Err(Refusal::NothingToRedo));
    (0..3).for_each(|_| player.ask(BoardCommand::UndoEdit).unwrap());
    player.circuit = serde_json::from_str(&serde_json::to_string(&player.circuit).unwrap()).unwrap();
    for draft in &drafts[..2] {
        player.ask(BoardCommand::RedoEdit).unwrap();
        assert_eq!(player.circuit.draft(), *draft);
    }
    player.ask(wall(4)).unwrap();
    assert_eq!(player.ask(BoardCommand::RedoEdit), Err(Refusal::NothingToRedo));
    player.ask(BoardCommand::UndoEdit).unwrap();
    assert_eq!(player.circuit.draft(), drafts[1]);
}

#[test]
fn a_board_that_is_put_by_comes_back_with_its_own_undo() {
    let mut player = Player::default();
    player.ask(wall(0)).unwrap();
    let first = player.circuit.draft();
    player.ask(add("Second")).unwrap();
    assert_eq!(player.circuit.shelved_drafts(), std::slice::from_ref(&first));
    assert_eq!(player.ask(BoardCommand::UndoEdit), Err(Refusal::NoEditToUndo));

    player.ask(BoardCommand::TakeDraft(0)).unwrap();
    assert_eq!((player.circuit.draft(), player.circuit.shelved_drafts()[0].title()), (first, "Second"));
    player.ask(BoardCommand::UndoEdit).unwrap();
    assert_eq!(player.circuit.draft(), Draft::default());
}

#[test]
fn twelve_boards_are_kept_and_a_thirteenth_waits_for_room() {
    let mut player = Player::default();
    (0..12).for_each(|number| player.ask(add(&number.to_string())).unwrap());
    assert_eq!(player.ask(add("13")), Err(Refusal::TooManyDrafts));
    assert_eq!(player.ask(add("3")), Ok(()), "one that is there already is taken down");
    assert_eq!(player.ask(BoardCommand::DropDraft(11)), Err(Refusal::NoSuchDraft));
    player.ask(BoardCommand::DropDraft(10)).unwrap();
    player.ask(add("13")).unwrap();
    assert!(player.circuit.shelved_drafts().len() == 11 && player.circuit.validate());
}

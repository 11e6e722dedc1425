//! Codes that the first release made, as people keep them in mail and chats.

use std::fs;

use emberwire_core::circuit::{Board, Puzzle};
use emberwire_core::save;

use super::{Field, check, names_in, path};

/// Each is `lab export` of the stored save of the same name.
#[test]
fn an_export_code_opens_as_the_save_that_it_was_made_from() {
    for name in names_in("released/codes") {
        let code = fs::read(path(&format!("released/codes/{name}.txt"))).unwrap();
        assert!(code.starts_with(b"EMBERWIRE1:"), "{name}");
        check(&save::import(&code).expect(&name), &name);
    }
}

/// The codes are from `lab generate`. Each board is as `lab solve` drew it, with its solution in brackets.
#[test]
fn a_board_code_opens_as_the_board_that_it_was_made_from() {
    let saved = Field::parse("board codes", include_str!("board-codes.json")).items();
    assert!(!saved.is_empty());
    for saved in saved {
        let lines = saved.at("board").items();
        let board: Board =
            Vec::from_iter(lines.iter().map(Field::text)).join("\n").parse().expect(&saved.path);
        assert_eq!(Puzzle::read(saved.at("code").text()), Ok(Puzzle::new(&board, "").unwrap()));
    }
}

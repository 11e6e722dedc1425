//! Map files: a board reads back from its own text, and a fault is told in one short, plain line.
#![no_main]

use emberwire_core::circuit::{Board, Map, Puzzle};
use emberwire_fuzz::check_puzzle;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (board, file, map) = (text.parse::<Board>(), Board::from_map_file(&text), text.parse::<Map>());
    for error in [board.as_ref().err(), file.as_ref().err(), map.as_ref().err()].into_iter().flatten() {
        let message = error.to_string();
        assert!(message.len() < 400 && !message.contains(char::is_control), "{message:?}");
    }
    // Each reader takes all that the stricter ones do.
    assert!(map.is_err() || file.is_ok());
    assert!(file.is_err() || file == board);
    if let Ok(board) = board {
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        if let Ok(puzzle) = Puzzle::new(&board, map.as_ref().map_or("", Map::name)) {
            check_puzzle(&puzzle);
        }
    }
});

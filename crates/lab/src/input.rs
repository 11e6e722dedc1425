//! Reading what an argument names: a file or standard input, and the board in it.

use std::fs::File;
use std::io::{self, Read, stdin};

use anyhow::{Context, Result, anyhow, bail};
use emberwire_core::circuit::{Board, CodeError, Fault, MAX_MAP_BYTES, Map, Puzzle};

/// How a message names a path.
pub fn name(path: &str) -> &str {
    if path == "-" { "standard input" } else { path }
}

/// Stops one byte past `most`, which is enough to refuse an endless input.
pub fn bytes(path: &str, most: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The board that a file holds, or else that of a campaign map's id, a code or a link.
pub fn board(argument: &str) -> Result<Board> {
    let unopened = match bytes(argument, MAX_MAP_BYTES) {
        Ok(bytes) => return board_in_file(&bytes).with_context(|| format!("{} is faulty", name(argument))),
        Err(error) => error,
    };
    if let Some(index) = Map::index_of(argument) {
        return Ok(Map::campaign()[index].board().clone());
    }
    board_in_text(argument)?.ok_or_else(|| {
        anyhow!("{argument} is not a map's id, a board code or a file that can be read: {unopened}")
    })
}

fn board_in_file(bytes: &[u8]) -> Result<Board> {
    if bytes.len() > MAX_MAP_BYTES {
        bail!("a map file has at most {MAX_MAP_BYTES} bytes");
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let board = board_in_text(&text).and_then(|board| board.context("it holds no map and no board code"));
    if is_garbled || text.contains('\0') {
        board.map_err(|error| anyhow!("{error}. It is not UTF-8 text: save it as that"))
    } else {
        board
    }
}

/// A faulty map is never passed over for a code that it mentions.
fn board_in_text(text: &str) -> Result<Option<Board>> {
    match Board::from_map_file(text) {
        Err(error) if error.fault == Fault::NoMap => match Puzzle::read(text) {
            Ok(puzzle) => Ok(Some(puzzle.board().clone())),
            Err(CodeError::Missing) => Ok(None),
            Err(error) => Err(error.into()),
        },
        board => Ok(Some(board?)),
    }
}

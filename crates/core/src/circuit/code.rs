//! A whole board and its title as one word for a link. `docs/boards.md` describes the format.
//!
//! It is letters and digits only: chat apps take the signs of base64 for markup or punctuation.

use percent_encoding::percent_decode;

use super::board::Board;
use super::draft::{Flaw, LONGEST_TITLE};
use super::grid::cells;
use super::palette::TILE_BITS;
use super::tile::Tile;
use crate::typed::printable;

const MARK: &str = "EWB";
const VERSION: u32 = 1;
/// Crockford's base 32.
const SYMBOLS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const SYMBOL_BITS: u32 = 5;
const LENGTH_SYMBOLS: usize = 2;
const CHECK_SYMBOLS: usize = 6;
/// The fullest board with the longest title needs 438.
const MOST_BODY_SYMBOLS: usize = 450;
/// Room for a long message round the code.
const MOST_TEXT_BYTES: usize = 20_000;
/// Each redirect or link scanner on a link's way may escape it once more.
const MOST_LAYERS_OF_ESCAPES: usize = 4;

/// A board that can be played, with its title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) board: Board,
    pub(super) title: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// The text holds nothing like a code.
    Missing,
    /// Cut short or altered.
    Damaged,
    Oversized,
    /// From a later release.
    Newer,
}

impl Puzzle {
    /// The board before any move. The title is tidied, and cut to [`LONGEST_TITLE`].
    pub fn new(board: &Board, title: &str) -> Result<Self, Flaw> {
        let board = board.cleared();
        let title: String = printable(title).trim().chars().take(LONGEST_TITLE).collect();
        board.flaw().map_or(Ok(Self { board, title: title.trim().into() }), Err)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A stranger's words, perhaps none: show them as text, never as markup.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn code(&self) -> String {
        let (board, mut bits) = (&self.board, Bits::default());
        bits.put(board.width.into(), 4);
        bits.put(board.height.into(), 4);
        bits.put(board.sealed.into(), 1);
        for tile in cells(board.area()).map(|cell| board.tile(cell)) {
            bits.put((tile != Tile::EMPTY).into(), 1);
            if tile != Tile::EMPTY {
                bits.put(tile.bits(), TILE_BITS);
            }
        }
        bits.put(board.cache.len() as u32, 3);
        for stack in &board.cache {
            bits.put(stack.node.bits(), TILE_BITS);
            bits.put(stack.count.into(), 4);
        }
        bits.put(self.title.len() as u32, 8);
        self.title.bytes().for_each(|byte| bits.put(byte.into(), 8));
        seal(&bits.symbols)
    }

    /// Finds a code in a link or a pasted message, in any case, however wrapped, quoted or escaped.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        if text.len() > MOST_TEXT_BYTES {
            return Err(CodeError::Oversized);
        }
        let letters = letters_and_digits(text);
        let mut outcome = Err(CodeError::Missing);
        for start in 0..letters.len() {
            // A preview may show a shortened copy before the whole link.
            match unseal(&letters[start..]).and_then(unpack) {
                Ok(puzzle) => return Ok(puzzle),
                Err(CodeError::Missing) => {}
                error => outcome = error,
            }
        }
        outcome
    }
}

/// Puts the mark, version and length before a body, and the checksum after it.
pub(super) fn seal(body: &[u8]) -> String {
    let mut length = Bits::default();
    length.put(body.len() as u32, SYMBOL_BITS * LENGTH_SYMBOLS as u32);
    let mut code = format!("{MARK}{VERSION}x");
    for symbols in [&length.symbols, body, &checksum(body)] {
        symbols.iter().for_each(|&symbol| code.push(SYMBOLS[usize::from(symbol)].into()));
    }
    code
}

fn checksum(body: &[u8]) -> Vec<u8> {
    let mut check = Bits::default();
    check.put(crc32fast::hash(body), SYMBOL_BITS * CHECK_SYMBOLS as u32);
    check.symbols
}

/// The alphabet leaves out the letters that look like digits, so that they can be read as those digits.
fn symbol_value(letter: u8) -> Option<u8> {
    let letter = match letter.to_ascii_lowercase() {
        b'o' => b'0',
        b'i' | b'l' => b'1',
        other => other,
    };
    SYMBOLS.iter().position(|&symbol| symbol == letter).map(|value| value as u8)
}

/// The body of the code that these letters begin with.
fn unseal(letters: &[u8]) -> Result<Bits, CodeError> {
    let (mark, code) = letters.split_at_checked(MARK.len()).ok_or(CodeError::Missing)?;
    if !mark.eq_ignore_ascii_case(MARK.as_bytes()) {
        return Err(CodeError::Missing);
    }
    let (digits, rest) = code.split_at(code.iter().take_while(|letter| letter.is_ascii_digit()).count());
    let version = digits.iter().fold(0u32, |sum, digit| (sum * 10 + u32::from(digit - b'0')).min(9_999));
    let symbols = match (version, rest) {
        (0, _) => return Err(CodeError::Missing),
        (VERSION, [b'x' | b'X', symbols @ ..]) => symbols,
        (_, [b'x' | b'X', ..]) => return Err(CodeError::Newer),
        _ if mark == MARK.as_bytes() => return Err(CodeError::Damaged),
        // Prose can spell the mark: "a new B2 board".
        _ => return Err(CodeError::Missing),
    };
    let most = LENGTH_SYMBOLS + MOST_BODY_SYMBOLS + CHECK_SYMBOLS;
    let mut bits =
        Bits { symbols: symbols.iter().take(most).copied().map_while(symbol_value).collect(), at: 0 };
    let length = bits.take(SYMBOL_BITS * LENGTH_SYMBOLS as u32)? as usize;
    if length > MOST_BODY_SYMBOLS {
        return Err(if symbols.len() >= length { CodeError::Oversized } else { CodeError::Damaged });
    }
    let body = bits.symbols.get(LENGTH_SYMBOLS..LENGTH_SYMBOLS + length).ok_or(CodeError::Damaged)?;
    let is_whole = bits.symbols[LENGTH_SYMBOLS + length..].starts_with(&checksum(body));
    if is_whole { Ok(Bits { symbols: body.to_vec(), at: 0 }) } else { Err(CodeError::Damaged) }
}

/// Builds the board by the editor's own steps, so that no code can hold what the editor would refuse.
fn unpack(mut bits: Bits) -> Result<Puzzle, CodeError> {
    let too_much = |_| CodeError::Oversized;
    let mut board = Board::blank(0, 0);
    board.resize(bits.take(4)? as u8, bits.take(4)? as u8).map_err(too_much)?;
    board.sealed = bits.take(1)? == 1;
    for cell in cells(board.area()) {
        if bits.take(1)? == 1 {
            board.put(cell, bits.take_tile()?).map_err(too_much)?;
        }
    }
    for _ in 0..bits.take(3)? {
        let node = Some(bits.take_tile()?).filter(|tile| tile.can_be_node()).ok_or(CodeError::Damaged)?;
        for _ in 0..bits.take(4)? {
            board.add_node(node).map_err(too_much)?;
        }
    }
    let mut title = Vec::new();
    for _ in 0..bits.take(8)? {
        title.push(bits.take(8)? as u8);
    }
    let title = str::from_utf8(&title).map_err(|_| CodeError::Damaged)?;
    Puzzle::new(&board, title).map_err(|_| CodeError::Damaged)
}

/// Undoes a link's escapes, such as `%20`, and drops all else.
fn letters_and_digits(text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..MOST_LAYERS_OF_ESCAPES {
        bytes = percent_decode(&bytes).collect();
    }
    bytes.retain(u8::is_ascii_alphanumeric);
    bytes
}

/// Numbers packed into symbols, lowest bit first.
#[derive(Default)]
struct Bits {
    symbols: Vec<u8>,
    at: u32,
}

impl Bits {
    fn put(&mut self, value: u32, width: u32) {
        for bit in 0..width {
            let (index, place) = ((self.at / SYMBOL_BITS) as usize, self.at % SYMBOL_BITS);
            self.symbols.resize(index + 1, 0);
            self.symbols[index] |= (value >> bit & 1) as u8 * (1 << place);
            self.at += 1;
        }
    }

    fn take(&mut self, width: u32) -> Result<u32, CodeError> {
        let mut value = 0;
        for bit in 0..width {
            let symbol = self.symbols.get((self.at / SYMBOL_BITS) as usize).ok_or(CodeError::Damaged)?;
            value |= u32::from(symbol >> (self.at % SYMBOL_BITS) & 1) << bit;
            self.at += 1;
        }
        Ok(value)
    }

    fn take_tile(&mut self) -> Result<Tile, CodeError> {
        Tile::from_bits(self.take(TILE_BITS)?).ok_or(CodeError::Damaged)
    }
}

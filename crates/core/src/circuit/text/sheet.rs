//! Reading a map's fields and rows.

use super::lines::{is_blank, lines, trim};
use super::{Fault, MapError};
use crate::circuit::board::{Board, MAX_BONUSES, MAX_KINDS, MAX_NODES, Placement, Stack};
use crate::circuit::grid::{CELLS, Cell, MAX_HEIGHT, MAX_WIDTH};
use crate::circuit::tile::{Part, Tile};

/// The longest text that is read as a map. The largest board takes under a thousand bytes.
pub const MAX_MAP_BYTES: usize = 100_000;

const KEYS: [&str; 5] = ["id", "name", "area", "sealed", "cache"];

/// The lines of a map's text, sorted into `key: value` fields and rows of tiles.
pub(crate) struct Sheet<'a> {
    fields: [Option<(usize, &'a str)>; KEYS.len()],
    rows: Vec<(usize, &'a str)>,
    pub(crate) last_line: usize,
}

impl<'a> Sheet<'a> {
    pub(crate) fn read(text: &'a str) -> Result<Self, MapError> {
        if text.len() > MAX_MAP_BYTES {
            return Err(Fault::TooLong.at(1));
        }
        let mut sheet = Self { fields: [None; KEYS.len()], rows: Vec::new(), last_line: 1 };
        for (line, content) in (1..).zip(lines(text)) {
            if content.is_empty() {
                continue;
            }
            sheet.last_line = line;
            let Some((key, value)) = content.split_once(':') else {
                sheet.rows.push((line, content));
                continue;
            };
            let key = trim(key);
            let slot = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key));
            let slot = slot.ok_or_else(|| Fault::UnknownKey(key.into()).at(line))?;
            if sheet.fields[slot].replace((line, trim(value))).is_some() {
                return Err(Fault::RepeatedKey(KEYS[slot]).at(line));
            }
        }
        Ok(sheet)
    }

    /// The line and value of a field.
    pub(crate) fn field(&self, key: &'static str) -> Result<(usize, &'a str), MapError> {
        let slot = KEYS.iter().position(|&known| known == key);
        slot.and_then(|slot| self.fields[slot]).ok_or(Fault::MissingKey(key).at(self.last_line))
    }

    pub(crate) fn board(&self) -> Result<Board, MapError> {
        let board = self.unfinished_board()?;
        if board.cache.is_empty() {
            Err(Fault::BadValue("cache").at(self.field("cache")?.0))
        } else if board.cells_of(Part::Entrance) == 0 {
            Err(Fault::NoEntrance.at(self.last_line))
        } else if board.cells_of(Part::Exit) == 0 {
            Err(Fault::NotOneExit.at(self.last_line))
        } else {
            Ok(board)
        }
    }

    /// It may lack an entrance, an exit or nodes.
    pub(super) fn unfinished_board(&self) -> Result<Board, MapError> {
        let sealed = match self.field("sealed") {
            Err(_) => false,
            Ok((_, value)) if value.eq_ignore_ascii_case("yes") => true,
            Ok((_, value)) if value.eq_ignore_ascii_case("no") => false,
            Ok((line, _)) => return Err(Fault::BadValue("sealed").at(line)),
        };
        let (line, nodes) = self.field("cache")?;
        let cache = read_cache(nodes).map_err(|fault| fault.at(line))?;
        let mut board = Board { width: 0, height: 0, tiles: [Tile::WALL; CELLS], placed: 0, cache, sealed };
        for &(line, row) in &self.rows {
            add_row(&mut board, row).map_err(|fault| fault.at(line))?;
        }
        Ok(board)
    }
}

fn read_cache(nodes: &str) -> Result<Vec<Stack>, Fault> {
    let mut cache: Vec<Stack> = Vec::new();
    for (index, token) in tokens(nodes).enumerate() {
        let node: Tile = token.parse()?;
        if !node.can_be_node() {
            return Err(Fault::NotANode(node));
        }
        match cache.iter_mut().find(|stack| stack.node == node) {
            Some(stack) => stack.count += 1,
            None => cache.push(Stack { node, count: 1 }),
        }
        if index >= MAX_NODES || cache.len() > MAX_KINDS {
            return Err(Fault::CacheTooLarge);
        }
    }
    Ok(cache)
}

/// What a token of a row puts on its cell.
enum Square {
    Fixed(Tile),
    Placed(Tile),
}

fn read_square(token: &str) -> Result<Square, Fault> {
    match token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(node) => node.parse().map(Square::Placed),
        None => token.parse().map(Square::Fixed),
    }
}

fn add_row(board: &mut Board, row: &str) -> Result<(), Fault> {
    // Words come first, so that a line of prose is not blamed on the board's size.
    let squares = tokens(row).map(read_square).collect::<Result<Vec<_>, _>>()?;
    let (y, width) = (board.height, squares.len());
    if y == MAX_HEIGHT || width > usize::from(MAX_WIDTH) {
        return Err(Fault::BoardTooLarge);
    }
    if y > 0 && width != usize::from(board.width) {
        return Err(Fault::RaggedRow);
    }
    (board.width, board.height) = (width as u8, y + 1);
    for (x, square) in (0..).zip(squares) {
        let cell = Cell::new(x, y);
        match square {
            Square::Fixed(tile) => board.set(cell, tile),
            Square::Placed(node) if board.holds(node) => board.place(Placement { node, cell }),
            Square::Placed(node) => return Err(Fault::NotInCache(node)),
        }
    }
    if board.cells_of(Part::Exit).count_ones() > 1 {
        return Err(Fault::NotOneExit);
    }
    if board.cells_of(Part::Bonus).count_ones() > MAX_BONUSES {
        return Err(Fault::TooManyBonuses);
    }
    Ok(())
}

/// Whether the text has a cache, or a row with an entrance or an exit. One slip cannot spoil both.
pub(crate) fn looks_like_a_map(text: &str) -> bool {
    let is_telling_row = |line| {
        let tiles: Result<Vec<Tile>, _> = tokens(line).map(str::parse).collect();
        tiles.is_ok_and(|tiles| tiles.iter().any(|tile| matches!(tile.part, Part::Entrance | Part::Exit)))
    };
    lines(text).any(|line| match line.split_once(':') {
        Some((key, _)) => trim(key).eq_ignore_ascii_case("cache"),
        None => is_telling_row(line),
    })
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_blank).filter(|token| !token.is_empty())
}

//! Tiles and boards as text, for map files and saves. `docs/circuit.md` describes the format.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::{Board, MAX_BONUSES, MAX_KINDS, MAX_NODES, Placement, Stack};
use super::grid::{Arms, CELLS, Cell, MAX_HEIGHT, MAX_WIDTH, Side};
use super::tile::{Current, Part, Tile};

/// Indexed by [`Arms::bits`].
const GLYPHS: [char; 16] = [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
/// Indexed by [`Side`].
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
const MARKS: [(char, Part); 11] = [
    ('.', Part::Empty),
    ('#', Part::Wall),
    ('S', Part::Entrance),
    ('X', Part::Exit),
    ('*', Part::Bonus),
    ('!', Part::Hazard),
    ('%', Part::Bridge),
    ('D', Part::Diode),
    ('&', Part::Gate),
    ('=', Part::Lock),
    ('~', Part::Delay),
];
const KEYS: [&str; 5] = ["id", "name", "area", "sealed", "cache"];
const COLUMN_WIDTH: usize = 4;

/// What is wrong with a map's text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapError {
    /// Counted from 1. Something missing is reported at the last line.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    UnknownKey(String),
    RepeatedKey(&'static str),
    MissingKey(&'static str),
    BadValue(&'static str),
    UnknownTile(String),
    NotANode(Tile),
    NotInCache(Tile),
    CacheTooLarge,
    BoardTooLarge,
    RaggedRow,
    NoEntrance,
    NotOneExit,
    TooManyBonuses,
    /// The exit or a hazard has power before any move.
    DecidedAlready,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> MapError {
        MapError { line, fault: self }
    }
}

/// The lines of a map's text, sorted into `key: value` fields and rows of tiles.
pub(super) struct Sheet<'a> {
    fields: [Option<(usize, &'a str)>; KEYS.len()],
    rows: Vec<(usize, &'a str)>,
    pub(super) last_line: usize,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, MapError> {
        let mut sheet = Self { fields: [None; KEYS.len()], rows: Vec::new(), last_line: 1 };
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (line, content) in (1..).zip(lines.map(str::trim_ascii)) {
            if content.is_empty() || content.starts_with("//") {
                continue;
            }
            sheet.last_line = line;
            let Some((key, value)) = content.split_once(':') else {
                sheet.rows.push((line, content));
                continue;
            };
            let slot = KEYS.iter().position(|&known| known == key);
            let slot = slot.ok_or_else(|| Fault::UnknownKey(key.into()).at(line))?;
            if sheet.fields[slot].replace((line, value.trim_ascii())).is_some() {
                return Err(Fault::RepeatedKey(KEYS[slot]).at(line));
            }
        }
        Ok(sheet)
    }

    /// The line and value of a field.
    pub(super) fn field(&self, key: &'static str) -> Result<(usize, &'a str), MapError> {
        let slot = KEYS.iter().position(|&known| known == key);
        slot.and_then(|slot| self.fields[slot]).ok_or(Fault::MissingKey(key).at(self.last_line))
    }

    pub(super) fn board(&self) -> Result<Board, MapError> {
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
    fn unfinished_board(&self) -> Result<Board, MapError> {
        let sealed = match self.field("sealed") {
            Ok((_, "yes")) => true,
            Ok((_, "no")) | Err(_) => false,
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
    for (index, token) in nodes.split_ascii_whitespace().enumerate() {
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

fn add_row(board: &mut Board, row: &str) -> Result<(), Fault> {
    let (y, width) = (board.height, row.split_ascii_whitespace().count());
    if y == MAX_HEIGHT || width > usize::from(MAX_WIDTH) {
        return Err(Fault::BoardTooLarge);
    }
    if y > 0 && width != usize::from(board.width) {
        return Err(Fault::RaggedRow);
    }
    (board.width, board.height) = (width as u8, y + 1);
    for (x, token) in (0..).zip(row.split_ascii_whitespace()) {
        let cell = Cell::new(x, y);
        match token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            None => board.tiles[cell.index()] = token.parse()?,
            Some(placed) => match placed.parse()? {
                node if board.holds(node) => board.place(Placement { node, cell }),
                node => return Err(Fault::NotInCache(node)),
            },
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

impl FromStr for Board {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        Sheet::read(text)?.board()
    }
}

impl Board {
    /// Pads each tile to `column_width`: people want columns, and saves want few bytes.
    fn text(&self, column_width: usize) -> String {
        let mut text = String::from(if self.sealed { "sealed: yes\ncache:" } else { "cache:" });
        for stack in self.cleared().cache {
            text += &format!(" {}", stack.node).repeat(stack.count.into());
        }
        for y in 0..self.height {
            let mut row = String::from("\n");
            for cell in (0..self.width).map(|x| Cell::new(x, y)) {
                let tile = self.tile(cell);
                let token = if cell.is_in(self.placed) { format!("[{tile}]") } else { tile.to_string() };
                row += &token;
                row += &" ".repeat(column_width.saturating_sub(token.chars().count()).max(1));
            }
            text += row.trim_ascii_end();
        }
        text
    }
}

impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text(if self.placed == 0 { COLUMN_WIDTH } else { COLUMN_WIDTH + "[]".len() }))
    }
}

impl FromStr for Tile {
    type Err = Fault;

    fn from_str(token: &str) -> Result<Self, Fault> {
        let mut letters = token.chars().peekable();
        let marked = MARKS.iter().find(|(mark, _)| letters.next_if_eq(mark).is_some());
        let bits = GLYPHS.iter().position(|glyph| letters.next_if_eq(glyph).is_some());
        let part = marked.map_or(Part::Wire, |&(_, part)| part);
        let mut tile = Self::plain(part, Arms::from_bits(bits.unwrap_or(0) as u8));
        tile.output =
            Side::ALL.into_iter().find(|&side| letters.next_if_eq(&ARROWS[side as usize]).is_some());
        tile.current = match letters.next_if(|letter| matches!(letter, 'e' | 'f')) {
            Some('f') => Some(Current::Frost),
            letter => (letter.is_some() || part == Part::Entrance).then_some(Current::Ember),
        };
        let understood = letters.next().is_none() && tile.is_well_formed();
        if understood { Ok(tile) } else { Err(Fault::UnknownTile(token.into())) }
    }
}

impl Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mark = MARKS.iter().find(|&&(_, part)| part == self.part).map(|&(mark, _)| mark);
        let glyph = (self.arms != Arms::NONE).then(|| GLYPHS[usize::from(self.arms.bits())]);
        let arrow = self.output.map(|side| ARROWS[side as usize]);
        let current = match self.current {
            Some(Current::Frost) => Some('f'),
            Some(Current::Ember) if self.part != Part::Entrance => Some('e'),
            _ => None,
        };
        [mark, glyph, arrow, current].into_iter().flatten().try_for_each(|letter| out.write_char(letter))
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom("invalid tile"))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text(0))
    }
}

/// Reads the editor's board from a save.
pub(super) fn unfinished_board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    let text = String::deserialize(deserializer)?;
    Sheet::read(&text)
        .and_then(|sheet| sheet.unfinished_board())
        .map_err(|_| de::Error::custom("invalid board"))
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom("invalid board"))
    }
}

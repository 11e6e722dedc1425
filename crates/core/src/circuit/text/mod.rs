//! Tiles and boards as text, for map files and saves. `docs/circuit.md` describes the format.

mod fault;
mod lines;
mod sheet;

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::Board;
use super::grid::Cell;
use super::tile::Tile;
pub use fault::{Fault, MapError};
pub use sheet::MAX_MAP_BYTES;
pub(super) use sheet::{Sheet, looks_like_a_map};

const COLUMN_WIDTH: usize = 4;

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

impl FromStr for Tile {
    type Err = Fault;

    fn from_str(token: &str) -> Result<Self, Fault> {
        Self::from_token(token).ok_or_else(|| Fault::UnknownTile(token.into()))
    }
}

//! What a map's designer is told about a faulty file.

use std::fmt::{self, Display};

use crate::circuit::{Fault, MAX_MAP_BYTES, MapError};

/// In characters.
const LONGEST_QUOTE: usize = 24;

impl Display for MapError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: ", self.line)?;
        match &self.fault {
            Fault::UnknownKey(key) => {
                write!(out, "{} is not one of id, name, area, sealed and cache", quote(key))
            }
            Fault::RepeatedKey(key) => write!(out, "`{key}` is given twice"),
            Fault::MissingKey(key) => write!(out, "the `{key}:` line is missing"),
            Fault::BadValue("area") => out.write_str("`area` must be Awakening, Sentience or Enlightenment"),
            Fault::BadValue("sealed") => out.write_str("`sealed` must be yes or no"),
            Fault::BadValue(key) => write!(out, "`{key}` is empty"),
            Fault::UnknownTile(token) => write!(out, "{} is not a tile", quote(token)),
            Fault::NotANode(tile) => write!(out, "`{tile}` cannot be in the cache"),
            Fault::NotInCache(tile) => write!(out, "more `{tile}` are placed than the cache lists"),
            Fault::CacheTooLarge => out.write_str("a cache holds at most 14 nodes of 6 kinds"),
            Fault::BoardTooLarge => out.write_str("a board is at most 7 wide and 8 high"),
            Fault::RaggedRow => out.write_str("this row is not as long as the first"),
            Fault::NoEntrance => out.write_str("the board has no entrance"),
            Fault::NotOneExit => out.write_str("a board has exactly one exit"),
            Fault::TooManyBonuses => out.write_str("a board has at most 8 bonus nodes"),
            Fault::DecidedAlready => out.write_str("the map is won or a fuse blows before any move"),
            Fault::TooLong => write!(out, "a map has at most {MAX_MAP_BYTES} bytes"),
            Fault::NoMap => out.write_str("there is no `cache:` line and no row of tiles"),
        }
    }
}

impl std::error::Error for MapError {}

/// A file's own words, made short and safe for a terminal.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("`{}{}`", start.escape_debug(), if start.len() < text.len() { "…" } else { "" })
}

//! A tile as its token, such as `┐` or `D─>`.

use std::fmt::{self, Display, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::grid::{Arms, Side};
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

impl Tile {
    pub(crate) fn from_token(token: &str) -> Option<Self> {
        let mut letters = token.chars().map(|letter| letter.to_ascii_lowercase()).peekable();
        let marked = MARKS.iter().find(|(mark, _)| letters.next_if_eq(&mark.to_ascii_lowercase()).is_some());
        let bits = GLYPHS.iter().position(|glyph| letters.next_if_eq(glyph).is_some());
        let part = marked.map_or(Part::Wire, |&(_, part)| part);
        let mut tile = Self::plain(part, Arms::from_bits(bits.unwrap_or(0) as u8));
        tile.output =
            Side::ALL.into_iter().find(|&side| letters.next_if_eq(&ARROWS[side as usize]).is_some());
        tile.current = match letters.next_if(|letter| matches!(letter, 'e' | 'f')) {
            Some('f') => Some(Current::Frost),
            letter => (letter.is_some() || part == Part::Entrance).then_some(Current::Ember),
        };
        (letters.next().is_none() && tile.is_well_formed()).then_some(tile)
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
        Self::from_token(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("invalid tile"))
    }
}

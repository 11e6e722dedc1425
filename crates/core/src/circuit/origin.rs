//! Where a board in play came from.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::campaign::Map;
use super::generator::Grade;

/// Stands for a map's index, in events and views, on a board that is not of the campaign.
pub const NO_MAP: usize = usize::MAX;

/// Each origin keeps an attempt of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The map's index. A save holds its id.
    Campaign(usize),
    /// The calendar day, counted from 1970.
    Daily(i32),
    Endless(Grade),
    /// A hash of the board's code.
    Shared(u32),
    /// The editor's board, on trial.
    Draft,
}

impl Origin {
    pub(super) fn map(self) -> Option<&'static Map> {
        Map::campaign().get(self.index())
    }

    pub(super) fn index(self) -> usize {
        if let Self::Campaign(index) = self { index } else { NO_MAP }
    }

    /// A map's id, or a word for the kind of board.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Campaign(index) => Map::campaign()[index].id(),
            Self::Daily(_) => "daily",
            Self::Endless(_) => "endless",
            Self::Shared(_) => "shared",
            Self::Draft => "draft",
        }
    }

    fn read(text: &str) -> Option<Self> {
        let Some((kind, number)) = text.split_once(':') else {
            return if text == "draft" { Some(Self::Draft) } else { Map::index_of(text).map(Self::Campaign) };
        };
        let number: i64 = number.parse().ok()?;
        match kind {
            "daily" => number.try_into().ok().map(Self::Daily),
            "endless" => Grade::from_number(number.try_into().ok()?).map(Self::Endless),
            "shared" => number.try_into().ok().map(Self::Shared),
            _ => None,
        }
    }
}

impl Serialize for Origin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number: i64 = match *self {
            Self::Campaign(_) | Self::Draft => return serializer.serialize_str(self.id()),
            Self::Daily(day) => day.into(),
            Self::Endless(grade) => grade.number().into(),
            Self::Shared(hash) => hash.into(),
        };
        serializer.serialize_str(&format!("{}:{number}", self.id()))
    }
}

impl<'de> Deserialize<'de> for Origin {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("unknown map"))
    }
}

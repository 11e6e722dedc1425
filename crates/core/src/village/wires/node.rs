//! The nodes that lie under the valley, and the kinds that there are.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::wiring::grid::{Arms, Side};
use crate::wiring::tile::{Part, Tile};

/// One of the puzzle's tiles, or a switch. It does not rotate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    tile: Tile,
    is_switch: bool,
}

impl Node {
    /// A wire on all four sides, which conducts only while the building above it says so.
    pub const SWITCH: Self = Self { tile: Tile::plain(Part::Wire, Arms::ALL), is_switch: true };

    /// A kind that there is, by its token in a map file.
    pub(crate) fn of(token: &str) -> Self {
        Self { tile: Tile::from_token(token).expect("content names real tiles"), is_switch: false }
    }

    /// Between them they reach any side of the shaft, and turn one corner.
    pub(crate) fn first_three() -> Vec<Self> {
        ["─", "│", "┬"].map(Self::of).into()
    }

    /// Every kind that Qat can give.
    pub fn kinds() -> impl Iterator<Item = Self> + Clone {
        let plain = "─ │ └ ┌ ┐ ┘ ├ ┬ ┤ ┴ ~─ ~│ %┼".split(' ').map(Self::of);
        let gates = Side::ALL.map(|output| {
            let tile = Tile {
                output: Some(output),
                ..Tile::plain(Part::Gate, Arms::ALL.without(output.opposite()))
            };
            Self { tile, is_switch: false }
        });
        plain.chain([Self::SWITCH]).chain(gates)
    }

    /// For a switch, what it is while it conducts.
    pub fn tile(self) -> Tile {
        self.tile
    }

    pub fn is_switch(self) -> bool {
        self.is_switch
    }

    /// As it is saved. A map's token would take every save out of ASCII, which travels best.
    fn key(self) -> String {
        let kind = match self.tile.part() {
            _ if self.is_switch => "switch",
            Part::Delay => "delay",
            Part::Bridge => "bridge",
            Part::Gate => "gate",
            _ => "wire",
        };
        format!("{kind}{}", self.tile.arms().bits())
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.key().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::kinds().find(|kind| kind.key() == key).ok_or_else(|| de::Error::custom("no such node"))
    }
}

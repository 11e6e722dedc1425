//! Where a village is founded. Each land is rich in one thing and poor in another.
//!
//! Each also has a rule of its own, which asks for it by name.

use super::Stat::*;
use super::{Effect, Omen};
use crate::table::table;

table! {
    pub enum Land: &'static [Effect] {
        Meadow = &[(FoodMade, 12), (WoodMade, -10)],
        Forest = &[(WoodMade, 20), (Forage, 10), (FoodMade, -8)],
        Highland = &[(StoneMade, 25), (OreMade, 25), (WoodUsed, 12)],
        Fen = &[(ClothMade, 30), (Water, 20), (StoneUsed, 35)],
        Crossroads = &[(GoldMade, 20), (Arrivals, 25), (Guard, -15), (ToolsUsed, 15)],
    }
}

/// Percent less wood that a Fen cottage burns if it stands by water, where the peat is.
pub(crate) const PEAT: u32 = 50;

/// For a trading post or a tavern on the Crossroads' road.
pub(crate) const ROAD_PIPS: i32 = 3;

/// Plots of each ground, and the omen that comes there most.
pub(crate) struct Terrain {
    pub water: u32,
    pub wood: u32,
    pub rock: u32,
    pub omen: Omen,
}

impl Land {
    pub(crate) fn terrain(self) -> Terrain {
        match self {
            Self::Meadow => Terrain { water: 4, wood: 5, rock: 3, omen: Omen::Flood },
            Self::Forest => Terrain { water: 3, wood: 8, rock: 2, omen: Omen::Wildfire },
            Self::Highland => Terrain { water: 3, wood: 5, rock: 5, omen: Omen::Quake },
            Self::Fen => Terrain { water: 6, wood: 5, rock: 2, omen: Omen::Flood },
            Self::Crossroads => Terrain { water: 4, wood: 6, rock: 3, omen: Omen::Raid },
        }
    }
}

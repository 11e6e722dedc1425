//! Where a village is founded. Each land is rich in one thing and poor in another.

use super::Effect;
use super::Stat::*;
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

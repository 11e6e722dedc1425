//! The buildings. A village has at most one of each, which grows by levels.

use super::Good::{self, *};
use super::Stat::{self, *};
use super::Unlock::{self, After, Always, Year};
use super::{Effect, Perk, Profession};
use crate::table::table;
use crate::village::Amount;

pub(crate) struct BuildingRow {
    pub unlock: Unlock,
    pub levels: u8,
    /// Of the first level; later ones multiply it by `LEVEL_COST`.
    pub cost: &'static [(Good, u32)],
    /// Effort that the first level takes: a builder gives about 100 a tick.
    pub labour: u32,
    /// For each level.
    pub posts: u32,
    pub trade: Option<Profession>,
    /// For each 100 effort.
    pub uses: &'static [(Good, Amount)],
    pub makes: &'static [(Good, Amount)],
    /// A second good that the first of `makes` brings once something raises the stat.
    pub byproduct: Option<(Stat, Good)>,
    /// For each level.
    pub effects: &'static [Effect],
    /// For each 100 effort assigned, at work or not.
    pub service: &'static [Effect],
}

/// Percent of the first level's cost, by level.
pub(crate) const LEVEL_COST: [u32; 5] = [100, 220, 600, 1600, 3600];
/// What every building also needs, by level.
pub(crate) const LEVEL_FITTINGS: [&[(Good, u32)]; 5] = [
    &[],
    &[(Stone, 12)],
    &[(Stone, 50), (Tools, 8)],
    &[(Stone, 160), (Tools, 30)],
    &[(Stone, 400), (Tools, 90)],
];
/// Effort added to the first level's, by level.
pub(crate) const LEVEL_LABOUR: [u32; 5] = [0, 500, 1400, 3000, 5000];
/// Percent more output for each level past the first.
pub(crate) const LEVEL_OUTPUT: u32 = 10;
/// Amperes drawn, by number of wires.
pub(crate) const WIRE_DRAW: [u32; 5] = [0, 60, 400, 1100, 2400];
/// Percent by which each wire improves a building.
pub(crate) const WIRE_POWER: u32 = 8;
pub(crate) const QUEUE_SLOTS: u32 = 3;
/// Wood for each level boarded up.
pub(crate) const BOARDING_WOOD: u32 = 6;
pub(crate) const PULL_DOWN_DISCONTENT: u32 = 4;

const PLAIN: BuildingRow = BuildingRow {
    unlock: Always,
    levels: 5,
    cost: &[],
    labour: 400,
    posts: 0,
    trade: None,
    uses: &[],
    makes: &[],
    byproduct: None,
    effects: &[],
    service: &[],
};

table! {
    pub enum Building: BuildingRow {
        Farm = BuildingRow { cost: &[(Wood, 25)], labour: 50, posts: 3, trade: Some(Profession::Farmer),
            makes: &[(Food, Amount(320))], byproduct: Some((Flax, Cloth)), ..PLAIN },
        Woodlot = BuildingRow { cost: &[(Wood, 15), (Food, 10)], labour: 50, posts: 3,
            trade: Some(Profession::Forester), makes: &[(Wood, Amount(260))],
            byproduct: Some((Orchards, Food)), ..PLAIN },
        Quarry = BuildingRow { unlock: After(Building::Woodlot), cost: &[(Wood, 30)], labour: 200, posts: 2,
            trade: Some(Profession::Mason), makes: &[(Stone, Amount(140))], byproduct: Some((Veins, Ore)),
            effects: &[(Bracing, 6)], ..PLAIN },
        Lodge = BuildingRow { unlock: Year(2), cost: &[(Wood, 45)], posts: 2, trade: Some(Profession::Hunter),
            makes: &[(Cloth, Amount(24)), (Food, Amount(200))],
            effects: &[(ToolsUsed, -6), (WoodUsed, -3)], service: &[(Guard, 3)], ..PLAIN },
        Mine = BuildingRow { unlock: After(Building::Quarry), cost: &[(Wood, 40), (Stone, 10)], posts: 2,
            trade: Some(Profession::Miner), uses: &[(Wood, Amount(20))], makes: &[(Ore, Amount(120))],
            effects: &[(DigSpeed, 8)], ..PLAIN },
        Smithy = BuildingRow { unlock: After(Building::Mine), cost: &[(Wood, 30), (Stone, 25)], posts: 2,
            trade: Some(Profession::Smith), uses: &[(Ore, Amount(110)), (Wood, Amount(50))],
            makes: &[(Tools, Amount(85))], ..PLAIN },
        Weavery = BuildingRow { unlock: Year(3), cost: &[(Wood, 50), (Stone, 10)], posts: 2,
            trade: Some(Profession::Weaver), uses: &[(Food, Amount(100))], makes: &[(Cloth, Amount(88))], ..PLAIN },
        Shrine = BuildingRow { unlock: After(Building::Quarry), cost: &[(Wood, 15), (Stone, 25)], posts: 1,
            trade: Some(Profession::Priest), makes: &[(Blessings, Amount(5))], service: &[(Favour, 2)], ..PLAIN },
        TradingPost = BuildingRow { unlock: After(Building::Woodlot), cost: &[(Wood, 40), (Gold, 25)], posts: 2,
            trade: Some(Profession::Merchant), makes: &[(Gold, Amount(700))],
            effects: &[(OrderSlots, 1), (OrderVolume, 30), (Spread, -14)], ..PLAIN },
        Tavern = BuildingRow { unlock: Year(3), levels: 3, cost: &[(Wood, 60), (Food, 40)], posts: 1,
            trade: Some(Profession::Merchant), uses: &[(Food, Amount(60))], makes: &[(Gold, Amount(500))],
            effects: &[(Arrivals, 15), (Rest, 2)], service: &[(Ease, 40), (Grievances, -7)], ..PLAIN },
        Watchtower = BuildingRow { unlock: Year(2), levels: 3, cost: &[(Wood, 30), (Stone, 25)], posts: 1,
            trade: Some(Profession::Hunter), effects: &[(Guard, 12), (Ward, 10), (OmenBounty, 2)],
            service: &[(Guard, 12), (Ward, 14)], ..PLAIN },
        Infirmary = BuildingRow { unlock: Year(3), levels: 3, cost: &[(Wood, 50), (Cloth, 6)], posts: 1,
            trade: Some(Profession::Healer), effects: &[(Care, 12)], service: &[(Care, 12), (Fatigue, -6)], ..PLAIN },
        Cottages = BuildingRow { cost: &[(Wood, 35)], effects: &[(Housing, 8), (Shelter, 4)], ..PLAIN },
        Granary = BuildingRow { unlock: After(Building::Farm), cost: &[(Wood, 35)], labour: 300,
            effects: &[(FoodRoom, 330), (Spoilage, -12), (Shelter, 7)], ..PLAIN },
        Storehouse = BuildingRow { unlock: After(Building::Woodlot), cost: &[(Wood, 40)], labour: 300,
            effects: &[(GoodsRoom, 170), (Bracing, 7)], ..PLAIN },
        Well = BuildingRow { unlock: Year(2), levels: 3, cost: &[(Stone, 25)],
            effects: &[(Water, 22), (Rest, 2)], ..PLAIN },
        Mill = BuildingRow { unlock: Year(4), levels: 3, cost: &[(Wood, 80), (Stone, 40)], labour: 900,
            effects: &[(FoodUsed, -4)], ..PLAIN },
        Kiln = BuildingRow { unlock: Unlock::Perk(Perk::Charcoal), levels: 3, cost: &[(Stone, 50)], labour: 700,
            effects: &[(WoodUsed, -8), (Inputs, -10), (Shelter, 8)], ..PLAIN },
        School = BuildingRow { unlock: Unlock::Perk(Perk::Letters), levels: 3, cost: &[(Wood, 50), (Gold, 40)],
            labour: 700, effects: &[(Learning, 35), (Retraining, -20), (NewcomerSkill, 10)], ..PLAIN },
        Beacon = BuildingRow { unlock: Unlock::Depth(super::ENLIGHTENMENT_DEPTH), levels: 3,
            cost: &[(Stone, 70), (Ore, 28), (Tools, 8)], labour: 2400,
            effects: &[(Arrivals, 30), (Ease, 20), (Ward, 8), (Work, 1)], ..PLAIN },
    }
}

impl Building {
    pub fn top_level(self) -> u8 {
        self.row().levels
    }

    pub fn is_workplace(self) -> bool {
        self.row().posts > 0
    }

    pub fn makes(self, good: Good) -> bool {
        self.row().makes.iter().any(|made| made.0 == good)
    }

    pub fn uses(self, good: Good) -> bool {
        self.row().uses.iter().any(|used| used.0 == good)
    }
}

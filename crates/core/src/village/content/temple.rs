//! What blessings buy: spells, which pass, and city upgrades, which last as long as the village.

use super::Outcome::{self, *};
use super::Stat::{self, *};
use super::Unlock::{self, Always, Year};
use super::{Effect, Good, Perk, Profession};
use crate::table::table;

pub(crate) struct SpellRow {
    pub unlock: Unlock,
    pub cost: u32,
    pub outcomes: &'static [Outcome],
}

const fn spell(unlock: Unlock, cost: u32, outcomes: &'static [Outcome]) -> SpellRow {
    SpellRow { unlock, cost, outcomes }
}

table! {
    pub enum Spell: SpellRow {
        Bounty = spell(Always, 6, &[For(32, FoodMade, 35)]),
        Hasten = spell(Always, 1, &[NextTick]),
        Solace = spell(Always, 10, &[Discontent(-25)]),
        SecondWind = spell(Year(2), 11, &[Refresh, For(24, Fatigue, -30)]),
        Raise = spell(Year(2), 3, &[FinishBuilding, For(24, Work, 6)]),
        Aegis = spell(Year(2), 2, &[Prepare(50)]),
        Plenty = spell(Year(2), 2, &[For(48, WasteGrievance, -100), For(48, Spoilage, -100)]),
        Ember = spell(Year(3), 6, &[For(32, WoodUsed, -30)]),
        Mending = spell(Year(3), 9, &[For(32, ToolsUsed, -35), For(32, ClothUsed, -35)]),
        Beckon = spell(Year(3), 4, &[Expert(Profession::Farmer)]),
        Windfall = spell(Year(4), 7, &[Gain(Good::Gold, 50)]),
        OpenRoad = spell(Unlock::Perk(Perk::OldRoads), 3, &[CallCaravan, For(32, Spread, -70), For(32, GoldMade, 30)]),
        Insight = spell(Unlock::Perk(Perk::OldSongs), 8, &[Teach(30), For(32, Work, 8)]),
    }
}

pub(crate) struct UpgradeRow {
    pub from_year: u32,
    /// Of the first rank; each later one costs as much again more.
    pub cost: u32,
    /// For each rank.
    pub effects: &'static [Effect],
}

pub(crate) const UPGRADE_RANKS: u8 = 3;

const fn upgrade(from_year: u32, cost: u32, effects: &'static [Effect]) -> UpgradeRow {
    UpgradeRow { from_year, cost, effects }
}

table! {
    pub enum Upgrade: UpgradeRow {
        Irrigation = upgrade(1, 16, &[(FoodMade, 8), (Water, 8)]),
        Chimneys = upgrade(1, 14, &[(WoodUsed, -8), (Shelter, 6)]),
        Cellars = upgrade(1, 10, &[(FoodRoom, 25), (GoodsRoom, 25), (Spoilage, -25), (FoodUsed, -3)]),
        Council = upgrade(2, 12, &[(OrderSlots, 1), (QueueSlots, 1), (Work, 3)]),
        Terraces = upgrade(2, 12, &[(Housing, 4), (Arrivals, 25), (WoodUsed, -4)]),
        Festivals = upgrade(2, 10, &[(Ease, 40), (Grievances, -12), (Rest, 4)]),
        Bellows = upgrade(3, 14, &[(ToolsMade, 12), (Inputs, -6)]),
        Walls = upgrade(3, 8, &[(Guard, 15), (Bracing, 15), (StoneUsed, -8), (WoodUsed, -4)]),
        Library = upgrade(3, 10, &[(Learning, 35), (Retraining, -25), (ToolsUsed, -8)]),
        Cranes = upgrade(4, 12, &[(StoneMade, 15), (BuildCost, -8), (BuildSpeed, 20)]),
        Bathhouse = upgrade(4, 18, &[(Rest, 4), (Care, 12), (ClothUsed, -8)]),
        Highway = upgrade(3, 12, &[(GoldMade, 16), (OrderVolume, 40), (CaravanStock, 40)]),
        Bells = upgrade(5, 16, &[(SpellCost, -10), (Stat::Favour, 6)]),
    }
}

impl Upgrade {
    pub fn top_rank(self) -> u8 {
        UPGRADE_RANKS
    }
}

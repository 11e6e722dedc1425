//! What the legacy of dead villages buys for all later ones.

use super::Effect;
use super::Stat::*;
use crate::table::table;

pub(crate) struct PerkRow {
    pub cost: u32,
    pub effects: &'static [Effect],
}

const fn perk(cost: u32, effects: &'static [Effect]) -> PerkRow {
    PerkRow { cost, effects }
}

table! {
    /// One without effects opens a choice, and the rule that it opens asks for it by name.
    pub enum Perk: PerkRow {
        Stewardship = perk(10, &[(OrderSlots, 2), (Spread, -15)]),
        LongPlans = perk(15, &[(QueueSlots, 2), (BuildSpeed, 60)]),
        Surveyors = perk(45, &[]),
        Pleading = perk(45, &[]),
        SecondThoughts = perk(45, &[]),
        Heirs = perk(45, &[]),
        OldRoads = perk(45, &[]),
        Charcoal = perk(70, &[]),
        Letters = perk(50, &[]),
        WiderFates = perk(60, &[(BoonChoices, 1)]),
        Patronage = perk(60, &[]),
        OldSongs = perk(70, &[]),
        Foundations = perk(70, &[(BuildCost, -12)]),
        SeedVault = perk(80, &[(FoodMade, 8), (Spoilage, -50)]),
        ThickWalls = perk(90, &[(WoodUsed, -12), (StoneUsed, -15)]),
        Heirlooms = perk(90, &[(ToolsUsed, -15), (ClothUsed, -15)]),
        Remembrance = perk(80, &[(BlessingsMade, 12)]),
        Stoics = perk(100, &[(Grievances, -25), (Ward, 20)]),
        Conductors = perk(120, &[(WirePower, 13)]),
        Endurance = perk(200, &[(Hardship, -20)]),
    }
}

impl Perk {
    /// In legacy blessings.
    pub fn cost(self) -> u32 {
        self.row().cost
    }
}

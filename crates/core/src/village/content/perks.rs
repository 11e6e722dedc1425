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
        Stewardship = perk(10, &[(OrderSlots, 2)]),
        LongPlans = perk(10, &[(QueueSlots, 2), (BuildSpeed, 20)]),
        Surveyors = perk(15, &[]),
        Pleading = perk(20, &[]),
        SecondThoughts = perk(25, &[]),
        Heirs = perk(25, &[]),
        OldRoads = perk(30, &[]),
        Charcoal = perk(40, &[]),
        Letters = perk(40, &[]),
        WiderFates = perk(50, &[(BoonChoices, 1)]),
        Patronage = perk(60, &[]),
        OldSongs = perk(70, &[]),
        Foundations = perk(20, &[(BuildCost, -20)]),
        SeedVault = perk(35, &[(FoodMade, 20), (Spoilage, -50)]),
        ThickWalls = perk(45, &[(WoodUsed, -20), (StoneUsed, -25)]),
        Heirlooms = perk(60, &[(ToolsUsed, -25), (ClothUsed, -25)]),
        Remembrance = perk(80, &[(BlessingsMade, 30)]),
        Stoics = perk(100, &[(Grievances, -15), (Ward, 10)]),
        Conductors = perk(120, &[(WirePower, 30)]),
        Endurance = perk(200, &[(Hardship, -20)]),
    }
}

impl Perk {
    /// In legacy blessings.
    pub fn cost(self) -> u32 {
        self.row().cost
    }
}

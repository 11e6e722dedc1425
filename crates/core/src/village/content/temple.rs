//! What blessings buy: spells, which pass, and city upgrades, which last as long as the village.

use super::Outcome::{self, *};
use super::Stat::{self, *};
use super::Unlock::{self, Always, Year};
use super::{Building, Good, Perk, Rule, Tally, Terms, terms};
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
        Bounty = spell(Always, 6, &[Reap(Building::Farm, 10)]),
        Hasten = spell(Always, 1, &[NextTick]),
        Solace = spell(Always, 7, &[Discontent(-25), Recall]),
        SecondWind = spell(Year(2), 11, &[Refresh, For(24, Fatigue, -20)]),
        Raise = spell(Year(2), 3, &[FinishBuilding, For(32, Work, 15)]),
        Aegis = spell(Year(2), 2, &[Prepare(50), WallPath]),
        Plenty = spell(Year(2), 4, &[Share, For(48, WasteGrievance, -100)]),
        Ember = spell(Year(3), 10, &[For(8, Glow, 1)]),
        Mending = spell(Year(3), 6, &[Mend, For(32, ToolsUsed, -35), For(32, ClothUsed, -35)]),
        Beckon = spell(Year(3), 4, &[Helper]),
        Windfall = spell(Year(4), 6, &[GainEach(Tally::Fields, Good::Gold, 10)]),
        OpenRoad = spell(Unlock::Perk(Perk::OldRoads), 3, &[CallCaravan, For(32, Spread, -70), For(32, GoldMade, 50)]),
        Insight = spell(Unlock::Perk(Perk::OldSongs), 6, &[Mastery, For(32, Work, 12)]),
    }
}

pub(crate) struct UpgradeRow {
    pub from_year: u32,
    /// Of the first rank. The second costs three times that, and the third five.
    pub cost: u32,
    /// For each rank.
    pub terms: Terms,
    /// As each rank is enacted.
    pub outcomes: &'static [Outcome],
}

pub(crate) const UPGRADE_RANKS: u8 = 3;
/// So a further rank pays only where the valley has more for it to count.
const COUNTED_BY_A_RANK: u32 = 2;

const fn upgrade(from_year: u32, cost: u32, terms: Terms) -> UpgradeRow {
    UpgradeRow { from_year, cost, terms: terms.counting(COUNTED_BY_A_RANK), outcomes: &[] }
}

table! {
    pub enum Upgrade: UpgradeRow {
        Irrigation = upgrade(1, 10, terms(&[(Water, 8)]).for_each(Tally::WateredFields, &[(FoodMade, 15)])),
        Chimneys = upgrade(1, 9, terms(&[(Shelter, 6)]).for_each(Tally::SharedWalls, &[(WoodUsed, -10)])),
        Cellars = upgrade(1, 10,
            terms(&[(FoodRoom, 25), (GoodsRoom, 25), (Spoilage, -25)]).for_each(Tally::ByRock, &[(FoodUsed, -3)])),
        Council = upgrade(2, 9,
            terms(&[(OrderSlots, 1), (QueueSlots, 1)]).for_each(Tally::GladNotables, &[(Work, 4)])),
        Terraces = upgrade(2, 10, terms(&[(Housing, 2)]).for_each(Tally::Rocks, &[(Housing, 1), (FoodMade, 8)])),
        Festivals = upgrade(2, 10, terms(&[(Ease, 40), (Grievances, -12)]).for_each(Tally::Marks, &[(Rest, 2)])),
        Bellows = upgrade(3, 8,
            terms(&[(ToolsUsed, -12)]).for_each(Tally::Woods, &[(ToolsMade, 14), (Inputs, -10)])),
        Walls = UpgradeRow { outcomes: &[RaiseWalls(2)], ..upgrade(3, 10,
            terms(&[(Guard, 4)]).for_each(Tally::Walls, &[(StoneUsed, -7), (WoodUsed, -3)]).with(Rule::Ramparts)) },
        Library = upgrade(3, 14, terms(&[(Learning, 35), (Retraining, -25)]).for_each(Tally::Masters, &[(Work, 2)])),
        Cranes = upgrade(4, 12,
            terms(&[(BuildCost, -8)]).for_each(Tally::TallBuildings, &[(Work, 2)]).with(Rule::FreeMoves)),
        Bathhouse = upgrade(4, 14, terms(&[(Care, 12)]).for_each(Tally::ByWater, &[(Rest, 1), (ClothUsed, -7)])),
        Highway = upgrade(3, 7,
            terms(&[(OrderVolume, 40), (CaravanStock, 40)]).for_each(Tally::OnRoad, &[(GoldMade, 20)])),
        Bells = upgrade(5, 12, terms(&[(Stat::Favour, 6)]).for_each(Tally::NearShrine, &[(SpellCost, -3)])),
    }
}

impl Upgrade {
    pub fn top_rank(self) -> u8 {
        UPGRADE_RANKS
    }
}

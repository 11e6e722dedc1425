//! The yearly choice that makes each village its own.

use super::Effect;
use super::Stat::*;
use crate::table::table;

table! {
    pub enum Boon: &'static [Effect] {
        FruitTrees = &[(Orchards, 20)],
        FlaxFields = &[(Flax, 15)],
        RichVeins = &[(Veins, 60)],
        Gleaners = &[(Forage, 120), (FoodUsed, -5)],
        BurntOfferings = &[(WasteToBlessings, 15), (WasteGrievance, -50)],
        Peddlers = &[(WasteToGold, 70), (CaravanStock, 100), (Spread, -15)],
        LongShifts = &[(Work, 15), (Fatigue, 20)],
        Siesta = &[(Fatigue, -12), (BuildSpeed, -25)],
        Fasting = &[(FoodUsed, -16), (Grievances, 15)],
        OpenGates = &[(Arrivals, 60), (Housing, 4)],
        Apprentices = &[(Learning, 50), (NewcomerSkill, 35)],
        Journeymen = &[(Retraining, -100), (Work, 4)],
        DryStone = &[(StoneUsed, -60), (Bracing, 15)],
        Menders = &[(ToolsUsed, -30), (Inputs, -15)],
        Furs = &[(WoodUsed, -18), (ClothUsed, -20), (Forage, -30)],
        FreePort = &[(Spread, -50), (OrderSlots, 1), (OrderVolume, 50)],
        Strongbox = &[(Interest, 6), (GoldMade, 25)],
        Zealots = &[(BlessingsMade, 35), (Jealousy, 40)],
        Truce = &[(Jealousy, -60)],
        Watchful = &[(Ward, 25)],
        HardLessons = &[(OmenBounty, 8), (Learning, 20)],
        BarnRaising = &[(BuildSpeed, 80), (BuildCost, -15), (Celebration, 12)],
        Caretakers = &[(EmptyGrievance, -100), (Posts, 2), (StoneUsed, -15)],
        LiveWires = &[(WirePower, 15), (DigSpeed, 40)],
        SlashAndBurn = &[(FoodMade, 30), (WoodMade, -8)],
        Oath = &[(Reprieves, 2), (Ease, 30)],
    }
}

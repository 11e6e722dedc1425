//! The yearly choice that makes each village its own.

use super::Effect;
use super::Stat::*;
use crate::table::table;

table! {
    pub enum Boon: &'static [Effect] {
        FruitTrees = &[(Orchards, 35)],
        FlaxFields = &[(Flax, 25)],
        RichVeins = &[(Veins, 60)],
        Gleaners = &[(Forage, 120)],
        BurntOfferings = &[(WasteToBlessings, 50), (WasteGrievance, -50)],
        Peddlers = &[(WasteToGold, 70), (CaravanStock, 50)],
        LongShifts = &[(Work, 18), (Fatigue, 25)],
        Siesta = &[(Fatigue, -22), (BuildSpeed, -25)],
        Fasting = &[(FoodUsed, -20), (Grievances, 15)],
        OpenGates = &[(Arrivals, 100), (Housing, 6)],
        Apprentices = &[(Learning, 50), (NewcomerSkill, 35)],
        Journeymen = &[(Retraining, -100), (Work, 4)],
        DryStone = &[(StoneUsed, -50), (Bracing, 15)],
        Menders = &[(ToolsUsed, -35), (Inputs, -15)],
        Furs = &[(WoodUsed, -18), (ClothUsed, -20), (Forage, -30)],
        FreePort = &[(Spread, -50), (OrderSlots, 1), (OrderVolume, 50)],
        Strongbox = &[(Interest, 25), (GoldMade, 15)],
        Zealots = &[(BlessingsMade, 50), (Jealousy, 40)],
        Truce = &[(Jealousy, -100), (Favour, 10)],
        Watchful = &[(Ward, 25)],
        HardLessons = &[(OmenBounty, 15), (Learning, 20)],
        BarnRaising = &[(BuildSpeed, 80), (BuildCost, -15), (Celebration, 12)],
        Caretakers = &[(EmptyGrievance, -100), (Posts, 2)],
        LiveWires = &[(WirePower, 40), (DigSpeed, 40)],
        SlashAndBurn = &[(FoodMade, 35), (WoodMade, -15)],
        Oath = &[(Reprieves, 2), (Ease, 30)],
    }
}

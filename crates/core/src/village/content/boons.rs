//! The choices that make each village its own.

use super::Stat::*;
use super::{Rule, Tally, Terms, terms};
use crate::table::table;

/// Each of these first years brings a choice. After them only a trial that is won does.
pub(crate) const YEARS_OF_BOONS: u32 = 5;

table! {
    pub enum Boon: Terms {
        FruitTrees = terms(&[(Orchards, 20)]),
        FlaxFields = terms(&[(Flax, 15)]),
        RichVeins = terms(&[(Veins, 60)]),
        Gleaners = terms(&[(Forage, 120), (FoodUsed, -5)]),
        BurntOfferings = terms(&[(WasteToBlessings, 15), (WasteGrievance, -50)]),
        Peddlers = terms(&[(WasteToGold, 70), (CaravanStock, 100), (Spread, -15)]),
        LongShifts = terms(&[(Work, 15), (Fatigue, 20)]),
        Siesta = terms(&[(Fatigue, -12), (BuildSpeed, -25)]),
        Fasting = terms(&[(FoodUsed, -16), (Grievances, 15)]),
        OpenGates = terms(&[(Arrivals, 60), (Housing, 4)]),
        Apprentices = terms(&[(Learning, 50), (NewcomerSkill, 35)]),
        Journeymen = terms(&[(Retraining, -100), (Work, 4)]),
        DryStone = terms(&[(StoneUsed, -60), (Bracing, 15)]),
        Menders = terms(&[(ToolsUsed, -30), (Inputs, -15)]),
        Furs = terms(&[(WoodUsed, -18), (ClothUsed, -20), (Forage, -30)]),
        FreePort = terms(&[(Spread, -50), (OrderSlots, 1), (OrderVolume, 50)]),
        Strongbox = terms(&[(Interest, 6), (GoldMade, 25)]),
        Zealots = terms(&[(BlessingsMade, 35), (Jealousy, 40)]),
        Truce = terms(&[(Jealousy, -60)]),
        Watchful = terms(&[(Ward, 25)]),
        HardLessons = terms(&[(OmenBounty, 8), (Learning, 20)]),
        BarnRaising = terms(&[(BuildSpeed, 80), (BuildCost, -15), (Celebration, 12)]),
        Caretakers = terms(&[(EmptyGrievance, -100), (Posts, 2), (StoneUsed, -15)]),
        LiveWires = terms(&[(WirePower, 15), (DigSpeed, 40)]),
        SlashAndBurn = terms(&[(FoodMade, 30), (WoodMade, -8)]),
        Oath = terms(&[(Reprieves, 2), (Ease, 30)]),
        Footpaths = terms(&[(Fatigue, 8)]).with(Rule::Corners),
        GoodNeighbours = terms(&[]).for_each(Tally::SharedWalls, &[(Ease, 10), (Rest, 1)]).with(Rule::Forbearance),
        Stilts = terms(&[]).for_each(Tally::ByWater, &[(FoodMade, 2)]).with(Rule::Stilts),
        Coppice = terms(&[]).for_each(Tally::Woods, &[(WoodMade, 3)]).with(Rule::Regrowth),
        Kinship = terms(&[]).for_each(Tally::Bonds, &[(Work, 3)]),
        Godparents = terms(&[]).with(Rule::FreeSpell),
    }
}

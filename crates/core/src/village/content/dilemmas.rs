//! Questions that the village puts to the player. The second answer is the default, and never has a price.

use super::Building::{self, *};
use super::God::{self, *};
use super::Good::{self, *};
use super::Outcome::{self, *};
use super::Profession;
use super::Stat::{
    self, Arrivals, BuildSpeed, Fatigue, FoodMade, FoodUsed, Forage, GoldMade, Learning, OreMade,
};
use super::Stat::{
    Rest, Spoilage, Spread, StoneMade, ToolsMade, Unrest, WirePower, WoodMade, WoodUsed, Work,
};
use crate::table::table;

/// The state of the village in which a dilemma can arise.
#[derive(Clone, Copy)]
pub(crate) enum When {
    Staffed(Building),
    Has(Building),
    /// The store is at least two thirds full.
    Rich(Good),
    /// The store is under a quarter full.
    Poor(Good),
    Calm,
    Restless,
    /// A stranger would be let in.
    Welcoming,
    Crowded,
    Constructing,
    Digging,
    Wired,
    Foretold,
    Pleased(God),
    Slighted(God),
    FromYear(u32),
}
use When::*;

pub(crate) struct DilemmaRow {
    pub when: When,
    pub answers: [&'static [Outcome]; 2],
}

pub(crate) const FIRST_DILEMMA: u32 = 20;
pub(crate) const DILEMMA_GAP: (u32, u32) = (10, 26);
pub(crate) const DILEMMA_TICKS: u32 = 48;

const fn ask(when: When, first: &'static [Outcome], default: &'static [Outcome]) -> DilemmaRow {
    DilemmaRow { when, answers: [first, default] }
}

table! {
    pub enum Dilemma: DilemmaRow {
        Refugees = ask(Welcoming, &[Pay(Food, 25), Join(2)], &[Favour(Road, -15)]),
        Tinker = ask(Welcoming, &[Pay(Gold, 35), Expert(Profession::Smith)], &[Gain(Tools, 1)]),
        Hermit = ask(Welcoming, &[Expert(Profession::Priest), Discontent(12)], &[Favour(Hearth, -10)]),
        Wedding = ask(Calm, &[Pay(Food, 35), For(64, Arrivals, 80), Favour(Hearth, 15)], &[Discontent(5)]),
        Feast = ask(Rich(Food), &[Pay(Food, 50), Discontent(-25), Refresh], &[For(32, Spoilage, 300)]),
        SeedCorn = ask(Poor(Food), &[Gain(Food, 60), For(48, FoodMade, -15)], &[Discontent(6)]),
        Rations = ask(Poor(Food), &[For(32, FoodUsed, -35), For(32, Unrest, 40)], &[Favour(Harvest, -8)]),
        Rats = ask(Has(Granary), &[Pay(Gold, 15), For(64, Spoilage, -80)], &[Lose(Food, 20)]),
        OldGrove = ask(Staffed(Woodlot), &[Gain(Wood, 60), Favour(Wild, -35)], &[Favour(Wild, 10)]),
        Fences = ask(Poor(Wood), &[Gain(Wood, 40), For(48, FoodMade, -12)], &[For(24, WoodUsed, -15), Discontent(6)]),
        Bonfire = ask(Rich(Wood), &[Pay(Wood, 35), Gain(Blessings, 6), Discontent(-10)], &[Lose(Wood, 8)]),
        WhiteStag = ask(Staffed(Lodge), &[Gain(Food, 40), Gain(Cloth, 5), Favour(Wild, -30)], &[For(48, Forage, 30)]),
        Wolves = ask(FromYear(2), &[Exhaust, Gain(Cloth, 4)], &[For(32, Forage, -50), For(32, WoodMade, -10)]),
        CaveIn = ask(Staffed(Mine), &[Pay(Wood, 25), Favour(Forge, 15)], &[For(32, OreMade, -50), Discontent(8)]),
        BrightSeam = ask(Staffed(Mine), &[Gain(Gold, 55), For(32, OreMade, -60)], &[Gain(Ore, 6)]),
        Idol = ask(Staffed(Quarry), &[Gain(Gold, 45), Favour(Forge, -25)],
            &[Gain(Blessings, 3), For(16, StoneMade, -30)]),
        Masterwork = ask(Staffed(Smithy), &[Pay(Ore, 10), For(96, Stat::ToolsUsed, -30)], &[For(16, ToolsMade, 15)]),
        Finery = ask(Staffed(Weavery), &[Pay(Cloth, 5), Gain(Gold, 55)], &[Discontent(-5)]),
        Strike = ask(Restless, &[For(16, Work, -35), Discontent(-30)], &[For(24, Unrest, 50)]),
        Scapegoat = ask(Restless, &[Depart, Discontent(-45)], &[Discontent(5), Favour(Hearth, 15)]),
        NightWork = ask(Constructing, &[Pay(Wood, 12), FinishBuilding, Exhaust], &[For(16, BuildSpeed, -10)]),
        Knocking = ask(Digging, &[Dig(12), Discontent(12)], &[Gain(Stone, 6)]),
        Humming = ask(Wired, &[For(64, WirePower, 50), For(64, Rest, -12)], &[Discontent(-4)]),
        Prophet = ask(Foretold, &[Pay(Gold, 25), Prepare(25)], &[For(16, Unrest, 40)]),
        Drills = ask(Foretold, &[Prepare(20), For(32, Fatigue, 30)], &[Favour(Road, -5)]),
        Scholar = ask(FromYear(3), &[Pay(Gold, 30), Teach(10)], &[For(32, Learning, 15)]),
        Summons = ask(FromYear(4), &[Depart, Gain(Gold, 80)], &[Lose(Gold, 15)]),
        Tolls = ask(Staffed(TradingPost), &[For(64, GoldMade, 40), Favour(Road, -30)], &[For(32, Spread, -20)]),
        Lodgers = ask(Crowded, &[Pay(Wood, 30), For(64, Rest, 15)], &[For(32, Rest, -10)]),
        Pilgrims = ask(Pleased(Harvest), &[Pay(Food, 40), Gain(Blessings, 10)], &[Favour(Harvest, -12)]),
        Penance = ask(Slighted(Road), &[Pay(Gold, 20), Favour(Road, 40), CallCaravan], &[Favour(Road, -10)]),
        Brawl = ask(Staffed(Tavern), &[Pay(Wood, 15), Discontent(-12)], &[For(24, GoldMade, -25), Discontent(4)]),
    }
}

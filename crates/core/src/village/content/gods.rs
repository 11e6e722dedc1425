//! The five gods. Each is jealous of the next, so no village can please them all.

use super::Building::*;
use super::Effect;
use super::Good::{self, *};
use super::Outcome::{self, For, Lose};
use super::Post::{self, At};
use super::Stat::*;
use crate::table::table;

pub(crate) struct GodRow {
    pub rival: God,
    /// Devotion if the whole village worked there. It counts up to 100.
    pub loves: &'static [(Post, u32)],
    /// Applies while favour is at `PLEASED` or more.
    pub gift: &'static [Effect],
    pub wrath: &'static [Outcome],
    /// The second is asked for only once the village needs it.
    pub wants: [Good; 2],
}

/// Favour runs from -100 to 100.
pub(crate) const PLEASED: i32 = 40;
pub(crate) const WRATHFUL: i32 = -50;
/// Hundredths of a point a tick towards what the village's way of life deserves.
pub(crate) const FAVOUR_DRIFT: i32 = 35;
/// Percent of the devotion to a rival that counts against a god.
pub(crate) const JEALOUSY: u32 = 60;
pub(crate) const PATRON_FAVOUR: i32 = 30;
/// Blessings a year from a god at full favour.
pub(crate) const BLESSINGS_A_YEAR: u32 = 14;
pub(crate) const DEMAND_GAP: (u32, u32) = (36, 60);
pub(crate) const DEMAND_TICKS: u32 = 64;
/// In gold, for a village of ten at 100% hardship.
pub(crate) const DEMAND_WORTH: u32 = 30;
pub(crate) const DEMAND_BLESSINGS: u32 = 8;
pub(crate) const DEMAND_MET_FAVOUR: i32 = 25;
pub(crate) const DEMAND_RIVAL_FAVOUR: i32 = -25;
pub(crate) const DEMAND_MISSED_FAVOUR: i32 = -30;

table! {
    pub enum God: GodRow {
        Harvest = GodRow { rival: God::Wild, loves: &[(At(Farm), 200), (At(Weavery), 120)],
            gift: &[(FoodMade, 12)], wants: [Food, Cloth],
            wrath: &[For(24, FoodMade, -30), For(24, Unrest, 60)] },
        Wild = GodRow { rival: God::Forge, loves: &[(Post::Forager, 110), (At(Lodge), 250), (At(Woodlot), 60)],
            gift: &[(Forage, 30), (WoodMade, 10)], wants: [Food, Wood],
            wrath: &[For(24, WoodMade, -30), For(24, Forage, -50), For(24, Unrest, 60)] },
        Forge = GodRow { rival: God::Hearth,
            loves: &[(At(Smithy), 280), (At(Mine), 200), (At(Quarry), 120), (Post::Builder, 100), (Post::Digger, 100)],
            gift: &[(ToolsUsed, -20), (BuildSpeed, 25)], wants: [Wood, Tools],
            wrath: &[Lose(Tools, 50), For(24, BuildSpeed, -50), For(24, Unrest, 60)] },
        Hearth = GodRow { rival: God::Road, loves: &[(At(Tavern), 450), (At(Infirmary), 450), (At(Shrine), 300)],
            gift: &[(Grievances, -15), (WoodUsed, -10)], wants: [Wood, Cloth],
            wrath: &[For(24, Rest, -30), For(24, Unrest, 120)] },
        Road = GodRow { rival: God::Harvest, loves: &[(At(TradingPost), 450), (At(Watchtower), 300)],
            gift: &[(Spread, -40), (Arrivals, 30)], wants: [Gold, Stone],
            wrath: &[Lose(Gold, 35), For(24, Spread, 100), For(24, Unrest, 60)] },
    }
}

impl God {
    pub(crate) fn rival(self) -> Self {
        self.row().rival
    }
}

//! Disasters, each announced a year ahead.

use super::God;
use super::Good::{self, *};
use super::Outcome::{self, For, Lose};
use super::Stat::{self, *};
use crate::table::table;

pub(crate) struct OmenRow {
    /// At 100% force.
    pub outcomes: &'static [Outcome],
    /// The stat that turns it aside, besides `Ward`.
    pub defence: Stat,
    /// Turns `GOD_WARD` of it aside while pleased.
    pub protector: God,
    /// What the village's own precautions cost, for a village of ten at 100% hardship.
    pub precautions: &'static [(Good, u32)],
    /// Its price climbs while the omen lasts.
    pub dear: Good,
}

pub(crate) const OMEN_TICKS: u32 = 24;
/// The working tick at which the first is announced.
pub(crate) const FIRST_OMEN: (u32, u32) = (66, 90);
pub(crate) const OMEN_GAP: (u32, u32) = (52, 84);
/// Percent force, and percent more for each year of the village's age.
pub(crate) const OMEN_FORCE: (u32, u32) = (65, 15);
pub(crate) const GOD_WARD: u32 = 20;
pub(crate) const PRECAUTIONS_WARD: u32 = 25;
/// How many plots a flood, a fire or a raid strikes.
pub(crate) const FOOTPRINT_PLOTS: usize = 6;
/// Effort to mend each level on a plot, at 100% force.
pub(crate) const MENDING_LABOUR: u32 = 300;
/// Effort a tick that goes into mending, builders or none.
pub(crate) const NEIGHBOURS_MENDING: u32 = 60;
/// No preparation turns all of an omen aside.
pub(crate) const MOST_WARD: u32 = 90;

const fn lasting(stat: Stat, change: i32) -> Outcome {
    For(OMEN_TICKS, stat, change)
}

table! {
    pub enum Omen: OmenRow {
        Drought = OmenRow { outcomes: &[lasting(FoodMade, -55), lasting(Forage, -40), lasting(Unrest, 100)],
            defence: Water, protector: God::Harvest, precautions: &[(Stone, 12), (Wood, 10)], dear: Food },
        Blight = OmenRow { outcomes: &[Lose(Food, 45), lasting(Spoilage, 1500), lasting(Unrest, 120)],
            defence: Shelter, protector: God::Harvest, precautions: &[(Gold, 40)], dear: Food },
        Plague = OmenRow { outcomes: &[lasting(Work, -25), lasting(ClothUsed, 100), lasting(Unrest, 280)],
            defence: Care, protector: God::Hearth, precautions: &[(Cloth, 4), (Food, 20)], dear: Cloth },
        Raid = OmenRow { outcomes: &[Lose(Gold, 50), Lose(Tools, 50), Lose(Food, 25), lasting(Unrest, 300)],
            defence: Guard, protector: God::Road, precautions: &[(Wood, 20), (Tools, 2)], dear: Tools },
        Frost = OmenRow { outcomes: &[lasting(WoodUsed, 130), lasting(Unrest, 100)],
            defence: Shelter, protector: God::Hearth, precautions: &[(Food, 20), (Cloth, 3)], dear: Wood },
        Wildfire = OmenRow { outcomes: &[Lose(Wood, 50), lasting(WoodMade, -45), lasting(Unrest, 180)],
            defence: Water, protector: God::Wild, precautions: &[(Food, 25), (Tools, 2)], dear: Wood },
        Flood = OmenRow { outcomes: &[Lose(Ore, 60), Lose(Cloth, 40), lasting(OreMade, -70),
                lasting(StoneMade, -70), lasting(Unrest, 200)],
            defence: Bracing, protector: God::Wild, precautions: &[(Wood, 30)], dear: Ore },
        Quake = OmenRow { outcomes: &[Lose(Stone, 30), lasting(StoneUsed, 200),
                lasting(ToolsUsed, 80), lasting(Unrest, 260)],
            defence: Bracing, protector: God::Forge, precautions: &[(Wood, 15), (Ore, 6)], dear: Stone },
    }
}

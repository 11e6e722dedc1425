//! What a building can do while it has current. Each changes a rule.

use super::Building::{self, *};
use super::Effect;
use super::Stat::{
    Care, Forage, Jealousy, Rest, Retraining, Spoilage, Spread, StoneUsed, ToolsUsed, Veins, WasteGrievance,
    WasteToGold, Water,
};
use crate::table::table;
use crate::wiring::tile::Current::{self, Ember, Frost};

pub(crate) struct GiftRow {
    pub building: Building,
    pub current: Current,
    pub effects: &'static [Effect],
}

/// Amperes that each building draws, the nearest first.
pub(crate) const DRAWS: [u32; 7] = [60, 240, 900, 2600, 4400, 7000, 11_000];
/// Percent more that a workplace makes while only a switch lights it.
pub(crate) const SURGE: u32 = 300;
/// The effort that a powered saw or wedge gives for each empty post.
pub(crate) const MACHINE_EFFORT: u32 = 50;
/// Steps from the well.
pub(crate) const PUMP_REACH: u8 = 2;

const fn gift(building: Building, current: Current, effects: &'static [Effect]) -> GiftRow {
    GiftRow { building, current, effects }
}

table! {
    /// One without effects is asked for by name, by the rule that it changes.
    pub enum Gift: GiftRow {
        Lamps = gift(Farm, Ember, &[]),
        Saw = gift(Woodlot, Ember, &[]),
        Drill = gift(Quarry, Ember, &[(Veins, 60)]),
        Lanterns = gift(Lodge, Ember, &[(Forage, 100)]),
        Winch = gift(Mine, Ember, &[]),
        Furnace = gift(Smithy, Ember, &[]),
        Spinner = gift(Weavery, Ember, &[]),
        Candles = gift(Shrine, Ember, &[(Jealousy, -100)]),
        Telegraph = gift(TradingPost, Ember, &[(Spread, -100)]),
        Music = gift(Tavern, Ember, &[]),
        Searchlight = gift(Watchtower, Ember, &[]),
        NightLight = gift(Infirmary, Ember, &[]),
        Hearths = gift(Cottages, Ember, &[]),
        Driers = gift(Granary, Ember, &[]),
        Chute = gift(Storehouse, Ember, &[(WasteToGold, 60), (WasteGrievance, -100)]),
        Pump = gift(Well, Ember, &[]),
        Motor = gift(Mill, Ember, &[]),
        Bricks = gift(Kiln, Ember, &[(StoneUsed, -100)]),
        NightSchool = gift(School, Ember, &[(Retraining, -100)]),
        Signal = gift(Beacon, Ember, &[]),
        Mist = gift(Farm, Frost, &[]),
        Wedges = gift(Quarry, Frost, &[]),
        Quench = gift(Smithy, Frost, &[(ToolsUsed, -35)]),
        ColdCellar = gift(Tavern, Frost, &[(Rest, 25)]),
        CleanAir = gift(Infirmary, Frost, &[(Care, 90)]),
        Ice = gift(Granary, Frost, &[(Spoilage, -100)]),
        Seal = gift(Storehouse, Frost, &[]),
        Meltwater = gift(Well, Frost, &[(Water, 90)]),
    }
}

impl Gift {
    pub fn of(building: Building, current: Current) -> Option<Self> {
        Self::all().find(|gift| gift.building() == building && gift.current() == current)
    }

    pub fn building(self) -> Building {
        self.row().building
    }

    pub fn current(self) -> Current {
        self.row().current
    }
}

table! {
    /// What a building says to a switch beneath it.
    pub enum Signal: &'static [Building] {
        Omen = &[Watchtower],
        LowFood = &[Granary, Farm],
        LowWood = &[Woodlot],
        LowWares = &[Storehouse],
        Winter = &[Cottages],
        Unrest = &[Tavern],
    }
}

/// Percent of a store under which it is low, and from which it is so no longer. The gap keeps a switch from flickering.
pub(crate) const LOW_STORE: (u32, u32) = (50, 70);

impl Signal {
    pub fn of(building: Building) -> Option<Self> {
        Self::all().find(|signal| signal.speakers().contains(&building))
    }

    pub(crate) fn speakers(self) -> &'static [Building] {
        self.row()
    }
}

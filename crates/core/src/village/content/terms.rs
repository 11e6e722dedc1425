//! What a boon, a city upgrade, a relic or a trial does for as long as it lasts.

use super::Effect;
use crate::table::keyed;

pub(crate) struct Terms {
    pub effects: &'static [Effect],
    /// Further effects, once for each of something that the village has.
    pub each: Option<(Tally, &'static [Effect])>,
    /// The most of them that count, for each time that the terms apply.
    pub most_counted: u32,
    pub rule: Option<Rule>,
}

/// Steps.
pub(crate) const NEAR: u8 = 2;
/// Percent of what every workplace makes.
pub(crate) const TITHE: u32 = 25;
/// Percent of its work that a hindered plot, or a worker beyond `UNCROWDED`, loses.
pub(crate) const HINDRANCE: u32 = 50;
pub(crate) const UNCROWDED: u32 = 3;

pub(crate) const fn terms(effects: &'static [Effect]) -> Terms {
    Terms { effects, each: None, most_counted: 6, rule: None }
}

impl Terms {
    pub const fn for_each(self, tally: Tally, effects: &'static [Effect]) -> Self {
        Self { each: Some((tally, effects)), ..self }
    }

    pub const fn counting(self, most_counted: u32) -> Self {
        Self { most_counted, ..self }
    }

    pub const fn with(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }
}

keyed! {
    /// Plots or people that can be counted.
    pub(crate) enum Tally {
        Fields, WateredFields, SharedWalls, ByRock, ByWater, OnRoad, NearShrine, TallBuildings, Rocks, Woods, Walls,
        Marks, Masters, GladNotables, Bonds,
    }
}

keyed! {
    /// A change that no stat can make. The rule that it changes asks for it by name.
    pub(crate) enum Rule {
        Corners, Forbearance, Stilts, Regrowth, FreeSpell, FreeMoves, Ramparts,
        Frozen, Tithe, MarketShut, Crowding, Parched, Lodgers, Brownout, Silence, Soaked, Prowled, Vigil,
    }
}

//! The land that a village stands on: its ground, who stands next to what, and what can strike there.

mod layout;
mod perils;
mod plot;
mod siting;
mod terrain;
mod upheaval;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

pub use layout::Layout;
pub(crate) use layout::MOST_PIPS;
pub(super) use perils::Damage;
pub use plot::{Plot, Plots};
pub use siting::Siting;

use super::{Building, Village};
use crate::soundness::{Broken, require};
use crate::table::{keyed, sparse};

keyed! {
    pub enum Ground {
        Open,
        Water,
        Wood,
        Rock,
        Spring,
        Shaft,
        /// Of the last village.
        Ruin,
        /// A wood that was planted. Felling it brings nothing, or the two would be a way to make timber.
        Grove,
        /// As good as open.
        Stumps,
    }
}

impl Ground {
    pub fn can_be_built_on(self) -> bool {
        matches!(self, Self::Open | Self::Stumps)
    }

    pub fn can_be_cleared(self) -> bool {
        matches!(self, Self::Wood | Self::Rock | Self::Ruin | Self::Grove)
    }
}

/// One that the first release saved has no plots, until it is admitted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Valley {
    seed: u32,
    /// The seed of the village whose ruins stand here.
    ruins_of: Option<u32>,
    #[serde(with = "sparse")]
    ground: EnumMap<Ground, Plots>,
    /// Where quakes run.
    faults: [Plots; 2],
    /// The side by which raiders come.
    road: Plots,
    /// Each saves its plot from one blow.
    pub(super) walls: Plots,
    /// Oldest first, which is the order of mending.
    pub(super) damage: Vec<Damage>,
    /// Where the omen that is upon the village fell.
    pub(super) struck: Plots,
}

impl Valley {
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The seed of the village whose ruins stand here.
    pub fn ruins_of(&self) -> Option<u32> {
        self.ruins_of
    }

    pub fn ground(&self, plot: Plot) -> Ground {
        Ground::all().find(|&ground| self.ground[ground].contains(plot)).unwrap_or(Ground::Open)
    }

    pub fn plots_of(&self, ground: Ground) -> Plots {
        self.ground[ground]
    }

    pub fn walls(&self) -> Plots {
        self.walls
    }

    pub fn damaged(&self) -> Plots {
        self.damage.iter().map(|damage| damage.plot).collect()
    }

    /// Where the omen that is upon the village fell.
    pub fn struck(&self) -> Plots {
        self.struck
    }

    pub(super) fn woods(&self) -> Plots {
        self.ground[Ground::Wood] | self.ground[Ground::Grove]
    }

    fn buildable(&self) -> Plots {
        self.ground[Ground::Open] | self.ground[Ground::Stumps]
    }

    pub(super) fn clearable(&self) -> Plots {
        self.woods() | self.ground[Ground::Rock] | self.ground[Ground::Ruin]
    }

    pub(super) fn set(&mut self, plots: Plots, ground: Ground) {
        self.ground = self.ground.map(|_, set| set - plots);
        self.ground[ground] = self.ground[ground] | plots;
    }

    pub(super) fn is_laid(&self) -> bool {
        self.ground.values().any(|plots| !plots.is_empty())
    }

    /// With nothing on it but the shaft and the spring, in the far corners.
    #[cfg(test)]
    pub(crate) fn bare() -> Self {
        let mut valley = Self::default();
        valley.set(Plots::ALL, Ground::Open);
        valley.set(Plot::at(0, 0).unwrap().into(), Ground::Shaft);
        valley.set(Plot::at(5, 0).unwrap().into(), Ground::Spring);
        valley
    }
}

impl Village {
    pub fn valley(&self) -> &Valley {
        &self.valley
    }

    /// Whatever stands there, or is being built there.
    pub fn building_on(&self, plot: Plot) -> Option<Building> {
        let rising =
            || self.queue.iter().find(|project| project.plot == Some(plot)).map(|project| project.building);
        Building::all().find(|&building| self.sites[building].plots.contains(plot)).or_else(rising)
    }

    pub(super) fn check_valley(&self) -> Result<(), Broken> {
        let (valley, plan) = (&self.valley, self.plan());
        let counted: u32 = valley.ground.values().map(|plots| plots.count()).sum();
        let covered = valley.ground.values().fold(Plots::NONE, |all, &plots| all | plots);
        let has_one = |ground| valley.plots_of(ground).count() == 1;
        let is_whole = covered == Plots::ALL && counted == covered.count();
        require(is_whole && has_one(Ground::Shaft) && has_one(Ground::Spring), "village.valley.ground")?;
        let built: u32 = Building::all().map(|building| plan.plots(building).count()).sum();
        require(built == (plan.taken() & valley.buildable()).count(), "village.sites.plots")?;
        require(valley.damage.len() as u32 == valley.damaged().count(), "village.valley.damage")
    }
}

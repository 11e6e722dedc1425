//! What each building likes to stand beside, and what the land gives and takes.

use super::Building::{self, *};
use super::Good::{self, Food, Gold, Stone};
use crate::village::Ground::{self, Rock, Shaft, Spring, Water, Wood};

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Neighbour {
    Ground(Ground),
    Building(Building),
    /// Any building that is loud.
    Noise,
    /// The Crossroads', which runs through the plots of one side.
    Road,
}
use Neighbour::{Building as Of, Ground as By, Noise};

/// Percent of what a building does, for each pip.
pub(crate) const PIP: i32 = 20;
pub(crate) const NOISY: [Building; 4] = [Quarry, Mine, Smithy, Mill];
/// Those that take one more plot with each level.
pub(crate) const SPREADING: [Building; 2] = [Farm, Cottages];

/// For a village of ten at 100% hardship.
pub(crate) const CLEARING_PRICE: &[(Good, u32)] = &[(Food, 15)];
pub(crate) const PLANTING_PRICE: &[(Good, u32)] = &[(Food, 40), (Gold, 30)];
pub(crate) const WALL_PRICE: &[(Good, u32)] = &[(Stone, 20)];

impl Building {
    /// Pips for each such plot beside it. At most two.
    pub fn neighbour_rules(self) -> &'static [(Neighbour, i32)] {
        match self {
            Farm => &[(By(Water), 1), (Of(Smithy), -1)],
            Woodlot => &[(By(Wood), 2)],
            Quarry => &[(By(Rock), 2)],
            Lodge => &[(By(Wood), 1), (Of(Cottages), -1)],
            Mine => &[(By(Rock), 1), (By(Shaft), 2)],
            Smithy => &[(Of(Mine), 2), (By(Water), 1)],
            Weavery => &[(Of(Farm), 1), (Of(Cottages), 1)],
            Shrine => &[(By(Spring), 1), (Noise, -1)],
            TradingPost => &[(Of(Storehouse), 1), (Of(Tavern), 1)],
            Tavern => &[(Of(Cottages), 1), (Of(Shrine), -1)],
            Watchtower => &[(By(Rock), 1), (By(Wood), -1)],
            Infirmary => &[(By(Spring), 2), (Noise, -1)],
            Cottages => &[(Of(Well), 1), (Noise, -1)],
            Granary => &[(Of(Farm), 1), (By(Water), -1)],
            Storehouse => &[(Of(Quarry), 1), (By(Water), -1)],
            Well => &[(Of(Farm), 1), (By(Spring), 2)],
            Mill => &[(By(Water), 2), (Of(Farm), 1)],
            Kiln => &[(Of(Woodlot), 2), (Of(Cottages), -1)],
            School => &[(Of(Cottages), 1), (Noise, -1)],
            Beacon => &[(By(Rock), 1), (By(Shaft), 2)],
        }
    }

    /// Whether it takes one more plot with each level.
    pub fn spreads(self) -> bool {
        SPREADING.contains(&self)
    }
}

impl Ground {
    /// What clearing it brings, to a village of ten at 100% hardship.
    pub(crate) fn yields(self) -> &'static [(Good, u32)] {
        match self {
            Wood => &[(Good::Wood, 45)],
            Rock => &[(Stone, 30)],
            Self::Ruin => &[(Good::Wood, 30), (Stone, 20), (Good::Tools, 4)],
            _ => &[],
        }
    }
}

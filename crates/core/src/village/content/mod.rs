//! What the village is made of, as tables. Rules read rows and name few of them.

mod boons;
mod buildings;
mod deck;
mod dilemmas;
mod gifts;
mod gods;
mod goods;
mod hardship;
mod lands;
mod neighbours;
mod notables;
mod omens;
mod outcomes;
mod people;
mod perks;
mod stats;
mod strata;
mod temple;
mod terms;
mod trials;

pub use boons::Boon;
pub(crate) use boons::YEARS_OF_BOONS;
pub use buildings::Building;
pub(crate) use buildings::*;
pub(crate) use deck::*;
pub use deck::{Card, Keepsake};
pub use dilemmas::Dilemma;
pub(crate) use gifts::*;
pub use gifts::{Gift, Signal};
pub use gods::God;
pub(crate) use gods::*;
pub use goods::Good;
pub(crate) use goods::*;
pub use hardship::TICKS_A_YEAR;
pub(crate) use hardship::*;
pub use lands::Land;
pub(crate) use lands::*;
pub use neighbours::Neighbour;
pub(crate) use neighbours::*;
pub(crate) use notables::*;
pub use notables::{Bond, Want};
pub use omens::Omen;
pub(crate) use omens::*;
pub(crate) use outcomes::*;
pub(crate) use people::*;
pub use people::{Post, Profession, Trait};
pub use perks::Perk;
pub use stats::Stat;
pub(crate) use stats::*;
pub use strata::{Relic, Stratum, Treasure};
pub(crate) use temple::*;
pub use temple::{Spell, Upgrade};
pub(crate) use terms::*;
pub(crate) use trials::*;
pub use trials::{Trial, Way};

/// What must be true before a building or spell is offered.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unlock {
    Always,
    After(Building),
    Year(u32),
    Perk(Perk),
    /// Metres dug.
    Depth(u32),
}

//! Posts, professions and traits, and the rates at which people tire and learn.

use enum_map::Enum;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Building, Good};
use crate::table::{keyed, table};
use crate::village::Amount;

pub(crate) const FOUNDERS: u32 = 6;
/// Fatigue at which a villager takes a break, which lasts until it is gone.
pub(crate) const EXHAUSTED: i32 = 1000;
pub(crate) const TIRING: (u32, u32) = (85, 165);
pub(crate) const RESTING: u32 = 400;
pub(crate) const FULL_SKILL: u32 = 10_000;
pub(crate) const LEARNING: u32 = 40;
/// Percent more effort in one's own profession: at once, and at full skill on top of that.
pub(crate) const TRAINED_EFFORT: u32 = 15;
pub(crate) const SKILL_EFFORT: u32 = 40;
pub(crate) const KNACK_EFFORT: u32 = 40;
pub(crate) const HUNGRY_EFFORT: u32 = 70;
/// Working ticks to take up a first profession, and to change to another.
pub(crate) const TRAINING_TICKS: u32 = 4;
pub(crate) const RETRAINING_TICKS: u32 = 24;
/// Percent of skill lost by changing profession.
pub(crate) const RETRAINING_LOSS: u32 = 60;
/// Percent of skill below which someone whom the player has not trained takes up the trade of a new post.
pub(crate) const NOVICE: u32 = 25;
/// Calm working ticks between newcomers.
pub(crate) const ARRIVAL_TICKS: u32 = 10;
/// For each 100 effort. Those outside buildings leave behind what will not fit, so they waste nothing.
pub(crate) const FORAGE: &[(Good, Amount)] = &[(Good::Food, Amount(85)), (Good::Wood, Amount(38))];
pub(crate) const SPOIL: &[(Good, Amount)] = &[(Good::Stone, Amount(30))];
pub(crate) const DIG_CENTIMETRES: u32 = 50;
/// Metres at which the later areas of the circuit open.
pub(crate) const SENTIENCE_DEPTH: u32 = 15;
pub(crate) const ENLIGHTENMENT_DEPTH: u32 = 120;

/// Where a villager works. Each has exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
#[non_exhaustive]
pub enum Post {
    Forager,
    Builder,
    Digger,
    At(Building),
}

impl Post {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Building::all().filter(|each| each.is_workplace()).map(Self::At).chain([
            Self::Builder,
            Self::Digger,
            Self::Forager,
        ])
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Forager => "forager",
            Self::Builder => "builder",
            Self::Digger => "digger",
            Self::At(building) => building.key(),
        }
    }

    /// The profession that works best here.
    #[inline(always)]
    pub fn trade(self) -> Option<Profession> {
        match self {
            Self::Forager => Some(Profession::Hunter),
            Self::Builder => Some(Profession::Mason),
            Self::Digger => Some(Profession::Miner),
            Self::At(building) => building.row().trade,
        }
    }
}

impl Serialize for Post {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Post {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::all().find(|post| post.key() == key).ok_or_else(|| serde::de::Error::custom(key))
    }
}

keyed! {
    pub enum Profession { Farmer, Forester, Mason, Hunter, Miner, Smith, Weaver, Priest, Merchant, Healer }
}

/// Changes in percent, but for `mood`, which is in points.
pub(crate) struct TraitRow {
    pub effort: i32,
    pub tiring: i32,
    pub appetite: i32,
    pub learning: i32,
    pub mood: i32,
    /// Adds `KNACK_EFFORT` wherever this profession would work, trained or not.
    pub knack: Option<Profession>,
    /// Hundredths of a point that the whole village's discontent eases by, in a village of ten.
    pub cheer: i32,
}

const PLAIN: TraitRow =
    TraitRow { effort: 0, tiring: 0, appetite: 0, learning: 0, mood: 0, knack: None, cheer: 0 };

table! {
    pub enum Trait: TraitRow {
        Hardy = TraitRow { tiring: -30, ..PLAIN },
        Glutton = TraitRow { effort: 20, appetite: 60, ..PLAIN },
        Frugal = TraitRow { appetite: -35, ..PLAIN },
        Quick = TraitRow { learning: 100, ..PLAIN },
        Stubborn = TraitRow { effort: 15, learning: -70, ..PLAIN },
        Driven = TraitRow { effort: 30, tiring: 50, ..PLAIN },
        Cheerful = TraitRow { mood: 10, cheer: 25, ..PLAIN },
        Grumbler = TraitRow { effort: 10, mood: -20, cheer: -20, ..PLAIN },
        Loyal = TraitRow { mood: 35, ..PLAIN },
        GreenThumb = TraitRow { knack: Some(Profession::Farmer), ..PLAIN },
        Wildling = TraitRow { knack: Some(Profession::Hunter), mood: -5, ..PLAIN },
        Mole = TraitRow { knack: Some(Profession::Miner), appetite: -10, ..PLAIN },
        Devout = TraitRow { knack: Some(Profession::Priest), cheer: 10, ..PLAIN },
        Shrewd = TraitRow { knack: Some(Profession::Merchant), cheer: -10, ..PLAIN },
        Handy = TraitRow { knack: Some(Profession::Mason), learning: 25, ..PLAIN },
    }
}

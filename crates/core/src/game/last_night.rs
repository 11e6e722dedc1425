//! A fallen village's last evening: who goes on to found the next, what they carry, and what is buried for Qat.

use serde::{Deserialize, Serialize};

use super::{Event, Game, Pace, Refusal};
use crate::table::table;
use crate::village::content::{Outcome, Stat};
use crate::village::{self, Boon, Good, Leaver, Relic, Stratum, TICKS_A_YEAR, Treasure};

pub(crate) const EMIGRANTS: usize = 2;
const BOONS_OFFERED: usize = 3;
pub(crate) const CART: &[Outcome] = &[
    Outcome::Gain(Good::Wood, 140),
    Outcome::Gain(Good::Stone, 100),
    Outcome::Gain(Good::Tools, 30),
    Outcome::Gain(Good::Gold, 80),
];
/// Percent of the bequest that the book of names adds.
const NAMES_LEGACY: u32 = 30;

/// The choices made so far, which come in this order. They are kept until the next village takes its first step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LastNight {
    /// Their seeds.
    pub going: Vec<u32>,
    pub carried: Option<Burden>,
    pub buried: Option<Burial>,
    /// The same people, for a founding that is made over again.
    emigrants: Vec<Leaver>,
    /// What the spade dug stays dug, however often the founding is made over again.
    #[serde(default)]
    is_spade_used: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Farewell {
    /// Two of the village's leavers, by their seeds.
    Send(Vec<u32>),
    Carry(Burden),
    /// It ends the night.
    Bury(Burial),
    /// Takes back the last choice.
    Reconsider,
}

/// The one thing that there is room for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Burden {
    Cart,
    Boon(Boon),
    Relic(Relic),
}

table! {
    /// Each with what it does for the next village.
    pub enum Burial: &'static [Outcome] {
        Hearthstone = &[Outcome::For(3 * TICKS_A_YEAR, Stat::WoodUsed, -40)],
        Spade = &[Outcome::Dig(20)],
        Names = &[],
    }
}

impl Game {
    /// `None` unless the village has fallen and left someone to go on.
    pub fn last_night(&self) -> Option<&LastNight> {
        self.last_night.as_ref().filter(|_| !self.village.is_alive())
    }

    /// How many of the leavers go on.
    pub fn places_for_emigrants(&self) -> usize {
        self.village.leavers().count().min(EMIGRANTS)
    }

    /// The stores, the latest boons, and any relic that has ever been dug up.
    pub fn burdens(&self) -> Vec<Burden> {
        let boons = self.village.boons().iter().rev().take(BOONS_OFFERED).copied().map(Burden::Boon);
        let dug = Stratum::all().filter(|stratum| stratum.metres() <= self.village.depth_metres());
        let relics = dug.filter_map(|stratum| match stratum.treasure() {
            Treasure::Relic(relic) => Some(Burden::Relic(relic)),
            _ => None,
        });
        [Burden::Cart].into_iter().chain(boons).chain(relics).collect()
    }

    /// A quick village has dug nothing, and may have left no legacy to add to.
    pub fn burials(&self) -> impl Iterator<Item = Burial> {
        Burial::all().filter(|burial| match burial {
            Burial::Hearthstone => true,
            Burial::Spade => self.pace() == Pace::Real,
            Burial::Names => self.legacy_for_names() > 0,
        })
    }

    pub(crate) fn legacy_for_names(&self) -> u32 {
        self.life.legacy.saturating_mul(NAMES_LEGACY).div_ceil(100)
    }

    pub(super) fn check_farewell(&self, farewell: &Farewell) -> Result<(), Refusal> {
        let night = self.last_night().filter(|night| night.buried.is_none()).ok_or(Refusal::Already)?;
        let is_open = match farewell {
            Farewell::Send(seeds) => {
                let named =
                    self.village.leavers().filter(|(villager, _)| seeds.contains(&villager.seed())).count();
                let places = self.places_for_emigrants();
                return (named == places && seeds.len() == places)
                    .then_some(())
                    .ok_or(Refusal::Emigrants(places));
            }
            Farewell::Carry(burden) => !night.going.is_empty() && self.burdens().contains(burden),
            Farewell::Bury(burial) => night.carried.is_some() && self.burials().any(|open| open == *burial),
            Farewell::Reconsider => !night.going.is_empty(),
        };
        is_open.then_some(()).ok_or(Refusal::Village(village::Refusal::Gone))
    }

    pub(super) fn bid_farewell(&mut self, farewell: &Farewell) {
        if *farewell == Farewell::Bury(Burial::Names) {
            self.legacy.blessings = self.legacy.blessings.saturating_add(self.legacy_for_names());
        }
        let Some(night) = &mut self.last_night else { return };
        match farewell {
            Farewell::Send(seeds) => {
                night.going.clone_from(seeds);
                night.emigrants =
                    seeds.iter().filter_map(|&seed| self.village.leaver(seed)).cloned().collect();
            }
            Farewell::Carry(burden) => night.carried = Some(*burden),
            Farewell::Bury(burial) => night.buried = Some(*burial),
            Farewell::Reconsider if night.carried.is_some() => night.carried = None,
            Farewell::Reconsider => *night = LastNight::default(),
        }
    }

    pub(super) fn emigrants(&self) -> Vec<Leaver> {
        self.last_night.iter().flat_map(|night| &night.emigrants).take(EMIGRANTS).cloned().collect()
    }

    /// In the village that has just been founded.
    pub(super) fn unpack(&mut self, events: &mut Vec<Event>) {
        let Some(LastNight { carried, buried, is_spade_used, .. }) = self.last_night else { return };
        let buried = buried.filter(|_| !is_spade_used);
        let mut happened = Vec::new();
        match carried {
            Some(Burden::Cart) => self.village.inherit(CART, &mut happened),
            Some(Burden::Boon(boon)) => self.village.inherit_boon(boon),
            Some(Burden::Relic(relic)) => self.village.inherit_relic(relic),
            None => {}
        }
        self.village.inherit(buried.map_or(&[], |burial| burial.row()), &mut happened);
        events.extend(happened.into_iter().map(Event::Village));
        if buried == Some(Burial::Spade) && self.village.can_dig() {
            self.last_night.iter_mut().for_each(|night| night.is_spade_used = true);
        }
    }
}

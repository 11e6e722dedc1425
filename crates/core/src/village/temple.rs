//! The gods' favour and demands, and what blessings have bought.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::content::*;
use super::random::Stream;
use super::{Amount, Conditions, Survey, Village};
use crate::table::sparse;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Temple {
    /// Hundredths of a point.
    #[serde(with = "sparse")]
    pub favour: EnumMap<God, i32>,
    pub demands: Vec<Demand>,
    pub next_demand: u32,
    pub patron: Option<God>,
    #[serde(with = "sparse")]
    pub ranks: EnumMap<Upgrade, u8>,
    pub cast_this_year: Vec<Spell>,
    /// All the blessings of this life, spent or not.
    pub earned: Amount,
    pub random: Stream,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Demand {
    pub(crate) god: God,
    pub(crate) good: Good,
    pub(crate) units: u32,
    pub(crate) due: u32,
}

impl Demand {
    pub fn god(self) -> God {
        self.god
    }

    /// The working tick at which it lapses.
    pub fn due(self) -> u32 {
        self.due
    }
}

impl Village {
    /// From -100 to 100.
    pub fn favour(&self, god: God) -> i32 {
        self.temple.favour[god] / 100
    }

    pub fn is_pleased(&self, god: God) -> bool {
        self.favour(god) >= PLEASED
    }

    pub fn demands(&self) -> &[Demand] {
        &self.temple.demands
    }

    pub fn patron(&self) -> Option<God> {
        self.temple.patron
    }

    pub fn rank(&self, upgrade: Upgrade) -> u8 {
        self.temple.ranks[upgrade]
    }

    pub(crate) fn blessings_earned(&self) -> u32 {
        self.temple.earned.units()
    }

    pub(super) fn shift_favour(&mut self, god: God, points: i32) {
        let favour = &mut self.temple.favour[god];
        *favour = (*favour + points * 100).clamp(-10_000, 10_000);
    }

    fn devotion(&self, god: God, now: &Conditions) -> u32 {
        let devotion: u32 =
            god.row().loves.iter().map(|&(post, weight)| now.crews[post].heads * weight).sum();
        (devotion / self.population().max(1)).min(100)
    }

    /// Devotion, jealousy of the rival, and everything else.
    pub(crate) fn favour_parts(&self, god: God, now: &Conditions) -> [i32; 3] {
        let jealousy = now.scale(Stat::Jealousy, self.devotion(god.rival(), now) * JEALOUSY / 100);
        let patronage = if self.temple.patron == Some(god) { PATRON_FAVOUR } else { 0 };
        [self.devotion(god, now) as i32, -(jealousy as i32), now.signed(Stat::Favour) + patronage]
    }

    pub(super) fn deserved_favour(&self, god: God, now: &Conditions) -> i32 {
        self.favour_parts(god, now).iter().sum::<i32>().clamp(-100, 100)
    }

    /// Hundredths of a point, after one more working tick.
    pub(super) fn drifted_favour(&self, god: God, now: &Conditions) -> i32 {
        let favour = self.temple.favour[god];
        favour + (self.deserved_favour(god, now) * 100 - favour).clamp(-FAVOUR_DRIFT, FAVOUR_DRIFT)
    }

    /// What the gods give each working tick.
    pub(super) fn grace(&self, now: &Conditions) -> Amount {
        let favour = self.temple.favour.values().map(|&favour| favour.max(0) as u32).sum();
        now.scaled(Stat::BlessingsMade, Amount::whole(BLESSINGS_A_YEAR).share(favour, 10_000 * TICKS_A_YEAR))
    }
}

impl Survey<'_> {
    /// Where a god's favour is heading, if the village goes on living as it does.
    pub fn deserved_favour(&self, god: God) -> i32 {
        self.village.deserved_favour(god, &self.now)
    }

    /// The gods who resent an offering to this one, each with the favour that it would cost.
    pub(crate) fn offering_jealousy(&self, god: God) -> Vec<(God, u32)> {
        let loss = self.now.scale(Stat::Jealousy, DEMAND_RIVAL_FAVOUR.unsigned_abs());
        God::all().filter(|other| other.rival() == god && loss > 0).map(|jealous| (jealous, loss)).collect()
    }

    /// Blessings for meeting a demand.
    pub fn offering_reward(&self) -> u32 {
        self.now.scale(Stat::BlessingsMade, DEMAND_BLESSINGS + self.village.year().min(40) / 2)
    }
}

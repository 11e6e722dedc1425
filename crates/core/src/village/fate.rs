//! What befalls a village: omens, dilemmas, boons, and effects that pass.

use serde::{Deserialize, Serialize};

use super::content::*;
use super::random::Stream;
use super::{Cast, Conditions, Plots, Survey, Village};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fate {
    pub omens: Vec<Foretelling>,
    pub next_omen: u32,
    pub last_omen: Option<Omen>,
    pub omen_random: Stream,
    pub question: Option<Question>,
    pub next_dilemma: u32,
    /// The first release's record of what it had asked. A load moves it to the cards seen.
    #[serde(default, skip_serializing)]
    pub asked: Vec<Dilemma>,
    pub dilemma_random: Stream,
    pub boons: Vec<Boon>,
    pub offer: Vec<Boon>,
    /// Choices not yet made, the one on offer included.
    pub boons_owed: u32,
    pub redrawn: bool,
    pub boon_random: Stream,
    pub passing: Vec<Passing>,
}

/// An omen on its way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foretelling {
    pub(crate) omen: Omen,
    pub(crate) due: u32,
    /// Percent turned aside by precautions, spells and answers.
    pub(crate) prepared: u32,
    pub(crate) precautions_taken: bool,
    /// Where it will strike.
    #[serde(default)]
    pub(crate) plots: Plots,
}

impl Foretelling {
    pub fn omen(self) -> Omen {
        self.omen
    }

    /// The working tick at which it strikes.
    pub fn due(self) -> u32 {
        self.due
    }

    /// Percent, before any is turned aside.
    pub fn force(self) -> u32 {
        OMEN_FORCE.0 + OMEN_FORCE.1 * (self.due / TICKS_A_YEAR).min(1000)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub dilemma: Dilemma,
    pub due: u32,
    /// Fixed when it is asked, so the price does not move while the player thinks.
    pub stature: u32,
    /// `None` for one that the first release asked.
    #[serde(default)]
    pub card: Option<Card>,
    /// Nobody, if the first release asked it and nobody fits.
    #[serde(default)]
    pub cast: Cast,
}

/// What set a passing effect off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    Spell(Spell),
    Wrath(God),
    Omen(Omen),
    Dilemma(Dilemma),
    Card(Card),
    Trial(Trial),
    /// What the last village buried for Qat.
    Hearthstone,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Passing {
    pub occasion: Occasion,
    pub stat: Stat,
    pub change: i32,
    /// The last working tick that it applies to.
    pub until: u32,
}

impl Village {
    /// Soonest first.
    pub fn omens(&self) -> &[Foretelling] {
        &self.fate.omens
    }

    /// The dilemma that waits for an answer, and the working tick at which its default is taken.
    /// For a story, which waits for good, that is `u32::MAX`.
    pub fn dilemma(&self) -> Option<(Dilemma, u32)> {
        self.fate.question.map(|question| (question.dilemma, question.due))
    }

    pub fn boons(&self) -> &[Boon] {
        &self.fate.boons
    }

    pub fn boon_offer(&self) -> &[Boon] {
        &self.fate.offer
    }

    /// Spells, wrath, omens and answers still in force, each with the last working tick that it lasts.
    pub fn occasions(&self) -> Vec<(Occasion, u32)> {
        let mut occasions: Vec<(Occasion, u32)> = Vec::new();
        for passing in &self.fate.passing {
            match occasions.iter_mut().find(|each| each.0 == passing.occasion) {
                Some(known) => known.1 = known.1.max(passing.until),
                None => occasions.push((passing.occasion, passing.until)),
            }
        }
        occasions
    }

    /// The omen that is upon the village now.
    pub fn weather(&self) -> Option<Omen> {
        self.fate.passing.iter().find_map(|passing| match passing.occasion {
            Occasion::Omen(omen) => Some(omen),
            _ => None,
        })
    }

    /// Percent turned aside by its own defence, by wards against all omens, by its god, and by preparing.
    pub(crate) fn ward_parts(&self, coming: Foretelling, now: &Conditions) -> [u32; 4] {
        let row = coming.omen.row();
        let god = if self.is_pleased(row.protector) { GOD_WARD } else { 0 };
        [now.sum(row.defence), now.sum(Stat::Ward), god, coming.prepared]
    }

    pub(super) fn ward(&self, coming: Foretelling, now: &Conditions) -> u32 {
        self.ward_parts(coming, now).iter().sum::<u32>().min(MOST_WARD)
    }

    pub(super) fn owe_boon(&mut self) {
        self.fate.boons_owed = self.fate.boons_owed.saturating_add(1);
        if self.fate.offer.is_empty() {
            self.draw_boons();
        }
    }

    /// Replaces the offer, with boons that it did not hold while there are enough of those.
    pub(super) fn draw_boons(&mut self) {
        let choices = (3 + Conditions::of(self).sum(Stat::BoonChoices) as usize).min(Boon::all().count());
        let fate = &mut self.fate;
        let refused = std::mem::take(&mut fate.offer);
        for _ in (0..choices).filter(|_| fate.boons_owed > 0) {
            let left = Boon::all().filter(|boon| !fate.boons.contains(boon) && !fate.offer.contains(boon));
            let fresh = fate.boon_random.pick(left.clone().filter(|boon| !refused.contains(boon)));
            let drawn = fresh.or_else(|| fate.boon_random.pick(left));
            fate.offer.extend(drawn);
        }
    }
}

impl Survey<'_> {
    /// Percent of the omen that would be turned aside if it struck now.
    pub fn ward(&self, coming: Foretelling) -> u32 {
        self.village.ward(coming, &self.now)
    }
}

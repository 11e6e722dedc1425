//! A valley that another player has sent, kept for the next founding.

use serde::{Deserialize, Serialize};

use super::{Founding, Game, Step};
use crate::village::Land;

/// What a valley, and the trials that come to it, are made from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Postmark {
    pub seed: u32,
    pub land: Land,
}

impl Game {
    /// That of this village's valley.
    pub fn postmark(&self) -> Postmark {
        Postmark { seed: self.village.valley().seed(), land: self.village.land() }
    }

    /// Where the next village will be founded.
    pub fn kept_postmark(&self) -> Option<Postmark> {
        self.kept_postmark
    }

    /// With the player's pace and age, and any name that they gave a village which has yet to begin.
    pub fn founding_elsewhere(&self) -> Founding {
        let name = self.life.name.clone().filter(|_| self.opening == Some(Step::Gather));
        Founding { name: name.unwrap_or_default(), pace: self.pace(), land: None, age: self.village.age() }
    }

    /// People and pages are known by a village's seed, so no two of one game share it.
    pub(super) fn is_seed_unused(&self, seed: u32) -> bool {
        self.village.seed() != seed && self.legacy.chronicle.iter().all(|life| life.seed != seed)
    }
}

//! Things that are explained once, when they first matter.

use super::{Find, Game};
use crate::table::keyed;

keyed! {
    pub enum Tip {
        /// What is new, for a village of the first release.
        Valley,
        Switch,
    }
}

impl Game {
    /// The first that applies and has not been read.
    pub fn tip(&self) -> Option<Tip> {
        let applies = |tip: &Tip| match tip {
            Tip::Valley => self.village.is_resettled(),
            Tip::Switch => self.legacy.finds.contains(&Find::FirstOmen) && !self.village.omens().is_empty(),
        };
        let is_due = self.opening.is_none() && self.village.is_alive();
        Tip::all().filter(applies).find(|tip| is_due && !self.legacy.tips_read.contains(tip))
    }
}

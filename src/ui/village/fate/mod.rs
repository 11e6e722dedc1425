//! What waits on the player, and what has befallen the village: boons, demands, omens, trials and wrath.

mod boon;
mod notices;
mod occasion;
mod omen;
mod trial;

pub use boon::BoonSheet;
pub use notices::Notices;
pub use occasion::{Afflictions, Occasions};
pub use omen::OmenSheet;
pub use trial::{NextTrials, TrialSheet, near_trial};

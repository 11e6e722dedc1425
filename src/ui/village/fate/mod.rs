//! What waits on the player, and what has befallen the village: boons, dilemmas, demands, omens and wrath.

mod boon;
mod dilemma;
mod notices;
mod occasion;
mod omen;

pub use boon::BoonSheet;
pub use dilemma::DilemmaSheet;
pub use notices::Notices;
pub use occasion::{Afflictions, Occasions};
pub use omen::OmenSheet;

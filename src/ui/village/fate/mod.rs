//! What waits on the player, and what has befallen the village: boons, dilemmas, demands, omens and wrath.

mod boon;
mod dilemma;
mod notices;
mod occasion;
mod omen;

pub use notices::Notices;
pub use occasion::Occasions;

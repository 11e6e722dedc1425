//! The chronicle: a village's last night, past villages, and what they left.

mod achievements;
mod last_night;
mod life;
mod perks;
mod ruins;
mod screen;

pub use ruins::{DesertedScreen, RuinsScreen};
pub use screen::ChronicleScreen;

//! The temple screen: the gods, and what their blessings buy.

mod demand;
mod favour;
mod god;
mod icons;
mod pantheon;
mod screen;
mod spending;

pub use god::GodSheet;
pub use screen::{DemandCard, TempleScreen};

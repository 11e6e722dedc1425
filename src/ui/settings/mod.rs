//! The settings screen, the timer's sheet and the guide.

mod guide;
mod language;
mod preferences;
mod screen;
mod village;
mod winter;

pub use guide::GuideSheet;
pub use preferences::{CircuitSwitches, VolumeSlider};
pub use screen::SettingsScreen;
pub use village::give_up_question;
pub use winter::{CalledWinterCard, ClockSheet};

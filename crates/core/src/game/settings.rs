//! The player's preferences.

use serde::{Deserialize, Serialize};

use crate::table::keyed;

keyed! {
    pub enum Theme { System, Light, Dark }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    pub theme: Theme,
    /// Percent.
    pub volume: u8,
    pub haptics: bool,
    pub tooltips: bool,
    /// The mark that circles the cells where a node can go.
    pub orbit: bool,
    /// Opens every area of the circuit without the dig.
    pub open_areas: bool,
    /// Percent of the device's own size.
    #[serde(default = "usual_text_size")]
    pub text_size: u8,
}

fn usual_text_size() -> u8 {
    100
}

impl Settings {
    pub(super) fn fitted(self) -> Self {
        Self { volume: self.volume.min(100), text_size: self.text_size.clamp(usual_text_size(), 200), ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            volume: 60,
            haptics: true,
            tooltips: true,
            orbit: true,
            open_areas: false,
            text_size: usual_text_size(),
        }
    }
}

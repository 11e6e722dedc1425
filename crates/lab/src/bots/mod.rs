//! Players that use the game's commands and see what its screens show.
//!
//! A bot may try a command on a copy to read its effect, as a person reads the button. It never runs time on a
//! copy: the forecast is its only view of the future.

mod appraisal;
mod building;
mod casual;
mod choices;
mod heritage;
mod player;
mod staffing;
mod style;
mod trading;
mod worship;

pub use heritage::Heritage;
pub use player::Player;
pub use style::{Style, Tool};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Bot {
    /// The opening, then nothing
    Absent,
    /// Three visits a day; follows the goals and the forecast's advice
    Casual,
    /// Eight visits a day; plans, and prepares for omens
    Keen,
    /// As keen, with every perk and the most amperage that can be wired
    Veteran,
    /// As keen, living off the land
    Farming,
    /// As keen, buying what others make
    Trade,
    /// As keen, living by the shrine
    Devotion,
    /// As keen, with the campaign's amperage
    Wired,
}

impl Bot {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn style(self) -> Style {
        match self {
            Self::Absent => Style::ABSENT,
            Self::Casual => Style::CASUAL,
            Self::Keen | Self::Veteran | Self::Wired => Style::KEEN,
            Self::Farming => Style::FARMING,
            Self::Trade => Style::TRADE,
            Self::Devotion => Style::DEVOTION,
        }
    }

    pub fn heritage(self) -> Heritage {
        match self {
            Self::Veteran => Heritage::everything(),
            Self::Wired => Heritage::campaign(),
            _ => Heritage::default(),
        }
    }
}

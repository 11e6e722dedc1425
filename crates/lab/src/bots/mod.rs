//! Players that use the game's commands and see what its screens show.
//!
//! A bot may try a command on a copy to read its effect, as a person reads the button. It never runs time on a
//! copy: the forecast is its only view of the future.

mod appraisal;
mod building;
mod casual;
mod choices;
mod heritage;
mod placing;
mod player;
mod staffing;
mod style;
mod trading;
mod trials;
mod wiring;
mod worship;

pub use heritage::Heritage;
pub use player::{Arrival, Player};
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
    /// As keen, but it takes the plot with the most pips each time
    Greedy,
    /// As keen, but it takes any plot
    Careless,
    /// As wired, on three visits a day, with switches to act between them
    Switched,
    /// As switched, with wires that are always on
    Unswitched,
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
            Self::Greedy => Style::GREEDY,
            Self::Careless => Style::CARELESS,
            Self::Switched => Style::SWITCHED,
            Self::Unswitched => Style::UNSWITCHED,
        }
    }

    pub fn heritage(self) -> Heritage {
        match self {
            Self::Veteran => Heritage::everything(),
            Self::Wired | Self::Switched | Self::Unswitched => Heritage::campaign(),
            _ => Heritage::default(),
        }
    }
}

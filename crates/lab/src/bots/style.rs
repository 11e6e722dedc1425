//! What sets one bot apart from another: its hours and its tastes.

use emberwire_core::village::Building::{self, *};
use emberwire_core::village::{Boon, Command, God, Good, Spell, Upgrade};

use super::placing::Placing;

#[derive(Clone, Copy)]
pub struct Style {
    /// Minutes after midnight on the wall clock.
    pub(super) visits: &'static [i64],
    /// Otherwise it follows the goals and the forecast's advice.
    pub(super) plans: bool,
    pub(super) placing: Placing,
    pub(super) uses_switches: bool,
    /// Never built.
    pub(super) shuns: &'static [Building],
    /// Built sooner and higher.
    pub(super) favours: &'static [Building],
    pub(super) boons: &'static [Boon],
    /// Made beyond the village's needs, to be sold.
    pub(super) exports: &'static [Good],
    /// How much it makes of gold, and of blessings; 1 is their face value.
    pub(super) greed: f64,
    pub(super) piety: f64,
    pub(super) patron: God,
    /// One thing that it does without, to measure that thing's worth.
    pub(super) forgoes: Option<Tool>,
}

/// Something that a player can use or leave alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Building(Building),
    Spell(Spell),
    Upgrade(Upgrade),
}

impl Tool {
    pub(super) fn of(command: &Command) -> Option<Self> {
        match *command {
            Command::Build(building) | Command::BuildAt(building, _) => Some(Self::Building(building)),
            Command::Cast(spell) => Some(Self::Spell(spell)),
            Command::Enact(upgrade) => Some(Self::Upgrade(upgrade)),
            _ => None,
        }
    }
}

const fn at(hour: i64, minute: i64) -> i64 {
    hour * 60 + minute
}

impl Style {
    pub const KEEN: Self = Self {
        visits: &[at(7, 30), at(9, 30), at(12, 0), at(13, 30), at(16, 0), at(18, 0), at(20, 0), at(22, 15)],
        plans: true,
        placing: Placing::Planned,
        uses_switches: false,
        shuns: &[],
        favours: &[],
        boons: &[],
        exports: &[],
        greed: 1.0,
        piety: 1.4,
        patron: God::Harvest,
        forgoes: None,
    };

    pub const ABSENT: Self = Self { visits: &[], plans: false, placing: Placing::Suggested, ..Self::KEEN };

    pub const CASUAL: Self = Self {
        visits: &[at(8, 0), at(13, 0), at(20, 30)],
        plans: false,
        placing: Placing::Suggested,
        ..Self::KEEN
    };

    pub const GREEDY: Self = Self { placing: Placing::Greedy, ..Self::KEEN };

    pub const CARELESS: Self = Self { placing: Placing::Careless, ..Self::KEEN };

    pub const UNSWITCHED: Self = Self { visits: Self::CASUAL.visits, ..Self::KEEN };

    pub const SWITCHED: Self = Self { uses_switches: true, ..Self::UNSWITCHED };

    /// No shrine and no smithy: it sells food for its tools.
    pub const FARMING: Self = Self {
        shuns: &[Shrine, Mine, Smithy],
        favours: &[Farm, Lodge, Granary, Mill],
        boons: &[Boon::SlashAndBurn, Boon::FruitTrees, Boon::FlaxFields, Boon::Gleaners],
        exports: &[Good::Food],
        greed: 0.7,
        ..Self::KEEN
    };

    /// No workshops and no shrine: merchants earn the tools and cloth.
    pub const TRADE: Self = Self {
        shuns: &[Mine, Smithy, Weavery, Shrine],
        favours: &[TradingPost, Tavern],
        boons: &[Boon::FreePort, Boon::Strongbox, Boon::Peddlers],
        greed: 1.4,
        patron: God::Road,
        ..Self::KEEN
    };

    /// No trading post, so no standing orders: spells see it through.
    pub const DEVOTION: Self = Self {
        shuns: &[TradingPost],
        favours: &[Shrine],
        boons: &[Boon::Zealots, Boon::Truce, Boon::BurntOfferings, Boon::HardLessons],
        piety: 2.5,
        patron: God::Hearth,
        ..Self::KEEN
    };

    pub fn without(self, tool: Tool) -> Self {
        Self { forgoes: Some(tool), ..self }
    }

    pub(super) fn uses(&self, tool: Tool) -> bool {
        self.forgoes != Some(tool) && !self.shuns.iter().any(|&building| tool == Tool::Building(building))
    }
}

//! The idle rules. A village knows working ticks and winter ticks, and nothing of clocks or of the circuit.

mod amount;
mod commands;
mod conditions;
pub(crate) mod content;
mod discontent;
mod event;
mod fate;
mod founding;
mod ledger;
mod market;
mod miracles;
mod notables;
mod outcomes;
mod outlook;
mod planning;
mod preview;
pub(crate) mod random;
mod tales;
mod temple;
mod terms;
mod tick;
mod trials;
mod validate;
mod valley;
mod villager;
mod wires;
mod works;

#[cfg(test)]
pub(crate) mod tests;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

pub use amount::{Amount, Price};
pub use commands::{Command, Refusal};
pub(crate) use conditions::Conditions;
pub use conditions::{Source, Survey};
pub use content::{
    Bond, Boon, Building, Card, Dilemma, Gift, God, Good, Keepsake, Land, Neighbour, Omen, Perk, Post,
    Profession, Relic, Signal, Spell, Stat, Stratum, TICKS_A_YEAR, Trait, Treasure, Trial, Unlock, Upgrade,
    Want, Way,
};
pub use discontent::Grievance;
pub(crate) use discontent::{
    BEARABLE_TICKS, CALM, HOLDING_ON_TICKS, LONGEST_TRAIL, MOST_RISE, MOST_RISE_AFTER_WALKOUT, MOST_WASTE,
    MOURNING_TICKS, SHUNNED, Temper,
};
pub use event::{Deed, Event};
pub use fate::{Foretelling, Occasion};
pub(crate) use founding::Charter;
pub use ledger::Ledger;
pub(crate) use market::DISMISSAL_DISCONTENT;
pub use market::{Lot, Order};
pub use notables::Notable;
pub(crate) use notables::{Leaver, Line, Memory};
pub(crate) use outcomes::{EXPERT_SKILL, gain};
pub use outlook::{Flow, Outlook};
pub use planning::Chain;
pub use preview::{Change, Preview};
pub(crate) use tales::{Cast, Lore, Origin, Qualification};
pub use tales::{Hand, Mark, Telling};
pub use temple::Demand;
pub use trials::{TrialYear, Verdict};
pub(crate) use valley::MOST_PIPS;
pub use valley::{Ground, Layout, Plot, Plots, Siting, Valley};
pub(crate) use villager::EVEN_MOOD;
pub(crate) use villager::FIRST_NAMES;
pub use villager::{Deterrent, Feeling, Person, Villager, VillagerId};
pub(crate) use wires::MOST_NODES;
pub use wires::{Bursts, Node, Supply, SwitchRule, Vigil};
pub use works::{Project, Site};

use crate::table::sparse;

/// More than any village can house; a bound for imports and for the lab.
pub const MOST_VILLAGERS: u32 = 1000;

type Stores = EnumMap<Good, Amount>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Village {
    seed: u32,
    land: Land,
    /// How many harder ages in.
    age: u8,
    perks: Vec<Perk>,
    /// Multiplies housing, posts and stores. Only the lab's large villages have more than 1.
    sprawl: u32,
    working_ticks: u32,
    /// Half ticks of winter that are still to be eaten and rested through: each working tick earns one.
    winter_owed: u32,
    people: villager::People,
    #[serde(with = "sparse")]
    stores: Stores,
    #[serde(with = "sparse")]
    sites: EnumMap<Building, Site>,
    queue: Vec<Project>,
    amperage: u32,
    depth_centimetres: u32,
    can_dig: bool,
    temper: Temper,
    temple: temple::Temple,
    market: market::Market,
    fate: fate::Fate,
    #[serde(with = "sparse")]
    deeds: EnumMap<Deed, u32>,
    #[serde(default)]
    valley: Valley,
    #[serde(default)]
    wires: wires::Wires,
    /// For a village of the first release: the working tick at which it came into its valley.
    #[serde(default)]
    resettled_at: Option<u32>,
    #[serde(default)]
    notables: notables::Notables,
    #[serde(default)]
    tales: tales::Tales,
    #[serde(default)]
    trials: trials::Trials,
    #[serde(default)]
    relics: Vec<Relic>,
    #[serde(default)]
    vigil: Option<Vigil>,
}

impl Village {
    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn land(&self) -> Land {
        self.land
    }

    pub fn age(&self) -> u8 {
        self.age
    }

    pub fn has_perk(&self, perk: Perk) -> bool {
        self.perks.contains(&perk)
    }

    pub fn working_ticks(&self) -> u32 {
        self.working_ticks
    }

    /// The first year is 1.
    pub fn year(&self) -> u32 {
        self.working_ticks / TICKS_A_YEAR + 1
    }

    pub fn is_alive(&self) -> bool {
        self.population() > 0
    }

    pub fn stock(&self, good: Good) -> Amount {
        self.stores[good]
    }

    pub fn needs(&self, good: Good) -> bool {
        good.needed_from_year().is_some_and(|year| self.year() >= year)
    }

    pub fn depth_metres(&self) -> u32 {
        self.depth_centimetres / 100
    }

    /// Those that serve this village.
    pub fn relics(&self) -> &[Relic] {
        &self.relics
    }

    pub fn can_dig(&self) -> bool {
        self.can_dig
    }

    /// Whether it was founded before villages had valleys.
    pub(crate) fn is_resettled(&self) -> bool {
        self.resettled_at.is_some()
    }

    /// The working tick before which nobody leaves a resettled village, while that lies ahead.
    pub fn settling_in_until(&self) -> Option<u32> {
        self.resettled_at
            .map(|tick| tick.saturating_add(TICKS_A_YEAR))
            .filter(|&end| self.working_ticks < end)
    }

    pub fn deeds(&self, deed: Deed) -> u32 {
        self.deeds[deed]
    }

    pub(crate) fn is_unlocked(&self, unlock: Unlock) -> bool {
        match unlock {
            Unlock::Always => true,
            Unlock::After(building) => self.sites[building].level > 0,
            Unlock::Year(year) => self.year() >= year,
            Unlock::Perk(perk) => self.has_perk(perk),
            Unlock::Depth(metres) => self.depth_metres() >= metres,
        }
    }

    fn record(&mut self, deed: Deed, times: u32) {
        self.deeds[deed] = self.deeds[deed].saturating_add(times);
    }

    /// A gift or a find. Whatever does not fit spills as the command or the tick ends, and upsets nobody.
    pub(crate) fn receive(&mut self, good: Good, amount: Amount) {
        self.stores[good] += amount;
        if good == Good::Blessings {
            self.temple.earned += amount;
        }
    }
}

//! The whole game: one village, the circuit beneath it, the calendar that drives it and the legacy that outlives it.

mod achievements;
mod advice;
mod beacon;
mod blows;
mod calendar;
mod command;
mod forecast;
mod founding;
mod given_names;
mod goals;
mod last_night;
mod legacy;
mod lookahead;
mod nodes;
mod opening;
mod passage;
mod postmark;
mod rates;
mod remedies;
mod report;
mod sample;
mod schedule;
mod series;
mod settings;
mod skipping;
mod succession;
mod time;
mod timeline;
mod tips;
mod visits;

#[cfg(test)]
pub(crate) mod tests;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub(crate) use achievements::ACHIEVEMENT_BLESSINGS;
pub use achievements::Achievement;
pub use blows::Blow;
pub(crate) use calendar::LONGEST_WATCHED_GAP;
pub use calendar::{Pace, Season, WinterHours};
pub use command::{Command, LONGEST_NAME, Refusal};
pub use forecast::{Departure, Forecast};
pub use founding::Founding;
pub use given_names::GivenName;
pub use goals::Goal;
pub(crate) use last_night::CART;
pub use last_night::{Burden, Burial, Farewell, LastNight};
pub(crate) use legacy::{AGE_LEGACY, LARGEST_SHARE, QUICK_LEGACY, SHARE_A_YEAR};
pub use legacy::{Legacy, Life};
pub use nodes::{Errand, Find, Wish};
pub use opening::Step;
pub use postmark::Postmark;
pub use rates::{RATE_TICKS, RateChange};
pub use report::{OrderTally, Report};
pub use schedule::Completion;
pub use series::Series;
pub use settings::{Settings, Theme};
pub(crate) use succession::Kinship;
pub use time::{Moment, Offsets};
pub use timeline::{Shift, Timeline};
pub use tips::Tip;

use crate::circuit::{self, Access, Area, Circuit};
use crate::soundness::{Broken, require};
use crate::village::content::{ENLIGHTENMENT_DEPTH, SENTIENCE_DEPTH};
use crate::village::{self, Building, Charter, MOST_VILLAGERS, Village};
use calendar::Calendar;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    calendar: Calendar,
    /// Stands as ruins after its end, until the next is founded.
    village: Village,
    life: Life,
    opening: Option<Step>,
    legacy: Legacy,
    /// The last local day on which a quick village left a legacy.
    quick_legacy_day: Option<i32>,
    circuit: Circuit,
    report: Option<Report>,
    settings: Settings,
    #[serde(default)]
    wish: Option<Wish>,
    #[serde(default)]
    last_night: Option<LastNight>,
    #[serde(default)]
    is_ending_unseen: bool,
    #[serde(default)]
    kept_postmark: Option<Postmark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Village(village::Event),
    Circuit(circuit::Event),
    /// How many ticks ran, winter's included.
    Ticked(u32),
    Achieved(Achievement),
    OpeningEnded,
    Founded,
    /// The village died or was given up.
    Ended,
    BeaconLit,
    NodeFound(Find),
    NodeWon(village::Node),
}

/// Percent of the campaign's amperage that the village can draw on.
pub(crate) const USABLE_AMPERAGE: u32 = 125;

impl Game {
    /// A first village, at the first step of its opening.
    pub fn new(seed: u32, now: Moment, offsets: Offsets) -> Self {
        let village = Village::found(Charter::first(seed));
        Self {
            calendar: Calendar::new(now, offsets),
            life: Life::begin(&village, None, Pace::Real),
            village,
            opening: Some(Step::Gather),
            legacy: Legacy::default(),
            quick_legacy_day: None,
            circuit: Circuit::default(),
            report: None,
            settings: Settings::default(),
            wish: None,
            last_night: None,
            is_ending_unseen: false,
            kept_postmark: None,
        }
    }

    /// For tests and measurements: the same village with `population` people, and housing, posts and stores to match.
    #[must_use]
    pub fn with_population(mut self, population: u32) -> Self {
        self.village.resize(population.clamp(1, MOST_VILLAGERS));
        self
    }

    pub fn village(&self) -> &Village {
        &self.village
    }

    pub fn life(&self) -> &Life {
        &self.life
    }

    pub fn legacy(&self) -> &Legacy {
        &self.legacy
    }

    pub fn circuit(&self) -> &Circuit {
        &self.circuit
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// How far into the circuit the dig, or the setting that does without it, has opened, and on what day.
    pub fn access(&self) -> Access {
        let is_open =
            |&area: &Area| self.settings.open_areas || self.village.depth_metres() >= Self::depth_of(area);
        Access::new(
            [Area::Enlightenment, Area::Sentience].into_iter().find(is_open).unwrap_or(Area::Awakening),
        )
        .on(self.day())
        .paying_on(self.clock_behind_millis().map_or(self.day(), |_| self.calendar.day(self.latest())))
    }

    /// Metres that diggers must reach to open an area.
    pub fn depth_of(area: Area) -> u32 {
        match area {
            Area::Awakening => 0,
            Area::Sentience => SENTIENCE_DEPTH,
            Area::Enlightenment => ENLIGHTENMENT_DEPTH,
        }
    }

    /// The buildings that would lose a wire if the open map were retried.
    pub fn cut_by_retry(&self) -> Vec<Building> {
        let after = self.circuit.amperage().saturating_sub(self.circuit.retry_price());
        self.village.clone().set_amperage(usable(after))
    }

    /// Whether a state meets every invariant that the rules rely on, as it stands.
    pub fn validate(&self) -> bool {
        let mut admitted = self.clone();
        admitted.admit().is_ok() && admitted == *self
    }

    /// The gate of every load: refuses a broken state, and fits any other to today's tuning.
    pub(crate) fn admit(&mut self) -> Result<(), Broken> {
        self.calendar.admit()?;
        self.village.admit()?;
        require(self.circuit.validate(), "circuit")?;
        require(self.opening.is_none() || self.village.is_alive(), "opening")?;
        self.report.as_mut().map_or(Ok(()), Report::admit)?;
        self.life.fit();
        self.legacy.fit();
        self.fit_given_names();
        self.village.keep_nodes(self.node_limit());
        self.wish = self.wish.filter(|&wish| self.check_wish(wish).is_ok());
        self.settings = self.settings.fitted();
        Ok(())
    }

    /// Whether the player has yet to take a first step, so that replacing this game loses nothing.
    pub fn is_untouched(&self) -> bool {
        self.opening == Some(Step::Gather)
            && self.legacy == Legacy::default()
            && self.circuit == Circuit::default()
    }

    /// A hash of the village, the legacy and the circuit's progress: equal for equal play, whatever the clock read.
    pub fn digest(&self) -> String {
        let state = (&self.village, &self.life, self.opening, &self.legacy, self.circuit.digest_view());
        format!("{:08x}", crc32fast::hash(&serde_json::to_vec(&state).unwrap_or_default()))
    }
}

/// Summed once, since every command and tick asks for it.
static CAMPAIGN_AMPERAGE: LazyLock<u32> = LazyLock::new(Circuit::campaign_amperage);

fn usable(amperage: u32) -> u32 {
    amperage.min(*CAMPAIGN_AMPERAGE * USABLE_AMPERAGE / 100)
}

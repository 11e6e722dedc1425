//! When the player should look in. Each time is that of a working tick, and so is never in their night.

use super::{Forecast, Game, Moment, Pace, Timeline};
use crate::village::TICKS_A_YEAR;

/// Two waking hours.
const NOTICE_TICKS: u32 = 8;

impl Game {
    /// When the first trouble that can be mended begins, though not so soon that the game would nag.
    pub fn next_visit(&self, forecast: &Forecast) -> Moment {
        let after = |ticks| self.moment_of(self.village.working_ticks() + ticks);
        let onset = forecast.present_trouble().and_then(|trouble| forecast.onset(trouble));
        onset.unwrap_or_else(|| after(TICKS_A_YEAR / 2)).max(after(TICKS_A_YEAR / 4))
    }

    /// A little before the first departure, or before the timeline ends.
    /// `None` if that is already past, or if the village does not live by the wall clock.
    pub fn last_safe_visit(&self, timeline: &Timeline) -> Option<Moment> {
        let ticks = timeline.safe_ticks.saturating_sub(NOTICE_TICKS);
        let keeps_time = self.pace() == Pace::Real && !self.is_winter_called();
        (keeps_time && ticks > 0).then(|| self.moment_of(self.village.working_ticks() + ticks))
    }
}

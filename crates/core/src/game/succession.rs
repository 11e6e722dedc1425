//! What a game takes over from the one that it replaces: whatever belongs to the device and not the village.

use super::calendar::Holiday;
use super::{Command, Event, Game, Life, Moment, Offsets, Settings, WinterHours};

/// How an incoming game is related to the present one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kinship {
    /// It brings whichever of its settings and hours the player has never set here.
    Imported,
    /// A backup of a game that has been played here, whose later history is not the present one's.
    SetAside,
    /// A backup of the present game. What has passed since stays passed.
    Past,
    /// The present game, from before a clock that ran ahead. What that clock did is undone.
    BeforeWrongClock,
}

impl Game {
    /// Catches up to `now`, as the successor of `present`.
    pub(crate) fn succeed(
        &mut self,
        present: &Game,
        kinship: Kinship,
        now: Moment,
        offsets: &Offsets,
    ) -> Vec<Event> {
        let mut device = present.calendar.clone();
        device.pass_lived_time(now);
        let is_past = kinship == Kinship::Past;
        let latest = if is_past { now.max(present.latest()) } else { now };

        let mut events = Vec::new();
        let shares_history = is_past || kinship == Kinship::BeforeWrongClock;
        if let Some(holiday) = device.last_holiday.filter(|holiday| shares_history || holiday.to.is_none()) {
            self.keep_holiday(holiday, latest, &mut events);
        }
        events.extend(self.wake(latest, offsets));
        if is_past {
            self.keep_fall(present, &mut events);
        }
        self.advance(now, offsets);
        if kinship != Kinship::BeforeWrongClock {
            self.calendar.behind_millis = self.calendar.behind_millis.max(device.behind_millis);
        }
        // After the replay, so that other hours change nothing that has already happened.
        self.keep_preferences(present, kinship);
        events
    }

    /// Whether this is the village of `earlier`, or one that came after it.
    pub(crate) fn descends_from(&self, earlier: &Game) -> bool {
        self.page_of(earlier).is_some()
    }

    fn page_of(&self, earlier: &Game) -> Option<&Life> {
        self.legacy.chronicle.iter().chain([&self.life]).find(|life| life.seed == earlier.life.seed)
    }

    /// Replays up to each end of the holiday, and calls or ends winter there.
    fn keep_holiday(&mut self, holiday: Holiday, latest: Moment, events: &mut Vec<Event>) {
        // Its dates do not show that it was lived already, if the clock has been set back since.
        let is_lived = self.calendar.last_holiday == Some(holiday);
        if is_lived || holiday.to.is_some_and(|end| end < self.at()) {
            return;
        }
        for (moment, is_called) in [(Some(holiday.from), true), (holiday.to, false)] {
            let Some(moment) = moment else { continue };
            let offsets = self.calendar.offsets.clone();
            events.extend(self.wake(moment.min(latest).max(self.at()), &offsets));
            // Refused if it is so already, and for a village that has no winter to call.
            _ = self.execute(&Command::CallWinter(is_called));
        }
    }

    /// A replay can miss a fall: a quick village waits while it is away, and so does one in its opening.
    fn keep_fall(&mut self, present: &Game, events: &mut Vec<Event>) {
        let cause = present.page_of(self).and_then(Life::cause);
        if cause.is_some() && self.village.is_alive() {
            self.village.abandon();
            self.close_life(self.at(), cause, events);
        }
    }

    fn keep_preferences(&mut self, present: &Game, kinship: Kinship) {
        let is_import = kinship == Kinship::Imported;
        if !is_import || present.settings != Settings::default() {
            let open_areas = present.settings.open_areas || (is_import && self.settings.open_areas);
            self.settings = Settings { open_areas, ..present.settings };
        }
        let has_other_hours = self.calendar.winter != present.calendar.winter;
        if has_other_hours && (!is_import || present.calendar.winter != WinterHours::default()) {
            _ = self.execute(&Command::SetWinter(present.calendar.winter));
        }
    }
}

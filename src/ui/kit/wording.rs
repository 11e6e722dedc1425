//! Times and rates, put the same way on every screen.

use emberwire_core::game::{Game, Moment, Pace};
use emberwire_core::phrases::{self, Named, Number, Phrase};
use emberwire_core::village::Good;

use crate::browser::locale;
use crate::words::{say, t};

const TICKS_AN_HOUR: i64 = 4;

/// "21:15" or "Tue 09:15".
pub fn clock(game: &Game, moment: Moment) -> String {
    locale::time_near(moment, game.at())
}

/// "5 h 45 min".
pub fn wait(game: &Game, moment: Moment) -> String {
    say(phrases::duration(moment.millis_since(game.at())))
}

/// How a coming moment is best told. A sentence that cannot take [`when`] whole chooses its words by this.
#[derive(Clone, Copy, PartialEq)]
pub enum TimeStyle {
    /// A called winter has no known end, so the wait counts from there.
    AfterWinter,
    /// The wall clock would mislead.
    Wait,
    Today,
    AnotherDay,
}

impl TimeStyle {
    pub fn of(game: &Game, moment: Moment) -> Self {
        if game.is_winter_called() {
            Self::AfterWinter
        } else if game.pace() == Pace::Quick {
            Self::Wait
        } else if locale::is_same_day(moment, game.at()) {
            Self::Today
        } else {
            Self::AnotherDay
        }
    }
}

/// "at 21:15", "on Tue 09:15" or "in 45 s".
pub fn when(game: &Game, moment: Moment) -> String {
    match TimeStyle::of(game, moment) {
        TimeStyle::AfterWinter => t!(ui.time.after_winter, wait = wait(game, moment)),
        TimeStyle::Wait => t!(ui.time.after_wait, wait = wait(game, moment)),
        TimeStyle::Today => t!(ui.time.today, time = clock(game, moment)),
        TimeStyle::AnotherDay => t!(ui.time.another_day, time = clock(game, moment)),
    }
}

/// As [`when`], for a working tick.
pub fn due(game: &Game, working_tick: u32) -> String {
    when(game, game.moment_of(working_tick))
}

/// "+36/h", from hundredths a tick.
pub fn rate(game: &Game, hundredths: i64) -> String {
    match game.pace() {
        Pace::Quick => t!(ui.rate.each_tick, amount = Number::hundredths(hundredths)),
        _ => t!(ui.rate.each_hour, amount = Number::hundredths(hundredths * TICKS_AN_HOUR)),
    }
}

/// "+60 food/h", from hundredths a tick.
pub fn rate_of(game: &Game, good: Good, hundredths: i64) -> String {
    let good = good.noun();
    match game.pace() {
        Pace::Quick => t!(ui.rate.good_each_tick, amount = Number::hundredths(hundredths), good),
        _ => t!(ui.rate.good_each_hour, amount = Number::hundredths(hundredths * TICKS_AN_HOUR), good),
    }
}

/// "1,840 A".
pub fn amperes(amperage: u32) -> String {
    t!(ui.kit.amperes, amperage)
}

/// "36%".
pub fn percent(percent: u32) -> String {
    t!(ui.kit.percent, percent)
}

/// An account from the core, as the rows of [`super::Facts`].
pub fn rows(account: Vec<(Phrase, Phrase)>) -> Vec<(String, String)> {
    account.into_iter().map(|(name, value)| (say(name), say(value))).collect()
}

//! Numbers, amounts and lengths of time.

use super::{Number, Phrase, t};
use crate::village::{Good, Price, TICKS_A_YEAR};

pub fn number(value: impl Into<Number>) -> Phrase {
    value.into().into()
}

impl From<Number> for Phrase {
    fn from(value: Number) -> Self {
        t!(number.plain, value)
    }
}

/// "+5", "−5", "0".
pub fn signed(value: impl Into<Number>) -> Phrase {
    t!(number.signed, value)
}

/// As few decimals as still tell small amounts apart: "0.04", "2.5", "36".
pub fn decimal(hundredths: u32) -> Phrase {
    number(Number::hundredths(hundredths.into()))
}

pub fn signed_decimal(hundredths: i64) -> Phrase {
    signed(Number::hundredths(hundredths))
}

pub fn percent(value: impl Into<Number>) -> Phrase {
    t!(number.percent, value)
}

/// "1 tool", "3 tools", "3 wood".
pub fn quantity(good: Good, units: u32) -> Phrase {
    t!(good.quantity, of = good, units)
}

/// "30 wood and 10 stone".
pub fn price(price: Price) -> Phrase {
    Phrase::and(price.parts().map(|(good, units)| quantity(good, units)))
}

/// "5 h 45 min", to the two largest units.
pub fn duration(millis: i64) -> Phrase {
    let all = millis.max(0) / 1000;
    let (days, hours, minutes, seconds) = (all / 86_400, all / 3600 % 24, all / 60 % 60, all % 60);
    match all {
        ..60 => t!(duration.seconds, seconds),
        60..600 if seconds > 0 => t!(duration.minutes_and_seconds, minutes, seconds),
        60..3600 => t!(duration.minutes, minutes),
        3600..86_400 if minutes > 0 => t!(duration.hours_and_minutes, hours, minutes),
        3600..86_400 => t!(duration.hours, hours),
        _ if hours > 0 => t!(duration.days_and_hours, days, hours),
        _ => t!(duration.days, days),
    }
}

/// "6.5 years".
pub fn years(working_ticks: u32) -> Phrase {
    let tenths = i64::from(working_ticks) * 10 / i64::from(TICKS_A_YEAR);
    t!(duration.years, years = Number::tenths(tenths))
}

/// A building's level. There is nothing to say of one that no building reaches.
pub fn roman(level: u8) -> Phrase {
    match level {
        1 => t!(level.first),
        2 => t!(level.second),
        3 => t!(level.third),
        4 => t!(level.fourth),
        5 => t!(level.fifth),
        _ => Phrase::default(),
    }
}

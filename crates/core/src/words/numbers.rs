//! Numbers and lists in sentences.

use crate::phrases::english::fixed_english;
use crate::phrases::{self, english};
use crate::village::{Good, Price};

/// With a comma between thousands.
pub fn number(value: u32) -> String {
    english(&phrases::number(value))
}

/// As few decimals as still tell small amounts apart: "0.04", "2.5", "36".
pub fn decimal(hundredths: u32) -> String {
    english(&phrases::decimal(hundredths))
}

pub fn signed_decimal(hundredths: i64) -> String {
    english(&phrases::signed_decimal(hundredths))
}

pub fn signed(whole: impl Into<i64>) -> String {
    english(&phrases::signed(whole.into()))
}

/// "1 bed", "3 beds".
pub fn count(count: u32, thing: &str) -> String {
    match (count, thing) {
        (1, _) => format!("1 {thing}"),
        (_, "person") => format!("{} people", number(count)),
        _ => format!("{} {thing}s", number(count)),
    }
}

/// "1 tool", "3 tools", "3 wood".
pub fn quantity(good: Good, units: u32) -> String {
    english(&phrases::quantity(good, units))
}

/// "a, b and c".
pub fn list(items: &[String]) -> String {
    english::and(items)
}

pub fn capital(text: &str) -> String {
    english::capital(text)
}

/// "5 h 45 min", to the two largest units.
pub fn duration(millis: i64) -> String {
    english(&phrases::duration(millis))
}

/// "6.5 years".
pub fn years(working_ticks: u32) -> String {
    english(&phrases::years(working_ticks))
}

pub fn roman(level: u8) -> &'static str {
    fixed_english(&phrases::roman(level))
}

/// "30 wood and 10 stone".
pub fn price(price: Price) -> String {
    english(&phrases::price(price))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(
            [0, 4, 50, 100, 249, 994, 995, 3649, 123_456_700].map(decimal),
            ["0", "0.04", "0.5", "1", "2.5", "9.9", "10", "36", "1,234,567"]
        );
        assert_eq!([-250, 0, 900].map(signed_decimal), ["−2.5", "0", "+9"]);
        assert_eq!(
            [45, 90, 900, 20_700, 90_000].map(|seconds| duration(seconds * 1000)),
            ["45 s", "1 min 30 s", "15 min", "5 h 45 min", "1 day 1 h"]
        );
        assert_eq!([0, 64, 416].map(years), ["0 years", "1 year", "6.5 years"]);
    }
}

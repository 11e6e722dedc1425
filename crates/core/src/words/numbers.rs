//! Numbers and lists in sentences.

use super::Named;
use crate::village::{Good, Price, TICKS_A_YEAR};

/// With a comma between thousands.
pub fn number(value: u32) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", number(value / 1000), value % 1000) }
}

/// As few decimals as still tell small amounts apart: "0.04", "2.5", "36".
pub fn decimal(hundredths: u32) -> String {
    match hundredths {
        1..100 if !hundredths.is_multiple_of(10) => format!("0.{hundredths:02}"),
        ..995 if !((hundredths + 5) / 10).is_multiple_of(10) => {
            format!("{}.{}", (hundredths + 5) / 100, (hundredths + 5) / 10 % 10)
        }
        _ => number(hundredths.saturating_add(50) / 100),
    }
}

pub fn signed_decimal(hundredths: i64) -> String {
    let sign = ["−", "", "+"][(hundredths.signum() + 1) as usize];
    [sign, &decimal(hundredths.unsigned_abs().try_into().unwrap_or(u32::MAX))].concat()
}

pub fn signed(whole: impl Into<i64>) -> String {
    signed_decimal(whole.into().saturating_mul(100))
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
    let noun = good.noun();
    format!("{} {}", number(units), if units == 1 { noun.trim_end_matches('s') } else { &noun })
}

/// "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "5 h 45 min", to the two largest units.
pub fn duration(millis: i64) -> String {
    let seconds = millis.max(0) / 1000;
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    let pair = |large: String, small: i64, unit: &str| {
        if small == 0 { large } else { format!("{large} {small} {unit}") }
    };
    match seconds {
        ..60 => format!("{seconds} s"),
        60..600 => pair(format!("{minutes} min"), seconds % 60, "s"),
        600..3600 => format!("{minutes} min"),
        3600..86_400 => pair(format!("{hours} h"), minutes % 60, "min"),
        _ => pair(count(days as u32, "day"), hours % 24, "h"),
    }
}

/// "6.5 years".
pub fn years(working_ticks: u32) -> String {
    match (u64::from(working_ticks) * 10 / u64::from(TICKS_A_YEAR)) as u32 {
        tenths if tenths.is_multiple_of(10) => count(tenths / 10, "year"),
        tenths => format!("{}.{} years", tenths / 10, tenths % 10),
    }
}

pub fn roman(level: u8) -> &'static str {
    ["", "I", "II", "III", "IV", "V"].get(usize::from(level)).unwrap_or(&"")
}

/// "30 wood and 10 stone".
pub fn price(price: Price) -> String {
    list(&price.parts().map(|(good, units)| quantity(good, units)).collect::<Vec<_>>())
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

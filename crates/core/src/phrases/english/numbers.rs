//! Numbers as English writes them.

use crate::phrases::Number;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Signed,
    TwoDigits,
    Ungrouped,
}

pub fn write(Number { hundredths }: Number, style: Style) -> String {
    let sign = match hundredths {
        ..=-1 => "−",
        1.. if style == Style::Signed => "+",
        _ => "",
    };
    let (whole, fraction) = (hundredths.unsigned_abs() / 100, hundredths.unsigned_abs() % 100);
    let whole = match style {
        Style::Plain | Style::Signed => grouped(whole),
        Style::TwoDigits => format!("{whole:02}"),
        Style::Ungrouped => whole.to_string(),
    };
    match fraction {
        0 => format!("{sign}{whole}"),
        _ if fraction.is_multiple_of(10) => format!("{sign}{whole}.{}", fraction / 10),
        _ => format!("{sign}{whole}.{fraction:02}"),
    }
}

fn grouped(whole: u64) -> String {
    if whole < 1000 { whole.to_string() } else { format!("{},{:03}", grouped(whole / 1000), whole % 1000) }
}

/// The selector of a plural's case for this number alone: `=0`.
pub fn exact_case(number: Number) -> String {
    format!("={}", write(number, Style::Ungrouped).replace('−', "-"))
}

pub fn plural_case(number: Number) -> &'static str {
    if number.hundredths.unsigned_abs() == 100 { "one" } else { "other" }
}

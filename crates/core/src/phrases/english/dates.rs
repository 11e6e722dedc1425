//! Dates as English writes them. A day beyond the calendar's 262,000 years has no date.

use chrono::{Datelike, NaiveDate};

use crate::phrases::DateStyle;

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub fn write(day: i32, style: DateStyle) -> String {
    let Some(date) = NaiveDate::from_epoch_days(day) else { return String::new() };
    match style {
        DateStyle::Full => format!("{} {} {}", date.day(), month(day), date.year()),
        DateStyle::Month => month(day).into(),
        DateStyle::DayOfMonth => date.day().to_string(),
        DateStyle::Weekday => weekday(day).into(),
    }
}

pub fn weekday(day: i32) -> &'static str {
    WEEKDAYS[crate::circuit::weekday(day)]
}

pub fn month(day: i32) -> &'static str {
    NaiveDate::from_epoch_days(day).map_or("", |date| MONTHS[date.month0() as usize])
}

pub fn day_of_month(day: i32) -> u32 {
    NaiveDate::from_epoch_days(day).map_or(0, |date| date.day())
}

//! Times, dates and numbers as the player's device writes them.

use std::cell::RefCell;

use emberwire_core::game::Moment;
use js_sys::{Array, Function, Intl, JSON, Reflect};
use wasm_bindgen::prelude::*;

use super::clock::to_date;

/// `21:15`, or `9:15 PM`.
pub fn time(moment: Moment) -> String {
    when(moment, r#"{"timeStyle":"short"}"#)
}

/// A reading of the wall clock on no day in particular, from minutes after midnight.
pub fn time_of_day(minute: u16) -> String {
    when(Moment::from_millis(i64::from(minute) * 60_000), r#"{"timeStyle":"short","timeZone":"UTC"}"#)
}

/// `Tue 21:15`.
pub fn weekday_time(moment: Moment) -> String {
    format!("{} {}", when(moment, r#"{"weekday":"short"}"#), time(moment))
}

/// `11 Jan 2027`.
pub fn date(moment: Moment) -> String {
    when(moment, r#"{"dateStyle":"medium"}"#)
}

/// `11 Jan 2027, 21:15`.
pub fn date_time(moment: Moment) -> String {
    when(moment, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// `M`, for a day of the calendar counted from 1970.
pub fn weekday_initial(day: i32) -> String {
    when(start_in_utc(day), r#"{"weekday":"narrow","timeZone":"UTC"}"#)
}

pub fn is_first_of_month(day: i32) -> bool {
    to_date(start_in_utc(day)).get_utc_date() == 1
}

fn start_in_utc(day: i32) -> Moment {
    Moment::from_millis(i64::from(day) * 86_400_000)
}

/// The time alone on the day of `now`, with its weekday within six days, and with its date beyond.
pub fn time_near(moment: Moment, now: Moment) -> String {
    const SIX_DAYS_MILLIS: i64 = 6 * 86_400_000;
    if is_same_day(moment, now) {
        time(moment)
    } else if moment.millis_since(now).abs() < SIX_DAYS_MILLIS {
        weekday_time(moment)
    } else {
        date_time(moment)
    }
}

pub fn is_same_day(one: Moment, other: Moment) -> bool {
    to_date(one).to_date_string() == to_date(other).to_date_string()
}

/// `1,840`. It takes any integer up to 32 bits, or a float, which keeps one decimal at most.
pub fn number(value: impl Into<f64>) -> String {
    thread_local! {
        static FORMAT: Function =
            Intl::NumberFormat::new(&Array::new(), &options(r#"{"maximumFractionDigits":1}"#)).format();
    }
    apply(&FORMAT.with(Function::clone), &JsValue::from_f64(value.into()))
}

/// The zone's offset, and the language of dates.
type Setting = (f64, String);

fn when(moment: Moment, options_json: &'static str) -> String {
    // A formatter is slow to make, and stays in the zone and the language that it was made in.
    thread_local!(static FORMATS: RefCell<Vec<(&'static str, Setting, Function)>> = RefCell::default());
    let locales = Reflect::get(&js_sys::global(), &"emberwireDateLocales".into());
    let locales: Array = locales.ok().and_then(|locales| locales.dyn_into().ok()).unwrap_or_default();
    let setting = (js_sys::Date::new_0().get_timezone_offset(), String::from(locales.join(",")));
    let format = FORMATS.with_borrow_mut(|formats| {
        formats.retain(|(_, made_in, _)| *made_in == setting);
        if let Some((.., format)) = formats.iter().find(|(made_for, ..)| *made_for == options_json) {
            return format.clone();
        }
        let format = Intl::DateTimeFormat::new(&locales, &options(options_json)).format();
        formats.push((options_json, setting, format.clone()));
        format
    });
    apply(&format, &to_date(moment))
}

/// A time beyond the calendar's range comes out empty.
fn apply(format: &Function, value: &JsValue) -> String {
    format.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

fn options(json: &str) -> js_sys::Object {
    JSON::parse(json).expect("options are written as JSON").unchecked_into()
}

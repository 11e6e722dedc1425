//! Daily, endless and shared boards, and the editor.

use std::fmt::{self, Display};

use super::{cell, clock};
use crate::circuit::{
    Assessment, AttemptView, CodeError, DailyResult, FUSES, Flaw, Grade, Origin, Part, weekday,
};

pub const EDITOR_HELP: &str = "Drag across the board to draw the wire that wins it, then move that wire to the cache. \
    Tap a cell and then a tile to change it, or a node in the cache to remove it. \
    Add walls until only one way is left.";
pub const EDITOR_KEYS: &str = "Keys: arrows move the cursor, Shift and an arrow draw wire, Enter turns a tile, S reshapes it, \
    C moves it to the cache, Delete erases it and Z undoes.";

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/// From March, so that the leap day comes last.
const MONTHS: [&str; 12] =
    ["Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec", "Jan", "Feb"];

pub fn grade(grade: Grade) -> &'static str {
    ["Gentle", "Steady", "Tricky", "Fierce"][grade as usize]
}

pub fn grade_about(grade: Grade) -> &'static str {
    [
        "A small board and one idea.",
        "A few more nodes, and a wrong turn or two.",
        "Two ideas at once, and perhaps a spare node.",
        "The largest boards, often with a spare node.",
    ][grade as usize]
}

/// Short enough for a button of the editor.
pub fn part(part: Part) -> &'static str {
    [
        "Erase", "Wall", "Wire", "Entrance", "Exit", "Bonus", "Hazard", "Bridge", "Diode", "Gate", "Lock",
        "Delay",
    ][part as usize]
}

pub fn weekday_name(day: i32) -> &'static str {
    WEEKDAYS[weekday(day)]
}

/// "25 Dec 2026".
pub fn date(day: i32) -> String {
    let (year, month, day) = civil(day);
    format!("{day} {} {year}", MONTHS[month])
}

pub fn month(day: i32) -> &'static str {
    MONTHS[civil(day).1]
}

pub fn day_of_month(day: i32) -> u32 {
    civil(day).2
}

/// The year, index in [`MONTHS`] and day of the month, by Howard Hinnant's `civil_from_days`.
fn civil(day: i32) -> (i64, usize, u32) {
    let days = i64::from(day) + 719_468;
    let (era, of_era) = (days.div_euclid(146_097), days.rem_euclid(146_097) as u32);
    let year = (of_era - of_era / 1_460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - (365 * year + year / 4 - year / 100);
    let month = (5 * of_year + 2) / 153;
    (
        era * 400 + i64::from(year + u32::from(month >= 10)),
        month as usize,
        of_year - (153 * month + 2) / 5 + 1,
    )
}

/// The name of any open board. It may be a stranger's words: show it as text.
pub fn board_name(attempt: &AttemptView) -> String {
    match attempt.origin {
        Origin::Daily(day) => date(day),
        Origin::Endless(level) => format!("{} board", grade(level)),
        _ => board_title(&attempt.title).into(),
    }
}

pub fn board_title(title: &str) -> &str {
    if title.is_empty() { "Untitled board" } else { title }
}

/// What stands above the name.
pub fn board_place(attempt: &AttemptView) -> String {
    match attempt.origin {
        Origin::Campaign(_) => format!("{} · {}", super::area(attempt.area), attempt.number),
        Origin::Daily(day) => format!("Daily · {}", grade(Grade::on(day))),
        Origin::Endless(_) => "Endless".into(),
        Origin::Shared(_) => "Shared".into(),
        Origin::Draft => "Play-test".into(),
    }
}

pub fn payments_left(left: u32) -> String {
    match left {
        0 => "No more boards pay today. Retries are free.".into(),
        1 => "One more board pays amperage today.".into(),
        _ => format!("The next {left} boards won today pay amperage."),
    }
}

/// How a daily board went. It tells nothing of where a node goes.
pub fn daily_summary(result: &DailyResult) -> String {
    let marks = |(had, all): (u8, u8), full: &str, hollow: &str| {
        full.repeat(had.into()) + &hollow.repeat(all.saturating_sub(had).into())
    };
    let mut text = result.millis.map_or("untimed".into(), clock);
    if result.bonuses.1 > 0 {
        text += &format!(" · bonuses {}", marks(result.bonuses, "★", "☆"));
    }
    text += &format!(" · fuses {}", marks((result.fuses, FUSES), "●", "○"));
    for (count, one, many) in [(result.hints, "hint", "hints"), (result.retries, "retry", "retries")] {
        if count > 0 {
            text += &format!(" · {count} {}", if count == 1 { one } else { many });
        }
    }
    text
}

/// To paste into a chat.
pub fn daily_result(result: &DailyResult) -> String {
    let (day, summary) = (result.day, daily_summary(result));
    let mut text = format!("Emberwire daily, {} ({})\n⚡ {summary}", date(day), grade(Grade::on(day)));
    if result.streak > 1 {
        text += &format!("\n🔥 {} days in a row", result.streak);
    }
    text
}

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::NoEntrance => "The board needs an entrance.".into(),
        Flaw::NoExit => "The board needs an exit.".into(),
        Flaw::EmptyCache => "Put at least one node in the cache.".into(),
        Flaw::BlowsAtOnce(at) => format!("A fuse would blow at {} before any move.", cell(at)),
        Flaw::WonAtOnce => "The exit has power already. Move some wire to the cache.".into(),
    }
}

pub fn assessment(assessment: Assessment) -> String {
    match assessment {
        Assessment::Incomplete(fault) => flaw(fault),
        Assessment::Unwinnable => "It cannot be won.".into(),
        Assessment::ExitOnly => "It can be won, but not with every bonus lit.".into(),
        Assessment::DetourOnly => "It can be won, but only with spare nodes as stepping stones.".into(),
        Assessment::Ways(1) => "It can be won in exactly one way.".into(),
        Assessment::Ways(ways) => format!("It can be won in {ways} ways."),
        Assessment::AtLeast(1) => "It can be won in at least one way.".into(),
        Assessment::AtLeast(ways) => format!("It can be won in at least {ways} ways."),
        Assessment::Unknown => "Unknown: this board is too tangled to tell.".into(),
    }
}

pub fn code_error(error: CodeError) -> &'static str {
    match error {
        CodeError::Missing => "There is no board in that link or text.",
        CodeError::Damaged => "This board’s link is cut short or damaged. Ask for it to be sent again.",
        CodeError::Oversized => "This link is too large to be an Emberwire board.",
        CodeError::Newer => {
            "This board was made with a newer Emberwire. Update the game, then open it again."
        }
    }
}

impl Display for CodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(code_error(*self))
    }
}

impl std::error::Error for CodeError {}

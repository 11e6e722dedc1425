//! Daily, endless and shared boards, and the editor.

use super::{area, cell, clock, map_name};
use crate::circuit::{Assessment, AttemptView, CodeError, DailyResult, FUSES, Flaw, Grade, Origin, Part};
use crate::phrases::{DateStyle, Phrase, number, t};

pub fn editor_help() -> Phrase {
    t!(circuit.editor.help)
}

pub fn editor_keys() -> Phrase {
    t!(circuit.editor.keys)
}

pub fn grade(grade: Grade) -> Phrase {
    t!(circuit.grade.name, of = grade)
}

pub fn grade_about(grade: Grade) -> Phrase {
    t!(circuit.grade.about, of = grade)
}

/// Short enough for a button of the editor.
pub fn part(part: Part) -> Phrase {
    t!(circuit.part.name, of = part)
}

pub fn weekday_name(day: i32) -> Phrase {
    Phrase::date(day, DateStyle::Weekday)
}

/// "25 Dec 2026".
pub fn date(day: i32) -> Phrase {
    Phrase::date(day, DateStyle::Full)
}

pub fn month(day: i32) -> Phrase {
    Phrase::date(day, DateStyle::Month)
}

pub fn day_of_month(day: i32) -> Phrase {
    Phrase::date(day, DateStyle::DayOfMonth)
}

/// The name of any open board. It may be a stranger's words: show it as text.
pub fn board_name(attempt: &AttemptView) -> Phrase {
    match attempt.origin {
        Origin::Campaign(_) => map_name(attempt.id),
        Origin::Daily(day) => date(day),
        Origin::Endless(level) => t!(circuit.board.graded, grade = grade(level)),
        Origin::Shared(_) | Origin::Draft => board_title(&attempt.title),
    }
}

pub fn board_title(title: &str) -> Phrase {
    if title.is_empty() { t!(circuit.board.untitled) } else { title.into() }
}

/// What stands above the name.
pub fn board_place(attempt: &AttemptView) -> Phrase {
    match attempt.origin {
        Origin::Campaign(_) => Phrase::dotted([area(attempt.area), number(attempt.number)]),
        Origin::Daily(day) => Phrase::dotted([t!(circuit.board.daily), grade(Grade::on(day))]),
        Origin::Endless(_) => t!(circuit.board.endless),
        Origin::Shared(_) => t!(circuit.board.shared),
        Origin::Draft => t!(circuit.board.draft),
    }
}

pub fn payments_left(left: u32) -> Phrase {
    t!(circuit.payments_left, left)
}

/// How a daily board went. It tells nothing of where a node goes.
pub fn daily_summary(result: &DailyResult) -> Phrase {
    let marks = |had: u8, all: u8, full: &str, hollow: &str| {
        full.repeat(had.into()) + &hollow.repeat(all.saturating_sub(had).into())
    };
    let (lit, bonuses) = result.bonuses;
    Phrase::dotted([
        Some(result.millis.map_or_else(|| t!(circuit.daily.untimed), clock)),
        (bonuses > 0).then(|| t!(circuit.daily.bonuses, marks = marks(lit, bonuses, "★", "☆"))),
        Some(t!(circuit.daily.fuses, marks = marks(result.fuses, FUSES, "●", "○"))),
        (result.hints > 0).then(|| t!(circuit.daily.hints, hints = result.hints)),
        (result.retries > 0).then(|| t!(circuit.daily.retries, retries = result.retries)),
    ])
}

/// To paste into a chat.
pub fn daily_result(result: &DailyResult) -> Phrase {
    Phrase::lines([
        Some(t!(circuit.daily.heading, date = date(result.day), grade = grade(Grade::on(result.day)))),
        Some(t!(circuit.daily.summary, summary = daily_summary(result))),
        (result.streak > 1).then(|| t!(circuit.daily.streak, days = result.streak)),
    ])
}

pub fn flaw(flaw: Flaw) -> Phrase {
    match flaw {
        Flaw::NoEntrance => t!(circuit.flaw.no_entrance),
        Flaw::NoExit => t!(circuit.flaw.no_exit),
        Flaw::EmptyCache => t!(circuit.flaw.empty_cache),
        Flaw::WonAtOnce => t!(circuit.flaw.won_at_once),
        Flaw::BlowsAtOnce(at) => t!(circuit.flaw.blows_at_once, cell = cell(at)),
    }
}

pub fn assessment(assessment: Assessment) -> Phrase {
    match assessment {
        Assessment::Incomplete(fault) => flaw(fault),
        Assessment::Ways(ways) => t!(circuit.assessment.ways, ways),
        Assessment::AtLeast(ways) => t!(circuit.assessment.at_least, ways),
        Assessment::Unwinnable => t!(circuit.assessment.unwinnable),
        Assessment::ExitOnly => t!(circuit.assessment.exit_only),
        Assessment::DetourOnly => t!(circuit.assessment.detour_only),
        Assessment::Unknown => t!(circuit.assessment.unknown),
    }
}

pub fn code_error(error: CodeError) -> Phrase {
    t!(circuit.code_error.text, of = error)
}

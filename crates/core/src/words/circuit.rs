//! What players read below ground.

use std::fmt::{self, Display};

use crate::circuit::{
    Area, Assessment, AttemptView, Award, Cell, CellView, CodeError, DailyResult, Event, Failure, Flaw,
    Grade, Hint, Idea, Part, Refusal, Tile,
};
use crate::phrases::english::{english_literal, fixed_english};
use crate::phrases::{circuit as phrases, english};

/// Shown while the status is `Stuck`.
pub const STUCK: &str = english_literal!("circuit.stuck");
pub const EDITOR_HELP: &str = english_literal!("circuit.editor.help");
pub const EDITOR_KEYS: &str = english_literal!("circuit.editor.keys");
pub const LESSON_PLACE: &str = english_literal!("circuit.lesson.place");
pub const LESSON_PICK: &str = english_literal!("circuit.lesson.pick");
pub const LESSON_ASTRAY: &str = english_literal!("circuit.lesson.astray");
pub const KEYS: &str = english_literal!("circuit.keys");

pub fn area(area: Area) -> &'static str {
    fixed_english(&phrases::area(area))
}

pub fn refusal(refusal: &Refusal) -> String {
    english(&phrases::refusal(refusal))
}

pub fn failure(failure: Failure) -> &'static str {
    fixed_english(&phrases::failure(failure))
}

/// A line for the events that deserve one, to show or to read aloud.
pub fn event(event: &Event) -> Option<String> {
    phrases::event(event).as_ref().map(english)
}

pub fn hint(hint: Hint) -> String {
    english(&phrases::hint(hint))
}

/// The label and signed amount of each part of an award that is not zero.
pub fn award_lines(award: Award) -> Vec<(&'static str, String)> {
    let lines = phrases::award_lines(award);
    lines.iter().map(|(label, amount)| (fixed_english(label), english(amount))).collect()
}

pub fn retry_question(price: u32) -> String {
    english(&phrases::retry_question(price))
}

pub fn cell(cell: Cell) -> String {
    english(&phrases::cell(cell))
}

pub fn grade(grade: Grade) -> &'static str {
    fixed_english(&phrases::grade(grade))
}

pub fn grade_about(grade: Grade) -> &'static str {
    fixed_english(&phrases::grade_about(grade))
}

/// Short enough for a button of the editor.
pub fn part(part: Part) -> &'static str {
    fixed_english(&phrases::part(part))
}

pub fn weekday_name(day: i32) -> &'static str {
    english::weekday(day)
}

/// "25 Dec 2026".
pub fn date(day: i32) -> String {
    english(&phrases::date(day))
}

pub fn month(day: i32) -> &'static str {
    english::month(day)
}

pub fn day_of_month(day: i32) -> u32 {
    english::day_of_month(day)
}

/// The name of any open board. It may be a stranger's words: show it as text.
pub fn board_name(attempt: &AttemptView) -> String {
    english(&phrases::board_name(attempt))
}

pub fn board_title(title: &str) -> &str {
    if title.is_empty() { english_literal!("circuit.board.untitled") } else { title }
}

/// What stands above the name.
pub fn board_place(attempt: &AttemptView) -> String {
    english(&phrases::board_place(attempt))
}

pub fn payments_left(left: u32) -> String {
    english(&phrases::payments_left(left))
}

/// How a daily board went. It tells nothing of where a node goes.
pub fn daily_summary(result: &DailyResult) -> String {
    english(&phrases::daily_summary(result))
}

/// To paste into a chat.
pub fn daily_result(result: &DailyResult) -> String {
    english(&phrases::daily_result(result))
}

pub fn flaw(flaw: Flaw) -> String {
    english(&phrases::flaw(flaw))
}

pub fn assessment(assessment: Assessment) -> String {
    english(&phrases::assessment(assessment))
}

pub fn code_error(error: CodeError) -> &'static str {
    fixed_english(&phrases::code_error(error))
}

/// "1:07".
pub fn clock(millis: u32) -> String {
    english(&phrases::clock(millis))
}

/// What a win would pay, for the opening card.
pub fn stakes(attempt: &AttemptView) -> String {
    english(&phrases::stakes(attempt))
}

/// A hint, and what the next would tell.
pub fn hint_so_far(told: Hint, stage: u8) -> String {
    english(&phrases::hint_so_far(told, stage))
}

/// Why the map is not won yet, where the board does not make that plain.
pub fn standing(attempt: &AttemptView) -> &'static str {
    fixed_english(&phrases::standing(attempt))
}

/// All that a cell shows, for a screen reader.
pub fn cell_label(view: &CellView, with_steps: bool) -> String {
    english(&phrases::cell_label(view, with_steps))
}

pub fn dig_needed(deep: Area, needed_metres: u32, dug_metres: u32) -> String {
    english(&phrases::dig_needed(deep, needed_metres, dug_metres))
}

/// Tells any two tiles apart without a picture: "corner: up, right".
pub fn tile_name(tile: Tile) -> String {
    english(&phrases::tile_name(tile))
}

pub fn tooltip(tile: Tile) -> &'static str {
    fixed_english(&phrases::tooltip(tile))
}

pub fn idea_title(idea: Idea) -> &'static str {
    fixed_english(&phrases::idea_title(idea))
}

/// The explanation shown where an idea first appears, and whenever it is looked up.
pub fn idea(idea: Idea) -> &'static str {
    fixed_english(&phrases::idea(idea))
}

/// What Qat says as the map with this id opens.
pub fn qat_before(map: &str) -> Option<&'static str> {
    phrases::qat_before(map).as_ref().map(fixed_english)
}

/// What Qat says once the map with this id is won and its wires have fallen.
pub fn qat_after(map: &str) -> Option<&'static str> {
    phrases::qat_after(map).as_ref().map(fixed_english)
}

/// What Qat says before and after a board beyond the campaign. Until it is `awake`, it has only fragments.
pub fn qat_beyond(attempt: &AttemptView, awake: bool) -> (&'static str, &'static str) {
    let (before, after) = phrases::qat_beyond(attempt, awake);
    (fixed_english(&before), fixed_english(&after))
}

impl Display for CodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(code_error(*self))
    }
}

impl std::error::Error for CodeError {}

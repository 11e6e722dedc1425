//! The timer's sheet: winter's hours, calling it, and staying up.

use emberwire_core::game::{Command, Step, WinterHours};
use emberwire_core::words;

use crate::browser::locale;
use crate::ui::kit::{Card, Field, Page};
use crate::ui::{Intent, View};

pub fn clock(view: &View) -> Page {
    let mut cards = controls(view);
    cards.push(hours(view));
    let subtitle = match view.game.opening() {
        Some(_) => "While you found the village, a tick follows each step.".into(),
        None => format!("The next tick comes {}.", view.when(view.game.next_tick_at())),
    };
    let done = view
        .is_step(Step::Hours)
        .then(|| view.button("These are my hours", Command::Step).closing().primary().beckon(true));
    Page::new("Time and winter", cards).subtitle(&subtitle).footer(done.into_iter().collect())
}

pub fn hours(view: &View) -> Card {
    let present = view.game.winter_hours();
    let option = |name, start, hours| {
        WinterHours::new(start, hours)
            .map(|winter| (name, winter == present, Intent::Do(Command::SetWinter(winter))))
    };
    // From noon to noon, so that the evening's hours stand together.
    let starts = (24..72)
        .map(|half_hours| half_hours % 48 * 30)
        .filter_map(|start| option(locale::time_of_day(start), start, present.hours()));
    let lengths = WinterHours::LENGTHS
        .filter_map(|hours| option(words::count(hours.into(), "hour"), present.start_minute(), hours));
    let end = locale::time_of_day((present.start_minute() + u16::from(present.hours()) * 60) % (24 * 60));
    Card::icon("rest", "Your night")
        .subtitle(&format!("Until {end}, nothing can go wrong."))
        .field(Field::Choice { label: "Winter starts", options: starts.collect() })
        .field(Field::Choice { label: "It lasts", options: lengths.collect() })
}

pub fn controls(view: &View) -> Vec<Card> {
    if view.is_quick() || view.game.opening().is_some() || !view.village.is_alive() {
        return Vec::new();
    }
    if view.game.is_winter_called() {
        let card = Card::icon("winter", "You called winter").subtitle("Nothing changes until you end it.");
        return vec![card.control(view.button("End it", Command::CallWinter(false)).primary())];
    }
    let turn = view.clock(view.game.next_turn_of_winter());
    let state = if view.is_winter() {
        format!("It is winter until {turn}.")
    } else {
        format!("Winter starts at {turn}.")
    };
    vec![
        Card::icon("winter", "Call winter")
            .subtitle("Hold the village safe through a long shift or a holiday.")
            .control(view.button("Call", Command::CallWinter(true))),
        Card::icon("sun", "Stay up").subtitle(&state).control(view.button("One more hour", Command::StayUp)),
    ]
}

//! The daily board: one day in full, the streak, and a calendar of five weeks.

use emberwire_core::circuit::{BoardCommand, BoardsView, DayView, Origin, weekday};
use emberwire_core::words::{self, circuit as say};
use leptos::prelude::*;

use super::dealer::Dealer;
use super::widgets::{
    button, changing, command, group, heading, live_text, plate, span, still_picture, text,
};
use super::{endless, sharing};
use crate::ui::Ui;

const WEEKS: i32 = 5;

pub(super) fn daily(ui: Ui, boards: Memo<BoardsView>) -> Vec<AnyView> {
    let dealer = Dealer::new(ui);
    let chosen = RwSignal::new(None);
    let shown = Memo::new(move |_| {
        let days = &boards.read().days;
        *days.iter().find(|day| Some(day.day) == chosen.get()).unwrap_or(&days[0])
    });
    vec![
        changing(Box::new(move || hero(ui, dealer, shown.get(), boards.read().days[0].day))),
        changing(Box::new(move || calendar(&boards.read(), shown, chosen))),
        live_text("c-small c-centred", Box::new(move || say::payments_left(boards.read().payments_left))),
        dealer.notice(),
    ]
}

fn hero(ui: Ui, dealer: Dealer, view: DayView, today: i32) -> AnyView {
    let (day, origin) = (view.day, Origin::Daily(view.day));
    let play = move || match view.in_progress {
        true => command(ui, BoardCommand::Continue(origin)),
        false => dealer.deal(origin, false),
    };
    let (class, label) = match view.result {
        _ if view.in_progress => ("c-button main", "Carry on"),
        Some(_) => ("c-button", "Play again"),
        None if day == today => ("c-button main", "Play today’s board"),
        None => ("c-button main", "Play this day’s board"),
    };
    let mut actions: Vec<_> = view.result.iter().map(|result| sharing::result_button(ui, result)).collect();
    actions.push(button(class, "play", label, Box::new(play)));
    let standing = match view.result {
        Some(result) => text("c-tally", &["Won: ", &say::daily_summary(&result)].concat()),
        None if day == today => text("c-small", "The same board for everyone today."),
        None => text("c-small", "A past day’s board does not mend a streak."),
    };
    let parts = vec![
        text("c-eyebrow", &[say::weekday_name(day), " · ", say::grade(view.grade)].concat()),
        heading(&say::date(day)),
        endless::meter(view.grade),
        standing,
        group("c-row", actions),
    ];
    group("c-panel hero", parts)
}

fn calendar(boards: &BoardsView, shown: Memo<DayView>, chosen: RwSignal<Option<i32>>) -> AnyView {
    let today = boards.days[0].day;
    let first_monday = today - weekday(today) as i32 - 7 * (WEEKS - 1);
    let square = |view: &DayView| {
        let (class, standing) = match view {
            DayView { result: Some(_), .. } => ("day lit", "won"),
            DayView { in_progress: true, .. } => ("day begun", "in progress"),
            _ => ("day", "not played"),
        };
        let day = view.day;
        let face = vec![
            numeral(day),
            span("visually-hidden", &[say::weekday_name(day), " ", &say::date(day), ", ", standing].concat()),
        ];
        plate(
            class,
            face,
            Some(Box::new(move || shown.get().day == day)),
            Box::new(move || chosen.set(Some(day))),
        )
    };
    let initial = |day| still_picture("weekday", say::weekday_name(first_monday + day)[..1].into());
    let mut squares: Vec<_> = (0..7).map(initial).collect();
    squares.extend(boards.days.iter().rev().filter(|view| view.day >= first_monday).map(square));
    let to_come = today + 1..first_monday + 7 * WEEKS;
    squares.extend(to_come.map(|day| group("day to-come", vec![numeral(day)])));
    let streak = vec![
        heading(&["Streak: ", &words::count(boards.streak, "day")].concat()),
        text("c-small", &format!("Best: {}", boards.best_streak)),
    ];
    group("area calendar", vec![group("area-title", streak), group("days", squares)])
}

/// A month's first day shows the month.
fn numeral(day: i32) -> AnyView {
    match say::day_of_month(day) {
        1 => still_picture("month", say::month(day).into()),
        number => still_picture("", number.to_string()),
    }
}

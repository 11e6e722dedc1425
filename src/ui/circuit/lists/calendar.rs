//! The streak, and five weeks of daily boards that end with this one.

use emberwire_core::circuit::{BoardsView, DayView, weekday};
use emberwire_core::phrases;
use leptos::prelude::*;

use crate::browser::locale;
use crate::ui::kit::{List, Live, Pressable, passing_memo};
use crate::words::{say, t};

const WEEKS: i32 = 5;
const DAYS_A_WEEK: i32 = 7;

#[component]
pub fn Calendar(
    boards: Memo<BoardsView>,
    #[prop(into)] chosen: Live<Option<i32>>,
    on_choose: Callback<i32>,
) -> impl IntoView {
    let today = move || boards.read().days.first().map(|today| today.day);
    let weeks = move |today: i32| {
        let first_monday = today - weekday(today) as i32 - DAYS_A_WEEK * (WEEKS - 1);
        let initial =
            |day| view! { <span class="weekday" aria-hidden="true">{locale::weekday_initial(day)}</span> };
        let square = |day| {
            let chosen = chosen.clone();
            view! { <Square boards day is_chosen=move || chosen.get() == Some(day) on_choose /> }
        };
        let to_come = |day| view! { <div class="day to-come"><Numeral day /></div> };
        view! {
            {(first_monday..first_monday + DAYS_A_WEEK).map(initial).collect_view()}
            {(first_monday..=today).map(square).collect_view()}
            {(today + 1..first_monday + DAYS_A_WEEK * WEEKS).map(to_come).collect_view()}
        }
    };
    let streak = move || t!(ui.circuit.daily.streak, days = boards.read().streak);
    let best = move || t!(ui.circuit.daily.best, days = boards.read().best_streak);
    view! {
        <div class="area calendar">
            <div class="area-title">
                <h2 prop:textContent=streak />
                <p class="c-small" prop:textContent=best />
            </div>
            <div class="days">
                <List each=today key=|today: &i32| *today children=weeks />
            </div>
        </div>
    }
}

#[component]
fn Square(
    boards: Memo<BoardsView>,
    day: i32,
    #[prop(into)] is_chosen: Live<bool>,
    on_choose: Callback<i32>,
) -> impl IntoView {
    let played = passing_memo(move || boards.read().days.iter().find(|view| view.day == day).copied());
    let standing = move || match played.get() {
        Some(DayView { result: Some(_), .. }) => ("day lit", t!(ui.circuit.standing.won)),
        Some(DayView { in_progress: true, .. }) => ("day begun", t!(ui.circuit.standing.in_progress)),
        _ => ("day", t!(ui.circuit.standing.not_played)),
    };
    let label = move || {
        let (weekday, date) = (phrases::circuit::weekday_name(day), phrases::circuit::date(day));
        t!(ui.circuit.daily.day, weekday, date, standing = standing().1)
    };
    view! {
        <Pressable on_press=move || on_choose.run(day) pressed=is_chosen attr:class=move || standing().0>
            <Numeral day />
            <span class="visually-hidden" prop:textContent=label />
        </Pressable>
    }
}

/// A month's first day shows the month.
#[component]
fn Numeral(day: i32) -> impl IntoView {
    let is_first = locale::is_first_of_month(day);
    let shown = if is_first { phrases::circuit::month(day) } else { phrases::circuit::day_of_month(day) };
    view! { <span class:month=is_first aria-hidden="true">{say(shown)}</span> }
}

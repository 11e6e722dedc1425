//! The daily board: one day in full, above the calendar that chooses it.

use emberwire_core::circuit::{BoardCommand, BoardsView, DayView, Job, Origin};
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::calendar::Calendar;
use super::grade_meter::GradeMeter;
use crate::ui::circuit::common::sharing::ShareResultButton;
use crate::ui::circuit::common::{Dealer, DealingNotice, prepare_boards};
use crate::ui::kit::{Button, List, Look, passing_memo, use_ui};
use crate::words::{say, t};

#[derive(Clone, Copy, PartialEq)]
struct Shown {
    view: DayView,
    is_today: bool,
}

impl Shown {
    fn key(&self) -> String {
        let DayView { day, in_progress, result, counts, .. } = self.view;
        format!("{day} {in_progress} {counts} {} {}", result.is_some(), self.is_today)
    }
}

#[component]
pub fn Daily(boards: Memo<BoardsView>) -> impl IntoView {
    let dealer = Dealer::new(use_ui());
    // Until the player chooses a day it is today, whenever that is.
    let chosen = RwSignal::new(None);
    let shown = passing_memo(move || {
        let days = &boards.read().days;
        let today = days.first()?;
        let view = *days.iter().find(|view| Some(view.day) == chosen.get()).unwrap_or(today);
        Some(Shown { view, is_today: view.day == today.day })
    });
    prepare_boards(move || shown.get().map(|shown| Job::daily(shown.view.day)).into_iter().collect());
    view! {
        <List each=move || shown.get() key=Shown::key let:shown>
            <DayPanel shown dealer />
        </List>
        <Calendar
            boards
            chosen=move || shown.get().map(|shown| shown.view.day)
            on_choose=Callback::new(move |day| chosen.set(Some(day)))
        />
        <DealingNotice dealer />
    }
}

#[component]
fn DayPanel(shown: Shown, dealer: Dealer) -> impl IntoView {
    let ui = use_ui();
    let DayView { day, grade, in_progress, result, counts, .. } = shown.view;
    let play = move || match in_progress {
        true => _ = ui.send_silently(BoardCommand::Continue(Origin::Daily(day))),
        false => dealer.deal_daily(day),
    };
    let (label, look) = match result {
        _ if in_progress => (t!(ui.circuit.carry_on), Look::Primary),
        Some(_) => (t!(ui.circuit.daily.play_again), Look::Plain),
        None if shown.is_today => (t!(ui.circuit.daily.play_today), Look::Primary),
        None => (t!(ui.circuit.daily.play_past), Look::Primary),
    };
    let (class, standing) = match result.as_ref().map(phrases::circuit::daily_summary) {
        Some(summary) => ("c-tally", t!(ui.circuit.daily.won, summary)),
        None if shown.is_today => ("c-small", t!(ui.circuit.daily.about_today)),
        None if counts => ("c-small", t!(ui.circuit.daily.about_begun)),
        None => ("c-small", t!(ui.circuit.daily.about_past)),
    };
    let above = Phrase::dotted([phrases::circuit::weekday_name(day), phrases::circuit::grade(grade)]);
    view! {
        <div class="c-panel hero">
            <p class="c-eyebrow">{say(above)}</p>
            <h2>{say(phrases::circuit::date(day))}</h2>
            <GradeMeter grade />
            <p class=class>{standing}</p>
            <div class="c-row">
                {result.map(|result| view! { <ShareResultButton result /> })}
                <Button label icon="play" look on_press=play />
            </div>
        </div>
    }
}

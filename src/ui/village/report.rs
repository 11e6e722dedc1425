//! What happened while the player was away, and why.

use std::cmp::Ordering;

use emberwire_core::game::{Game, Moment, Report};
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Event, Good, Grievance};
use leptos::prelude::*;

use super::map::awaiting_answers;
use crate::browser::locale;
use crate::ui::kit::{
    Card, Chart, ChartData, CloseButton, Coin, Coins, Disclosure, Entry, Footer, Frame, Line, List, Look,
    Note, Panel, Sheet, Tone, Ui, use_ui,
};
use crate::ui::people::Likeness;
use crate::words::{say, t};

/// The report grows for as long as it is unread, and is gone a moment before its sheet is.
fn read<T: Default>(ui: Ui, part: fn(&Game, &Report) -> T) -> T {
    let game = ui.game();
    game.report().map(|report| part(&game, report)).unwrap_or_default()
}

#[component]
pub fn ReportSheet() -> impl IntoView {
    let ui = use_ui();
    let is_alive = Memo::new(move |_| ui.game().village().is_alive());
    let waiting = move || say(Phrase::dotted(awaiting_answers(ui)));
    let close = move || {
        let label = t!(ui.village.report.close, is_alive = is_alive.get());
        view! { <CloseButton label look=Look::Primary /> }
    };
    view! {
        <Sheet title=t!(ui.village.report.title) subtitle=move || read(ui, overview)>
            <Scene />
            <Card title=t!(ui.village.report.changed) aside=move || read(ui, change_in_discontent)>
                <Line text=move || read(ui, |game, report| headlines(game, report, true)) tone=Tone::Bad />
                <Line text=move || read(ui, |game, report| headlines(game, report, false)) />
                <Show when=move || is_alive.get()>
                    <Coins coins=move || read(ui, changes_in_stores) />
                </Show>
            </Card>
            <Show when=move || is_alive.get() && !waiting().is_empty()>
                <Card title=t!(ui.village.report.waiting) subtitle=waiting frame=Frame::Notice tone=Tone::Gold />
            </Show>
            <Disclosure icon="chronicle" title=t!(ui.village.report.log)>
                <Card title=t!(ui.village.discontent.title)>
                    <Chart data=move || read(ui, curve) tone=Tone::Bad />
                    <Line text=move || read(ui, causes) />
                </Card>
                <Log />
            </Disclosure>
            <Footer slot>{close}</Footer>
        </Sheet>
    }
}

#[component]
fn Scene() -> impl IntoView {
    let ui = use_ui();
    let scene = Memo::new(move |_| {
        read(ui, |game, report| {
            phrases::scene(game.village(), report).map(|scene| (scene.who, say(scene.text)))
        })
    });
    view! {
        <List each=move || scene.get() key=|(_, text)| text.clone() let:scene>
            <div class="vignette">
                <Likeness seed=scene.0 />
                <p class="telling" prop:textContent=scene.1 />
            </div>
        </List>
    }
}

fn headlines(game: &Game, report: &Report, is_ill: bool) -> String {
    say(phrases::headlines(game.village(), report, is_ill))
}

#[component]
fn Log() -> impl IntoView {
    let ui = use_ui();
    let entries = move || {
        read(ui, |game, report| {
            let entry = |&(at, event): &(Moment, Event)| {
                let (lead, text) = (stamp(game, report, at), happening(game, report, event));
                view! { <Entry lead text tone=Tone::bad_if(event.is_ill()) /> }.into_any()
            };
            let tally = |&tally| view! { <Entry text=phrases::order_tally(tally) /> }.into_any();
            let entries = report.entries().iter().filter(|entry| !entry.1.is_vague());
            entries.map(entry).chain(report.orders().iter().map(tally)).collect::<Vec<_>>()
        })
    };
    view! {
        <Show
            when=move || read(ui, |_, report| !report.entries().is_empty() || !report.orders().is_empty())
            fallback=|| view! { <Note text=t!(ui.village.report.uneventful) /> }
        >
            <Panel frame=Frame::Table>{entries}</Panel>
        </Show>
    }
}

fn happening(game: &Game, report: &Report, event: Event) -> Phrase {
    let waste = match event {
        Event::Overflowed(good) => {
            let amount = phrases::decimal(report.wasted(good).hundredths());
            t!(ui.village.report.waste, amount, good = good.noun())
        }
        _ => String::new(),
    };
    Phrase::sentences([phrases::event_in(game.village(), event), waste.into()])
}

/// With its weekday, unless the whole absence was today.
fn stamp(game: &Game, report: &Report, moment: Moment) -> String {
    let (from, _) = report.span();
    if locale::is_same_day(from, game.at()) { locale::time(moment) } else { locale::weekday_time(moment) }
}

/// "50 min · 4 ticks · 9 people, 1 more".
fn overview(game: &Game, report: &Report) -> String {
    let (now, before) = (game.village().population(), report.population_before());
    let change = now.abs_diff(before);
    let people = match now.cmp(&before) {
        _ if now == 0 => t!(ui.village.report.nobody),
        Ordering::Equal => t!(ui.village.report.people, count = now),
        Ordering::Less => t!(ui.village.report.people_fewer, count = now, change),
        Ordering::Greater => t!(ui.village.report.people_more, count = now, change),
    };
    let (from, _) = report.span();
    let away = say(phrases::duration(game.at().millis_since(from)));
    say(Phrase::dotted([away, t!(ui.village.report.ticks, count = report.ticks()), people]))
}

fn discontent_before(report: &Report) -> u16 {
    report.discontent().points().first().copied().unwrap_or_default()
}

fn discontent_after(game: &Game) -> u32 {
    if game.village().is_alive() { game.village().discontent() } else { 100 }
}

fn change_in_discontent(game: &Game, report: &Report) -> String {
    t!(ui.village.report.discontent, before = discontent_before(report), after = discontent_after(game))
}

fn curve(game: &Game, report: &Report) -> ChartData {
    let (from, to) = report.span();
    let shaded: Vec<bool> = report.winter().points().iter().map(|&winter| winter == 1).collect();
    let legend = shaded.contains(&true).then(|| t!(ui.village.report.winter));
    let labels = [Some(stamp(game, report, from)), legend, Some(stamp(game, report, to))];
    ChartData {
        summary: t!(
            ui.village.report.curve,
            before = discontent_before(report),
            after = discontent_after(game)
        ),
        points: report.discontent().points().iter().copied().map(u32::from).collect(),
        bottom: 0,
        top: 100,
        shaded,
        labels: labels.into_iter().flatten().collect(),
    }
}

fn causes(_: &Game, report: &Report) -> String {
    let blamed = Grievance::all().map(|cause| (cause, report.blame(cause).units()));
    let blamed = blamed.filter(|&(_, points)| points > 0);
    say(Phrase::dotted(
        blamed.map(|(cause, points)| t!(ui.village.report.cause, cause = cause.name(), points)),
    ))
}

fn changes_in_stores(game: &Game, report: &Report) -> Vec<Coin> {
    let change =
        |good| i64::from(game.village().stock(good).units()) - i64::from(report.stock_before(good).units());
    Good::all().filter(|&good| change(good) != 0).map(|good| Coin::change(good, change(good))).collect()
}

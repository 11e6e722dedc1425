//! A trial: its rule, its ways, and what is at stake.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Command, Event, TICKS_A_YEAR, TrialYear, Village, Way};
use leptos::prelude::*;

use crate::ui::kit::{
    Button, Card, CommandButton, Controls, Frame, GoneSheet, Heading, Line, List, Look, Meter, Route, Sheet,
    Tone, Ui, use_ui, wording,
};
use crate::ui::village::post_sheet::open_post;
use crate::words::{say, t};

const TRIALS_NAMED: usize = 3;

/// The one under way, or that comes within a year.
pub fn near_trial(village: &Village) -> Option<TrialYear> {
    village.trials().next().filter(|next| next.begins() <= village.working_ticks() + TICKS_A_YEAR)
}

fn timing(game: &Game, year: TrialYear) -> String {
    match game.village().trial() == Some(year) {
        true => t!(ui.village.trial.ends, when = wording::due(game, year.ends())),
        false => t!(ui.village.trial.begins, year = year.year, when = wording::due(game, year.begins())),
    }
}

#[component]
pub fn TrialCard(year: TrialYear) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card
            icon="trial"
            title=year.trial.name()
            subtitle=move || timing(&ui.game(), year)
            on_press=move || ui.sheets.open(move || view! { <TrialSheet year /> })
        />
    }
}

#[component]
pub fn NextTrials() -> impl IntoView {
    let ui = use_ui();
    let next = move || ui.game().village().trials().take(TRIALS_NAMED).collect::<Vec<_>>();
    view! {
        <Heading text=t!(ui.village.trial.heading) />
        <List each=next key=|year| year.year let:year>
            <TrialCard year />
        </List>
    }
}

#[component]
pub fn TrialSheet(year: TrialYear) -> impl IntoView {
    let (ui, trial) = (use_ui(), year.trial);
    let is_under_way = move || ui.game().village().trial() == Some(year);
    let dread =
        move || say((!is_under_way() || ui.game().village().survey().is_in_dread()).then(phrases::dread));
    let way = move |(place, way)| view! { <WayCard year place way /> };
    view! {
        <Show when=move || { ui.game().village().working_ticks() < year.ends() } fallback=GoneSheet>
            <Sheet title=trial.name() subtitle=trial.about()>
                <Card icon="trial" title=move || timing(&ui.game(), year) frame=Frame::Notice tone=Tone::Bad>
                    <Line text=Phrase::sentences([phrases::trial_rule(trial), phrases::trial_hardship()]) />
                    <Line text=dread tone=Tone::Bad />
                </Card>
                <Heading text=t!(ui.village.trial.ways) aside=move || prospect(ui, year) />
                {year.ways().enumerate().map(way).collect_view()}
                <Card icon="trophy" title=t!(ui.village.trial.prize) subtitle=phrases::aftermath(trial, true) />
                <Card icon="warning" title=t!(ui.village.trial.scar) subtitle=phrases::aftermath(trial, false) />
            </Sheet>
        </Show>
    }
}

/// The timeline's verdict, if it runs so far.
fn prospect(ui: Ui, year: TrialYear) -> String {
    let verdict = ui.timeline().entries().iter().find_map(|entry| match entry.1 {
        Event::Judged(verdict) if verdict.trial == year.trial => Some(verdict),
        _ => None,
    });
    verdict.map(|verdict| t!(ui.village.trial.left_alone, is_won = verdict.is_won)).unwrap_or_default()
}

#[component]
fn WayCard(year: TrialYear, place: usize, way: Way) -> impl IntoView {
    let ui = use_ui();
    let progress = move || ui.game().village().progress(year, place);
    let is_done = move || progress().0 >= progress().1;
    let is_at_a_stroke = matches!(way, Way::Give(..) | Way::Send | Way::Board);
    let aside = move || match progress() {
        _ if is_done() => t!(ui.village.trial.done),
        _ if is_at_a_stroke => String::new(),
        (done, wanted) => t!(ui.village.trial.so_far, done, wanted),
    };
    let is_open =
        move || ui.game().village().trial() == Some(year) && !ui.game().village().is_trial_secured();
    let go =
        move |on_press: Callback<()>| view! { <Button label=t!(ui.village.trial.go) on_press /> }.into_any();
    let control = move || match way {
        Way::Give(..) | Way::Send => {
            let label = t!(ui.village.trial.meet, is_person = way == Way::Send);
            view! { <CommandButton command=Command::Meet(place) label look=Look::Primary /> }.into_any()
        }
        Way::Board => go((move || ui.go(&Route::Circuit.href())).into()),
        Way::Crew(post, _) if ui.game_untracked().village().survey().posts(post) > 0 => {
            go((move || open_post(ui, post)).into())
        }
        _ => ().into_any(),
    };
    let tone = move || if is_done() { Tone::Good } else { Tone::Gold };
    let percent = move || progress().0 * 100 / progress().1.max(1);
    view! {
        <Card title=phrases::way_story(year, place) subtitle=phrases::way(way).capitalised() aside>
            <Controls slot>
                <Show when=is_open>{control}</Show>
            </Controls>
            {(!is_at_a_stroke).then(|| view! { <Meter percent tone /> })}
        </Card>
    }
}

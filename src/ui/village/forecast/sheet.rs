//! The whole forecast, with its reasons.

use emberwire_core::game::{Command, Forecast, Game, Pace};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Grievance, Ledger};
use leptos::prelude::*;

use super::advice::Advice;
use super::summary::{headline, story, tone};
use super::timeline::TimelineCard;
use crate::ui::kit::wording::{self, TimeStyle};
use crate::ui::kit::{
    Button, Card, Chart, ChartData, CommandButton, Facts, Footer, Frame, Line, Look, Panel, Sheet, Tone,
    use_ui,
};
use crate::ui::opening::{self, Cue};
use crate::ui::village::almanac::AlmanacSheet;
use crate::ui::village::reminder::RemindButton;
use crate::ui::warnings::WarningSwitch;
use crate::words::{say, t};

#[component]
pub fn ForecastSheet() -> impl IntoView {
    let ui = use_ui();
    let next_tick = move || changes(ui.forecast().next_ledger());
    let influences = move || wording::rows(phrases::temper_influences(&ui.game().village().survey()));
    view! {
        <Sheet title=move || headline(ui) subtitle=t!(ui.village.forecast.about)>
            <Panel frame=Frame::Notice tone=move || tone(ui)>
                <Line text=move || story(ui) />
                <Advice />
            </Panel>
            <TimelineCard />
            <Discontent />
            <Show when=move || ui.game().pace() == Pace::Real && opening::is_over(&ui.game())>
                <WarningSwitch />
            </Show>
            <Facts title=t!(ui.village.forecast.next_tick) rows=next_tick />
            <Facts title=t!(ui.village.influences) rows=influences />
            <Footer slot>
                <Show when=move || opening::points_at(&ui.game(), Cue::Forecast) fallback=WaysOn>
                    <CommandButton
                        command=Command::Step
                        label=t!(ui.village.forecast.start_clock)
                        look=Look::Primary
                        beckons=true
                        closes_sheet=true
                    />
                </Show>
            </Footer>
        </Sheet>
    }
}

#[component]
fn WaysOn() -> impl IntoView {
    let ui = use_ui();
    let open_almanac = move || ui.sheets.open(AlmanacSheet);
    let description = move || t!(ui.village.reminder.description, headline = headline(ui), story = story(ui));
    view! {
        <Button label=t!(ui.village.almanac.title) icon="hardship" on_press=open_almanac />
        <RemindButton at=move || ui.game().last_safe_visit(&ui.timeline()) description />
    }
}

#[component]
fn Discontent() -> impl IntoView {
    let ui = use_ui();
    let change = move || {
        t!(
            ui.village.discontent.change,
            before = ui.game().village().discontent(),
            after = last(&ui.forecast())
        )
    };
    view! {
        <Card title=t!(ui.village.discontent.title) aside=change>
            <Chart data=move || curve(&ui.game(), &ui.forecast()) tone=Tone::Bad />
            <Line text=move || t!(ui.village.forecast.stakes, count = ui.game().village().next_walkout()) />
        </Card>
    }
}

fn last(forecast: &Forecast) -> u16 {
    forecast.discontent().last().copied().unwrap_or_default()
}

fn curve(game: &Game, forecast: &Forecast) -> ChartData {
    let (village, points) = (game.village(), forecast.discontent());
    let end = game.moment_of(village.working_ticks() + points.len() as u32);
    let when = wording::when(game, end);
    let end_label = match TimeStyle::of(game, end) {
        TimeStyle::Today | TimeStyle::AnotherDay => wording::clock(game, end),
        TimeStyle::AfterWinter | TimeStyle::Wait => when.clone(),
    };
    ChartData {
        summary: t!(ui.village.forecast.curve, before = village.discontent(), after = last(forecast), when),
        points: points.iter().copied().map(u32::from).collect(),
        top: 100,
        labels: vec![t!(ui.village.forecast.now), end_label],
        ..ChartData::default()
    }
}

/// What raises discontent in a tick, and what eases it.
fn changes(ledger: &Ledger) -> Vec<(String, String)> {
    let rises =
        Grievance::all().map(|each| (say(each.name()), i64::from(ledger.grievance(each).hundredths())));
    let easing = (t!(ui.village.forecast.all_is_well), -i64::from(ledger.eased().hundredths()));
    let changes = rises.chain([easing]).filter(|&(_, hundredths)| hundredths != 0);
    changes.map(|(name, hundredths)| (name, say(phrases::signed_decimal(hundredths)))).collect()
}

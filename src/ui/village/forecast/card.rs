//! The forecast at the top of the village screen.

use leptos::prelude::*;

use super::advice::Advice;
use super::sheet::ForecastSheet;
use super::summary::{headline, story, tone};
use super::timeline::TimelineStrip;
use crate::ui::kit::{Card, Frame, Line, deferred, use_ui, wording};
use crate::ui::opening::{self, Cue};
use crate::words::t;

#[component]
pub fn ForecastCard() -> impl IntoView {
    let ui = use_ui();
    let aside = move || {
        let discontent = t!(ui.village.forecast.discontent, points = ui.game().village().discontent());
        let fall = ui.timeline().falls_at().map(|fall| wording::when(&ui.game(), fall));
        let fall = fall.map(|when| t!(ui.village.forecast.falls, when));
        fall.into_iter().chain([discontent]).collect::<Vec<_>>().join("\n")
    };
    view! {
        <Card
            title=move || headline(ui)
            aside
            frame=Frame::Notice
            tone=move || tone(ui)
            class="wide"
            beckons=move || opening::points_at(&ui.game(), Cue::Forecast)
            on_press=move || ui.sheets.open(|| deferred!(ForecastSheet))
        >
            <TimelineStrip />
            <Line text=move || story(ui) />
            <Advice />
        </Card>
    }
}

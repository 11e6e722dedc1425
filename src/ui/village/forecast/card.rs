//! The forecast at the top of the village screen.

use leptos::prelude::*;

use super::advice::Advice;
use super::sheet::ForecastSheet;
use super::summary::{headline, story, tone};
use super::timeline::TimelineStrip;
use crate::ui::kit::{Card, Frame, Line, deferred, use_ui};
use crate::ui::opening::{self, Cue};
use crate::words::t;

#[component]
pub fn ForecastCard() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card
            title=move || headline(ui)
            aside=move || t!(ui.village.forecast.discontent, points = ui.game().village().discontent())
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

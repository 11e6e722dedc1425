//! How far the dig is from each of the circuit's deeper areas.

use emberwire_core::circuit::Area;
use emberwire_core::game::Game;
use emberwire_core::phrases;
use emberwire_core::village::TICKS_A_YEAR;
use leptos::prelude::*;

use crate::ui::kit::{Button, Buttons, Card, Meter, Route, Tone, use_ui, wording};
use crate::words::t;

/// Years are told in tenths, and none would mean that the digging was done.
const SHORTEST_TOLD_TICKS: u32 = TICKS_A_YEAR.div_ceil(10);

#[component]
pub fn DigCards() -> impl IntoView {
    [Area::Sentience, Area::Enlightenment].map(|area| view! { <AreaCard area /> })
}

#[component]
fn AreaCard(area: Area) -> impl IntoView {
    let (ui, goal) = (use_ui(), Game::depth_of(area));
    let depth = move || ui.game().village().depth_metres();
    let is_open = move || depth() >= goal;
    let subtitle = move || if is_open() { String::new() } else { distance(&ui.game(), goal) };
    let aside = move || if is_open() { t!(ui.village.dig.open) } else { String::new() };
    view! {
        <Card title=phrases::circuit::area(area) subtitle aside>
            <Meter percent=move || depth().min(goal) * 100 / goal tone=Tone::Gold />
            <Show when=is_open>
                <Buttons>
                    <Button label=t!(ui.village.dig.go_down) on_press=move || ui.go(&Route::Circuit.href()) />
                </Buttons>
            </Show>
        </Card>
    }
}

/// The forecast's own time, or an estimate if the village would fall first.
fn distance(game: &Game, goal: u32) -> String {
    let (village, metres) = (game.village(), goal - game.village().depth_metres());
    match (village.ticks_to_dig(goal, &village.survey().outlook()), game.dig_reaches(goal)) {
        (_, Some(moment)) => t!(ui.village.dig.reached, metres, when = wording::when(game, moment)),
        (Some(ticks), None) => {
            t!(ui.village.dig.left, metres, years = phrases::years(ticks.max(SHORTEST_TOLD_TICKS)))
        }
        (None, None) => t!(ui.village.dig.idle, metres),
    }
}

//! The button that builds: at once, or by way of the map if the level takes a plot.

use emberwire_core::phrases;
use emberwire_core::village::{Building, Command, Plot};
use leptos::prelude::*;

use super::viewpoint::{Placing, use_viewpoint};
use crate::ui::kit::{Button, Coins, Live, Look, exchange, use_ui};
use crate::words::say;

#[component]
pub fn BuildButton(
    building: Building,
    #[prop(into)] label: Live<String>,
    #[prop(optional)] look: Look,
    #[prop(optional)] beckons: bool,
    /// The plot to offer first, if it can take the building.
    #[prop(optional, into)]
    suggested: Option<Callback<(), Option<Plot>>>,
) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let command = move || Command::Build(building).into();
    let refusal = move || say(ui.game().check(&command()).err().map(|refusal| phrases::refusal(&refusal)));
    let press = move || {
        if ui.game_untracked().village().needs_plot(building) {
            let plot = suggested.and_then(|suggested| untrack(|| suggested.run(())));
            viewpoint.place(ui, Placing { building, leaving: None }, plot);
        } else {
            ui.send(command());
        }
    };
    view! {
        <Button label look beckons refusal on_press=press>
            <Coins coins=move || exchange(&ui.game(), &command()) />
        </Button>
    }
}

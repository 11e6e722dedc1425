//! The temple screen, and the cards that open a god's sheet.

use emberwire_core::phrases::Named;
use emberwire_core::village::{Command, God};
use leptos::prelude::*;

use super::demand::{OfferButton, deadline};
use super::favour::{FavourMeter, standing, voice};
use super::god::GodSheet;
use super::spending::{Later, Spells, Upgrades};
use crate::ui::kit::{
    Card, Consequences, Controls, Emblem, Frame, Heading, List, Picture, Screen, Tone, use_ui,
};
use crate::ui::opening::{self, Part};
use crate::words::t;

#[component]
pub fn TempleScreen() -> impl IntoView {
    let ui = use_ui();
    let demands = move || ui.game().village().demands().to_vec();
    view! {
        <Screen>
            <Show when=move || opening::shows(&ui.game(), Part::Temple) fallback=MossyStones>
                <List each=demands key=|demand| demand.god().key() let:demand>
                    <DemandCard god=demand.god() />
                </List>
                <Spells />
                <Heading text=t!(ui.temple.gods) />
                {God::all().map(|god| view! { <GodCard god /> }).collect_view()}
                <Upgrades />
                <Later />
            </Show>
        </Screen>
    }
}

#[component]
fn MossyStones() -> impl IntoView {
    view! { <Card icon="temple" title=t!(ui.temple.empty.title) subtitle=t!(ui.temple.empty.text) /> }
}

#[component]
pub fn DemandCard(god: God) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card
            frame=Frame::Notice
            tone=Tone::Gold
            title=god.name()
            subtitle=move || deadline(&ui.game(), god)
            on_press=move || ui.sheets.open(move || view! { <GodSheet god /> })
        >
            <Picture slot>
                <Emblem key=god.key() />
            </Picture>
            <Controls slot>
                <OfferButton god />
            </Controls>
            <Consequences command=Command::Offer(god) tone=Tone::Quiet />
        </Card>
    }
}

#[component]
fn GodCard(god: God) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card
            title=god.name()
            subtitle=move || voice(ui.game().village(), god)
            aside=move || standing(ui.game().village(), god)
            on_press=move || ui.sheets.open(move || view! { <GodSheet god /> })
        >
            <Picture slot>
                <Emblem key=god.key() />
            </Picture>
            <FavourMeter god />
        </Card>
    }
}

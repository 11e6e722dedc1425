//! The temple screen, and the cards that open a god's sheet.

use emberwire_core::phrases::Named;
use emberwire_core::village::{Command, God};
use leptos::prelude::*;

use super::demand::{OfferButton, deadline};
use super::god::GodSheet;
use super::pantheon::{Pantheon, last_side};
use super::spending::{Later, Spells, Upgrades};
use crate::ui::kit::{
    Card, Consequences, Controls, Emblem, Frame, List, Note, Picture, Screen, Tone, use_ui,
};
use crate::ui::opening::{self, Part};
use crate::ui::tales::HandNotice;
use crate::words::t;

#[component]
pub fn TempleScreen() -> impl IntoView {
    let ui = use_ui();
    let quarrel = move || ui.game().village().hand().filter(|hand| hand.card.gods().is_some());
    let demands = move || ui.game().village().demands().to_vec();
    view! {
        <Screen>
            <Show when=move || opening::shows(&ui.game(), Part::Temple) fallback=MossyStones>
                <Pantheon />
                <Note text=move || last_side(ui.game().village()) />
                <List each=quarrel key=|hand| hand.card.id() let:hand>
                    <HandNotice hand />
                </List>
                <List each=demands key=|demand| demand.god().key() let:demand>
                    <DemandCard god=demand.god() />
                </List>
                <Spells />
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

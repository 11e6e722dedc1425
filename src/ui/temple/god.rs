//! One god's sheet.

use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, God, Perk};
use leptos::prelude::*;

use super::demand::{OfferButton, deadline, demand_of};
use super::favour::{FavourMeter, standing, voice};
use crate::ui::kit::{
    Buttons, Card, CommandButton, Consequences, Controls, Emblem, Facts, Footer, Frame, Line, Look, Note,
    Picture, Question, Sheet, Tone, use_ui, wording,
};
use crate::words::{say, t};

#[component]
pub fn GodSheet(god: God) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || match ui.game().village().patron() == Some(god) {
        true => t!(ui.temple.god.patron, about = god.about()),
        false => say(god.about()),
    };
    view! {
        <Sheet title=god.name() subtitle>
            <Note text=move || voice(ui.game().village(), god) spoken=true />
            <FavourCard god />
            <Show when=move || demand_of(ui.game().village(), god).is_some()>
                <WaitingDemand god />
            </Show>
            <Facts
                title=t!(ui.temple.god.heading)
                aside=move || say(phrases::signed(ui.game().village().survey().deserved_favour(god)))
                rows=move || wording::rows(phrases::favour_account(&ui.game().village().survey(), god))
            />
            <Card icon="blessings" title=t!(ui.temple.god.gift)>
                <Line text=phrases::gift_effects(god) />
            </Card>
            <Card icon="angry" title=t!(ui.temple.god.wrath)>
                <Line text=phrases::wrath_effects(god) />
            </Card>
            <Footer slot>
                <Dedicate god />
            </Footer>
        </Sheet>
    }
}

#[component]
fn FavourCard(god: God) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card title=t!(ui.temple.god.favour) aside=move || standing(ui.game().village(), god)>
            <Picture slot>
                <Emblem key=god.key() />
            </Picture>
            <FavourMeter god />
            <Line text=phrases::favour_rule() />
        </Card>
    }
}

#[component]
fn WaitingDemand(god: God) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || deadline(&ui.game(), god);
    view! {
        <Card frame=Frame::Notice tone=Tone::Gold title=t!(ui.temple.demand.title) subtitle>
            <Controls slot>
                <OfferButton god />
            </Controls>
            <Line text=move || say(phrases::demand_terms(&ui.game().village().survey())) />
            <Consequences command=Command::Offer(god) tone=Tone::Quiet />
            <Show when=move || ui.game().village().has_perk(Perk::Pleading)>
                <Buttons>
                    <CommandButton command=Command::Plead(god) label=t!(ui.temple.demand.plead) />
                </Buttons>
            </Show>
        </Card>
    }
}

#[component]
fn Dedicate(god: God) -> impl IntoView {
    let ui = use_ui();
    let question = move || {
        Some(Question {
            title: t!(ui.temple.dedicate.question, god = god.name()),
            terms: t!(ui.temple.dedicate.terms, effects = phrases::perk_effects(Perk::Patronage)),
        })
    };
    view! {
        <Show when=move || ui.game().check(&Command::Dedicate(god).into()).is_ok()>
            <CommandButton
                command=Command::Dedicate(god)
                label=t!(ui.temple.dedicate.label)
                look=Look::Danger
                question
            />
        </Show>
    }
}

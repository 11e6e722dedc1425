//! What a building's sheet has that a job's does not.

use emberwire_core::phrases::{self, Phrase};
use emberwire_core::village::{Building, Command, Flow, Post, Source};
use leptos::prelude::*;

use super::beacon::LockCard;
use super::lines::Lines;
use super::neighbours::Neighbours;
use super::offers::Offer;
use super::wires::Gifts;
use crate::ui::kit::{
    Buttons, Card, CommandButton, Consequences, Controls, Line, List, Look, Tone, use_ui, wording,
};
use crate::ui::opening::{self, Part};
use crate::words::{say, t};

#[component]
pub fn BuildingCards(building: Building) -> impl IntoView {
    let ui = use_ui();
    let site = move || ui.game().village().site(building);
    let is_queued = move || ui.game().village().is_queued(building);
    let is_finished = move || site().level() == building.top_level();
    let next_level = move || {
        let is_on_offer = !is_finished() && !is_queued() && opening::is_over(&ui.game());
        is_on_offer.then(|| site().level() + 1)
    };
    view! {
        <Show when=move || site().is_boarded()>
            <Boarded building />
        </Show>
        <Show when=move || building == Building::Beacon>
            <LockCard />
        </Show>
        <Show when=move || site().is_open() && opening::shows(&ui.game(), Part::Wires)>
            <Gifts building />
        </Show>
        <Show when=is_queued>
            <InQueue building />
        </Show>
        <List each=next_level key=|&level| level let:level>
            <Offer building level />
        </List>
        <Neighbours building />
        <Effects building />
    }
}

#[component]
fn Boarded(building: Building) -> impl IntoView {
    view! {
        <Card icon="lock" title=t!(ui.village.boarded.title) subtitle=t!(ui.village.boarded.about)>
            <Controls slot>
                <CommandButton
                    command=Command::Reopen(building)
                    label=t!(ui.village.boarded.reopen)
                    look=Look::Primary
                />
            </Controls>
            <Consequences command=Command::Reopen(building) tone=Tone::Quiet />
        </Card>
    }
}

#[component]
fn InQueue(building: Building) -> impl IntoView {
    let ui = use_ui();
    let is_behind =
        move || ui.game().village().queue().first().is_some_and(|first| first.building() != building);
    view! {
        <Card icon="builder" title=t!(ui.village.queue.title)>
            <Buttons>
                <CommandButton
                    command=Command::CancelBuild(building)
                    label=t!(ui.village.queue.cancel)
                />
                <Show when=is_behind>
                    <CommandButton command=Command::BuildFirst(building) label=t!(ui.village.queue.first) />
                </Show>
            </Buttons>
        </Card>
    }
}

#[component]
fn Effects(building: Building) -> impl IntoView {
    let ui = use_ui();
    let at_present = move || {
        let (game, outlook) = (ui.game(), ui.working_rates());
        let own = [Flow::From(Post::At(building)), Flow::To(building)];
        let rates = outlook
            .flows()
            .filter(|(_, flow, _)| own.contains(flow))
            .map(|(good, flow, amount)| Phrase::from(wording::rate_of(&game, good, flow.signed(amount))));
        let survey = game.village().survey();
        let effects = [Source::Building(building), Source::Crew(building)];
        say(Phrase::dotted(rates.chain(effects.map(|source| phrases::doings(&survey, source)))))
    };
    view! {
        <Card icon="info" title=t!(ui.village.building.effects)>
            <Line text=at_present tone=Tone::Good />
            <Lines phrases=phrases::building_effects(building) />
        </Card>
    }
}

/// Boarding up and pulling down.
#[component]
pub fn Closing(building: Building) -> impl IntoView {
    let ui = use_ui();
    let site = move || ui.game().village().site(building);
    let can_close = move || site().level() > 0 && opening::is_over(&ui.game());
    view! {
        <Show when=can_close>
            <Buttons>
                <Show when=move || building.is_workplace() && site().is_open()>
                    <CommandButton
                        command=Command::BoardUp(building)
                        label=t!(ui.village.building.board_up)
                    />
                </Show>
                <CommandButton
                    command=Command::PullDown(building)
                    label=t!(ui.village.building.pull_down)
                    look=Look::Danger
                />
            </Buttons>
        </Show>
    }
}

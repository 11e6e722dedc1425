//! What a building's sheet has that a job's does not.

use emberwire_core::game;
use emberwire_core::phrases::{self, Phrase};
use emberwire_core::village::{Building, Command, Flow, Post, Source};
use leptos::prelude::*;

use super::lines::Lines;
use super::offers::Offer;
use crate::ui::kit::{
    Buttons, Card, CommandButton, Consequences, Controls, Line, List, Look, Tone, use_ui, wording,
};
use crate::ui::opening::{self, Cue, Part};
use crate::words::{say, t};

#[component]
pub fn BuildingCards(building: Building) -> impl IntoView {
    let ui = use_ui();
    let site = move || ui.game().village().site(building);
    let is_queued = move || ui.game().village().is_queued(building);
    let is_finished = move || site().level() == building.top_level();
    let can_be_lit =
        move || building == Building::Beacon && is_finished() && !ui.game().life().is_beacon_lit();
    let next_level = move || {
        let is_on_offer = !is_finished() && !is_queued() && opening::is_over(&ui.game());
        is_on_offer.then(|| site().level() + 1)
    };
    view! {
        <Show when=move || site().is_boarded()>
            <Boarded building />
        </Show>
        <Show when=can_be_lit>
            <Buttons>
                <CommandButton
                    command=game::Command::LightBeacon
                    label=t!(ui.village.building.light_beacon)
                    look=Look::Primary
                />
            </Buttons>
        </Show>
        <Show when=move || site().is_open() && opening::shows(&ui.game(), Part::Wires)>
            <Wires building />
        </Show>
        <Show when=is_queued>
            <InQueue building />
        </Show>
        <List each=next_level key=|&level| level let:level>
            <Offer building level />
        </List>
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
fn Wires(building: Building) -> impl IntoView {
    let ui = use_ui();
    let site = move || ui.game().village().site(building);
    let has_wires = move || site().wires() > 0;
    let free = move || {
        let (amperage, draw) = (ui.game().village().amperage(), ui.game().village().draw());
        t!(ui.village.wires.free, free = amperage.saturating_sub(draw), amperage)
    };
    let label = move || match site().next_draw() {
        Some(amperage) => t!(ui.village.wires.add, amperage),
        None => t!(ui.village.wires.full),
    };
    // Read once, since the opening has moved on by the time that the sheet is to close.
    let is_lesson = opening::points_at(&ui.game_untracked(), Cue::WireFarm);
    view! {
        <Card icon="circuit" title=move || t!(ui.village.wires.title, wires = site().wires()) aside=free>
            <Line text=move || say(phrases::wire_terms(&ui.game().village().survey())) />
            <Consequences command=Command::Wire(building) tone=Tone::Good />
            <Buttons>
                <CommandButton
                    command=Command::Wire(building)
                    label
                    icon="circuit"
                    look=if is_lesson { Look::Primary } else { Look::Plain }
                    beckons=is_lesson
                    closes_sheet=is_lesson
                />
                <Show when=has_wires>
                    <CommandButton command=Command::Unwire(building) label=t!(ui.village.wires.remove) />
                </Show>
            </Buttons>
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

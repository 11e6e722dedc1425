//! The panel under the map: the forecast, or whatever stands on the plot that was tapped.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Command, Ground, Plot, Post, Source};
use emberwire_core::words::life_name;
use leptos::prelude::*;

use crate::ui::kit::{Button, Buttons, Card, CommandButton, Line, List, Look, Tone, deferred, use_ui};
use crate::ui::opening::{self, Part};
use crate::ui::settings::CalledWinterCard;
use crate::ui::village::build_button::BuildButton;
use crate::ui::village::coach::Coach;
use crate::ui::village::forecast::ForecastCard;
use crate::ui::village::neighbours::{WallButton, peril_line, pips_line};
use crate::ui::village::offers::BuildSheet;
use crate::ui::village::post_card::PostCard;
use crate::ui::village::post_sheet::open_post;
use crate::ui::village::queue::readiness;
use crate::ui::village::steward::StewardSheet;
use crate::ui::village::viewpoint::{Placing, use_viewpoint};
use crate::ui::village::wires::{WireItButton, current_line};
use crate::words::{say, t};

#[component]
pub fn AtRest() -> impl IntoView {
    let ui = use_ui();
    let goal = move || ui.game().goals().next().filter(|_| ui.forecast().troubles().is_empty());
    view! {
        <Show when=move || opening::is_over(&ui.game()) fallback=Coach>
            <Show when=move || ui.game().is_winter_called() fallback=ForecastCard>
                <CalledWinterCard />
            </Show>
            <List each=goal key=|goal| goal.key() let:goal>
                <Card
                    icon="goal"
                    title=goal.name()
                    subtitle=goal.about()
                    on_press=move || ui.sheets.open(|| deferred!(StewardSheet))
                />
            </List>
        </Show>
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Standing(Building),
    Rising(Building),
    Ground(Ground),
}

#[component]
pub fn PlotPanel(plot: Plot) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let subject = move || {
        let game = ui.game();
        [match game.village().building_on(plot) {
            Some(building) if game.village().site(building).plots().contains(plot) => {
                Subject::Standing(building)
            }
            Some(building) => Subject::Rising(building),
            None => Subject::Ground(game.village().valley().ground(plot)),
        }]
    };
    let draw = move |subject| match subject {
        Subject::Standing(building) => view! { <Standing building plot /> }.into_any(),
        Subject::Rising(building) => view! { <Rising building plot /> }.into_any(),
        Subject::Ground(ground) => view! { <Bare ground plot /> }.into_any(),
    };
    let mark = move || ui.game().village().marks().iter().find(|mark| mark.plot == plot).copied();
    view! {
        <div class="about-plot">
            <List each=subject key=|subject| format!("{subject:?}") children=draw />
            <List each=mark key=|mark| mark.keepsake.key() let:mark>
                <p class="tale" prop:textContent=move || say(phrases::mark_tale(mark)) />
            </List>
            <Button label=t!(ui.kit.close) icon="close" look=Look::IconOnly on_press=move || viewpoint.let_go() />
        </div>
    }
}

#[component]
fn Standing(building: Building, plot: Plot) -> impl IntoView {
    let (ui, post) = (use_ui(), Post::At(building));
    let site = move || ui.game().village().site(building);
    let open = move || open_post(ui, post);
    let plain = move || {
        let title = move || say(phrases::building_at(building, site().level()));
        let does = move || match site().is_boarded() {
            true => t!(ui.village.boarded.title),
            false => say(phrases::doings(&ui.game().village().survey(), Source::Building(building))),
        };
        view! { <Card icon=building.key() title subtitle=does on_press=open /> }
    };
    let facts = move || {
        let game = ui.game();
        let queued = game.build_schedule().into_iter().find(|each| each.0 == building);
        let growing =
            queued.map(|(_, completion)| t!(ui.village.plot.growing, ready = readiness(&game, completion)));
        say(Phrase::sentences(
            [pips_line(game.village(), building), current_line(game.village(), building)]
                .into_iter()
                .chain(growing),
        ))
    };
    let can_grow = move || site().level() < building.top_level() && !ui.game().village().is_queued(building);
    let is_hindered = move || ui.game().village().hindered().contains(plot);
    let hindrance = move || {
        say(ui.game().village().trial().filter(|_| is_hindered()).map(|year| phrases::trial_rule(year.trial)))
    };
    let is_threatened = move || {
        let game = ui.game();
        let is_in_path = |&coming: &_| game.village().plan().footprint(coming).contains(plot);
        game.village().omens().iter().any(is_in_path) || is_hindered()
    };
    view! {
        <Show when=move || building.is_workplace() && site().is_open() fallback=plain>
            <PostCard post on_press=open />
        </Show>
        <Line text=move || peril_line(&ui.game(), plot) tone=Tone::Bad />
        <Line text=hindrance tone=Tone::Bad />
        <Line text=facts tone=Tone::Quiet />
        <Show when=move || opening::is_over(&ui.game())>
            <Buttons>
                <Show when=can_grow>
                    <BuildButton building label=t!(ui.village.build.upgrade) />
                </Show>
                <Show when=is_threatened fallback=move || view! { <WireItButton building /> }>
                    <WallButton plot />
                </Show>
            </Buttons>
        </Show>
    }
}

#[component]
fn Rising(building: Building, plot: Plot) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let progress = move || {
        let game = ui.game();
        let completion = game.build_schedule().into_iter().find(|each| each.0 == building);
        let ready = completion.map(|(_, completion)| readiness(&game, completion)).unwrap_or_default();
        t!(
            ui.village.plot.rising,
            building = building.name(),
            percent = game.village().percent_built(building),
            ready
        )
    };
    let start_moving = move || viewpoint.place(ui, Placing { building, leaving: Some(plot) }, None);
    view! {
        <PostCard post=Post::Builder on_press=move || open_post(ui, Post::At(building)) />
        <Line text=progress />
        <Buttons>
            <Button label=t!(ui.village.relocate.begin, is_free = true) on_press=start_moving />
            <CommandButton command=Command::CancelBuild(building) label=t!(ui.village.queue.cancel) />
        </Buttons>
    }
}

#[component]
fn Bare(ground: Ground, plot: Plot) -> impl IntoView {
    let ui = use_ui();
    let is_dug = move || {
        ground == Ground::Shaft && ui.game().village().can_dig() && opening::shows(&ui.game(), Part::Digging)
    };
    let plain =
        move || view! { <Card title=move || ground_name(&ui.game(), ground) subtitle=ground.about() /> };
    let perils = move || {
        let game = ui.game();
        let omens = game.village().valley().perils(plot);
        let omens = Phrase::and(omens.filter(|_| ground.can_be_built_on()).map(Named::noun));
        if omens.is_empty() { String::new() } else { t!(ui.village.ground.in_reach, omens) }
    };
    let build = move || ui.sheets.open(move || view! { <BuildSheet plot /> });
    view! {
        <Show when=is_dug fallback=plain>
            <PostCard post=Post::Digger on_press=move || open_post(ui, Post::Digger) />
            <Line text=Post::Digger.about() tone=Tone::Quiet />
        </Show>
        <Line text=perils tone=Tone::Quiet />
        <Show when=move || opening::is_over(&ui.game())>
            <Buttons>
                {ground.can_be_built_on().then(|| view! {
                    <Button label=t!(ui.village.ground.build) on_press=build />
                    <CommandButton command=Command::Plant(plot) label=t!(ui.village.ground.plant) />
                })}
                {ground.can_be_cleared().then(|| view! {
                    <CommandButton command=Command::Clear(plot) label=t!(ui.village.ground.clear) />
                })}
            </Buttons>
        </Show>
    }
}

/// Ruins stand under their village's name, for as long as the chronicle has its page.
fn ground_name(game: &Game, ground: Ground) -> String {
    let fallen = game.village().valley().ruins_of().filter(|_| ground == Ground::Ruin);
    match game.legacy().chronicle().iter().rfind(|life| Some(life.seed()) == fallen) {
        Some(life) => t!(ui.village.ground.ruins_of, name = life_name(life)),
        None => say(ground.name()),
    }
}

//! The opening's guide, one step at a time.

use emberwire_core::game::{Command, Game, Pace, Step};
use emberwire_core::phrases::Named;
use emberwire_core::village::{self, Building};
use leptos::prelude::*;

use super::build_button::BuildButton;
use super::forecast::ForecastSheet;
use super::viewpoint::{View, use_viewpoint};
use super::wires::current_line;
use crate::ui::founding::FoundingSheet;
use crate::ui::kit::{Button, Buttons, Card, CommandButton, Line, List, Look, Tone, deferred, use_ui};
use crate::ui::opening;
use crate::ui::settings::ClockSheet;
use crate::words::{say, t};

#[component]
pub fn Coach() -> impl IntoView {
    let ui = use_ui();
    let step = move || ui.game().opening().filter(|&step| opening::way_past(&ui.game(), step).is_none());
    view! {
        <section class="coach" aria-label=t!(ui.shell.coach.name) aria-live="polite">
            <List each=step key=|step| step.key() let:step>
                <Line text=move || first_gift(&ui.game(), step) tone=Tone::Good />
                <Card title=step.name()>
                    <Line text=move || instruction(&ui.game(), step) />
                    <Buttons>
                        <WayOn step />
                        <CommandButton command=Command::SkipOpening label=t!(ui.shell.coach.skip) look=Look::Link />
                    </Buttons>
                </Card>
            </List>
        </section>
    }
}

/// The buttons that take the player through a step.
#[component]
fn WayOn(step: Step) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let there = opening::screen_of(step);
    let state = Memo::new(move |_| Place {
        is_moot: is_moot(&ui.game(), step),
        is_there: ui.route() == there,
        is_below: viewpoint.view() == View::Wires,
    });
    let command = |command, label, look| view! { <CommandButton command label look /> }.into_any();
    let button =
        |label, on_press: Callback<()>| view! { <Button label look=Look::Primary on_press /> }.into_any();
    let open_hours = move || ui.sheets.open(|| deferred!(ClockSheet));
    let open_forecast = move || ui.sheets.open(|| deferred!(ForecastSheet));
    let go_there = move |label| button(label, (move || ui.go(&there.href())).into());
    move || match (step, state.get(), step.script()) {
        (Step::Gather, ..) => view! {
            <CommandButton command=Command::Step label=t!(ui.shell.coach.gather) look=Look::Primary />
            <FoundAgainLink />
        }
        .into_any(),
        (_, Place { is_moot: true, .. }, _) => {
            command(Command::PassStep, t!(ui.shell.coach.next), Look::Primary)
        }
        (_, _, Some(village::Command::Build(building))) => {
            let label = t!(ui.shell.coach.place, building = building.noun());
            view! { <BuildButton building label look=Look::Primary beckons=true /> }.into_any()
        }
        (Step::Hours, ..) => button(t!(ui.shell.coach.hours), open_hours.into()),
        (Step::Forecast, ..) => button(t!(ui.shell.coach.forecast), open_forecast.into()),
        (Step::Map, ..) => (
            go_there(t!(ui.shell.coach.go_down)),
            command(Command::Step, t!(ui.shell.coach.not_now), Look::Link),
        )
            .into_any(),
        (Step::Wire, Place { is_below: false, .. } | Place { is_there: false, .. }, _) => {
            button(t!(ui.shell.coach.wires), (move || viewpoint.look_at(ui, View::Wires, None)).into())
        }
        (_, Place { is_there: false, .. }, _) => go_there(t!(ui.shell.coach.go_back)),
        _ => command(Command::Step, t!(ui.shell.coach.do_it), Look::Link),
    }
}

/// A newcomer has not seen the founding's choices, and is offered the quick pace. Anyone else may have slipped.
#[component]
fn FoundAgainLink() -> impl IntoView {
    let ui = use_ui();
    let is_first =
        ui.game_untracked().legacy().villages_ended() == 0 && ui.game_untracked().pace() == Pace::Real;
    let pace = if is_first { Pace::Quick } else { ui.game_untracked().pace() };
    let label = if is_first { t!(ui.shell.coach.found) } else { t!(ui.shell.coach.found_again) };
    let open = move || ui.sheets.open(move || deferred!(FoundingSheet, pace: Pace));
    view! { <Button label look=Look::Link on_press=open /> }
}

#[derive(Clone, Copy, PartialEq)]
struct Place {
    is_moot: bool,
    is_there: bool,
    is_below: bool,
}

/// The step after the wiring says what it did.
fn first_gift(game: &Game, step: Step) -> String {
    let lit = game.village().supplies().first().map(|supply| supply.gift.building());
    lit.filter(|_| step == Step::Hours).map(|lit| current_line(game.village(), lit)).unwrap_or_default()
}

fn instruction(game: &Game, step: Step) -> String {
    match step {
        Step::Gather if opening::is_old_hand(game) => t!(ui.shell.coach.arrived),
        Step::Farm | Step::Woodlot if opening::is_old_hand(game) => t!(ui.shell.coach.old_hand),
        Step::Dig if !game.village().can_dig() => t!(ui.shell.coach.no_dig),
        Step::Wire if game.village().amperage() == 0 => t!(ui.shell.coach.no_current),
        _ => say(step.about()),
    }
}

/// Whether it is done already, or cannot be done.
fn is_moot(game: &Game, step: Step) -> bool {
    let cannot_be_done = match (step, step.script()) {
        (Step::Wire, _) => game.check(&village::Command::Route(Building::Cottages).into()).is_err(),
        (Step::Hours, _) => game.pace() == Pace::Quick,
        (_, script) => script.is_some_and(|script| game.check(&script.into()).is_err()),
    };
    cannot_be_done || step.is_met(game)
}

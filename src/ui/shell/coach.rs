//! The opening's guide: one step at a time, above the tabs.

use emberwire_core::game::{Command, Game, Pace, Step};
use emberwire_core::phrases::Named;
use leptos::prelude::*;

use crate::ui::chronicle::FoundingSheet;
use crate::ui::kit::{Button, Buttons, Card, CommandButton, Line, List, Look, use_ui};
use crate::ui::opening;
use crate::ui::settings::ClockSheet;
use crate::ui::village::ForecastSheet;
use crate::words::{say, t};

#[component]
pub fn Coach() -> impl IntoView {
    let ui = use_ui();
    let step = move || ui.game().opening().filter(|_| ui.route().shows_village());
    view! {
        <section class="coach" aria-label=t!(ui.shell.coach.name) aria-live="polite">
            <List each=step key=|step| step.key() let:step>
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
    let ui = use_ui();
    let there = opening::screen_of(step);
    let state = Memo::new(move |_| (is_moot(&ui.game(), step), ui.route() == there));
    let take_step = |label, look| view! { <CommandButton command=Command::Step label look /> };
    let go_there =
        move |label| view! { <Button label look=Look::Primary on_press=move || ui.go(&there.href()) /> };
    move || {
        match (step, state.get()) {
        (Step::Gather, _) => view! {
            <CommandButton command=Command::Step label=t!(ui.shell.coach.gather) look=Look::Primary beckons=true />
            <Button label=t!(ui.shell.coach.found) look=Look::Link on_press=move || ui.sheets.open(FoundingSheet) />
        }
        .into_any(),
        (_, (true, _)) => take_step(t!(ui.shell.coach.next), Look::Primary).into_any(),
        (Step::Hours, _) => view! {
            <Button label=t!(ui.shell.coach.hours) look=Look::Primary on_press=move || ui.sheets.open(ClockSheet) />
        }
        .into_any(),
        (Step::Map, _) => {
            (go_there(t!(ui.shell.coach.go_down)), take_step(t!(ui.shell.coach.not_now), Look::Link)).into_any()
        }
        (_, (_, false)) => go_there(t!(ui.shell.coach.go_to, screen = there.key())).into_any(),
        (Step::Forecast, _) => view! {
            <Button
                label=t!(ui.shell.coach.forecast)
                look=Look::Primary
                on_press=move || ui.sheets.open(ForecastSheet)
            />
        }
        .into_any(),
        _ => take_step(t!(ui.shell.coach.do_it), Look::Link).into_any(),
    }
    }
}

fn instruction(game: &Game, step: Step) -> String {
    if step == Step::Dig && !game.village().can_dig() { t!(ui.shell.coach.no_dig) } else { say(step.about()) }
}

/// Whether it is done already, or cannot be done.
fn is_moot(game: &Game, step: Step) -> bool {
    step.is_met(game)
        || step.script().is_some_and(|script| game.check(&script.into()).is_err())
        || (step == Step::Hours && game.pace() == Pace::Quick)
}

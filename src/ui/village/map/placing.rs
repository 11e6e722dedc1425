//! Choosing a plot: what it offers, what threatens it, and the button that pays.

use emberwire_core::game::{self, Shift};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, Plot, Refusal, Siting};
use leptos::prelude::*;

use crate::ui::kit::{Button, Buttons, Card, CommandButton, Line, List, Look, Tone, once_uncovered, use_ui};
use crate::ui::opening::{self, Part};
use crate::ui::village::grid;
use crate::ui::village::viewpoint::{Placing, use_viewpoint};
use crate::words::{say, t};

/// Almost any building moves some store by less than this.
const FELT_TICKS: i64 = 4;

#[component]
pub fn PlacingPanel(placing: Placing) -> impl IntoView {
    let (ui, viewpoint, building) = (use_ui(), use_viewpoint(), placing.building);
    // It brings the map into sight on a short screen, and gives the keyboard somewhere to start.
    let start = untrack(|| viewpoint.chosen())
        .or(placing.leaving)
        .or_else(|| ui.game_untracked().village().best_plot(building));
    once_uncovered(move || start.into_iter().for_each(grid::focus));
    let title = t!(ui.village.placing.title, building = building.noun(), is_move = placing.leaving.is_some());
    let first_step = move || {
        let is_hemmed_in = placing.leaving.is_none() && ui.game().village().plan().legal(building).is_empty();
        if is_hemmed_in { t!(ui.village.placing.hemmed_in) } else { t!(ui.village.placing.how) }
    };
    let how = move || {
        view! {
            <Card title=title.clone() subtitle=first_step>
                <Line text=phrases::neighbour_rules(building) />
                <Line text=t!(ui.village.placing.legend) tone=Tone::Quiet />
            </Card>
        }
    };
    view! {
        <div aria-live="polite">
            <Show when=move || viewpoint.chosen().is_some() fallback=how>
                <List each=move || viewpoint.chosen() key=|plot| plot.index() let:plot>
                    <Prospect placing plot />
                </List>
            </Show>
        </div>
    }
}

#[component]
fn Prospect(placing: Placing, plot: Plot) -> impl IntoView {
    let ui = use_ui();
    let siting = Memo::new(move |_| {
        let game = ui.game();
        match game.village().survey().check(&placing.command(plot)) {
            Err(refusal @ (Refusal::Unfit(_) | Refusal::TakenBy(_) | Refusal::Apart(_))) => Err(refusal),
            _ => Ok(game.village().siting(placing.building, plot, placing.leaving)),
        }
    });
    let about =
        move |tell: fn(&Siting) -> String| move || siting.read().as_ref().map(tell).unwrap_or_default();
    let title = move || match siting.get() {
        Ok(siting) => t!(ui.village.placing.here, pips = siting.total),
        Err(_) => t!(ui.village.placing.not_here),
    };
    let subtitle = move || match siting.get() {
        Ok(siting) => say(phrases::siting_pips(&siting)),
        Err(refusal) => say(phrases::refusal(&game::Refusal::Village(refusal))),
    };
    let steps = about(|siting| t!(ui.village.placing.steps, steps = siting.steps_from_shaft));
    let safety =
        about(|siting| if siting.perils.is_empty() { t!(ui.village.placing.safe) } else { String::new() });
    let can_clear =
        move || ui.game().village().valley().ground(plot).can_be_cleared() && opening::is_over(&ui.game());
    view! {
        <Card title subtitle>
            <Line text=about(|siting| say(phrases::siting_risks(siting))) tone=Tone::Bad />
            <Line text=safety tone=Tone::Good />
            <Shifts command=placing.command(plot) />
            <Show when=move || opening::shows(&ui.game(), Part::Wires)>
                <Line text=steps tone=Tone::Quiet />
            </Show>
            <Show when=can_clear>
                <Buttons>
                    <CommandButton command=Command::Clear(plot) label=t!(ui.village.ground.clear) />
                </Buttons>
            </Show>
        </Card>
    }
}

/// Of the stores that would run out at another time, the first for the better and the first for the worse.
#[component]
fn Shifts(command: Command) -> impl IntoView {
    let (ui, command) = (use_ui(), game::Command::from(command));
    let shifts = Memo::new(move |_| {
        ui.game_after(&command).map(|after| after.timeline().shifts_from(&ui.timeline())).unwrap_or_default()
    });
    let first = move |is_later: bool| {
        let least = FELT_TICKS * ui.game().pace().tick_millis();
        let is_meant = |shift: &Shift| shift.millis.abs() >= least && (shift.millis > 0) == is_later;
        let shift = shifts.get().into_iter().find(is_meant);
        let tell = |Shift { good, millis, is_at_least, .. }| {
            let (good, wait) = (good.noun(), phrases::duration(millis.abs()));
            match is_later {
                true => t!(ui.village.placing.lasts_longer, good, wait, is_at_least),
                false => t!(ui.village.placing.runs_out_sooner, good, wait, is_at_least),
            }
        };
        shift.map(tell).unwrap_or_default()
    };
    view! {
        <Line text=move || first(true) tone=Tone::Good />
        <Line text=move || first(false) tone=Tone::Bad />
    }
}

/// In place of the views, while placing.
#[component]
pub fn PlacingButtons() -> impl IntoView {
    let viewpoint = use_viewpoint();
    let choice = move || Some((viewpoint.placing()?, viewpoint.chosen()?));
    let label = move || {
        t!(
            ui.village.placing.pay,
            is_move = viewpoint.placing().is_some_and(|placing| placing.leaving.is_some())
        )
    };
    let refusal = || t!(ui.village.placing.choose);
    let unchosen = move || view! { <Button label look=Look::Primary refusal on_press=|| () /> };
    view! {
        <Button label=t!(ui.kit.cancel) on_press=move || viewpoint.let_go() />
        <Show when=move || choice().is_some() fallback=unchosen>
            <List each=choice key=|(_, plot)| plot.index() let:choice>
                <CommandButton
                    command=choice.0.command(choice.1)
                    label
                    look=Look::Primary
                    on_done=move || {
                        viewpoint.let_go();
                        grid::focus(choice.1);
                    }
                />
            </List>
        </Show>
    }
}

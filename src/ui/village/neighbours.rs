//! A building's place in the valley: its pips, its damage, and moving it.

use emberwire_core::game::{Blow, Game};
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Command, Plot, Refusal, Village};
use leptos::prelude::*;

use super::viewpoint::{Placing, use_viewpoint};
use crate::ui::kit::{Button, Buttons, Card, CommandButton, Line, List, Tone, use_ui, wording};
use crate::words::{say, t};

/// "+3 pips: +4 from water, −1 from the smithy."
pub fn pips_line(village: &Village, building: Building) -> String {
    let is_built = village.site(building).level() > 0;
    let layout = if is_built { village.layout() } else { village.plan() };
    let pips = if is_built { village.survey().pips(building) } else { layout.pips(building) };
    match phrases::pip_reasons(layout.reasons(building)) {
        reasons if reasons.is_empty() => t!(ui.village.pips.bare, pips),
        reasons => t!(ui.village.pips.with_reasons, pips, reasons),
    }
}

/// That it is wrecked, or is about to be.
pub fn peril_line(game: &Game, plot: Plot) -> String {
    let valley = game.village().valley();
    let wrecked = valley
        .damaged()
        .contains(plot)
        .then(|| t!(ui.village.peril.wrecked, waits = !valley.struck().is_empty()));
    let coming = game.village().omens().iter().filter_map(|&coming| {
        let omen = coming.omen().noun();
        Some(match game.blow(coming, plot)? {
            Blow::Wrecks => t!(ui.village.peril.coming, omen, when = wording::due(game, coming.due())),
            Blow::TakenByWall => t!(ui.village.peril.walled, omen),
            Blow::PassesBy => t!(ui.village.peril.guarded, omen),
        })
    });
    say(Phrase::sentences(wrecked.into_iter().chain(coming)))
}

#[component]
pub fn Neighbours(building: Building) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    // Of several, the one that was tapped, or else the first.
    let plot = move || {
        let plots = ui.game().village().plan().plots(building);
        viewpoint.chosen().filter(|&plot| plots.contains(plot)).or(plots.iter().next())
    };
    let start_moving = move || viewpoint.place(ui, Placing { building, leaving: untrack(plot) }, None);
    let move_label = move || {
        let is_free = plot().is_some_and(|plot| ui.game().village().moves_for_nothing(plot));
        t!(ui.village.relocate.begin, is_free)
    };
    view! {
        <Card icon="village" title=t!(ui.village.pips.title) subtitle=move || pips_line(ui.game().village(), building)>
            <Line text=phrases::neighbour_rules(building) tone=Tone::Quiet />
            <Line text=move || plot().map(|plot| peril_line(&ui.game(), plot)).unwrap_or_default() tone=Tone::Bad />
            <Buttons>
                <Button label=move_label on_press=start_moving />
                <List each=plot key=|plot| plot.index() let:plot>
                    <WallButton plot />
                </List>
            </Buttons>
        </Card>
    }
}

/// Only where a wall could be of use.
#[component]
pub fn WallButton(plot: Plot) -> impl IntoView {
    let ui = use_ui();
    let is_of_use = move || {
        let refusal = ui.game().village().survey().check(&Command::Wall(plot)).err();
        refusal.is_none_or(|refusal| matches!(refusal, Refusal::Lacks(..)))
    };
    view! {
        <Show when=is_of_use>
            <CommandButton command=Command::Wall(plot) label=t!(ui.village.peril.wall) icon="wall" />
        </Show>
    }
}

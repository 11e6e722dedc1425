//! The panel under the wires: how the current is shared, or the plot that was tapped.

use emberwire_core::circuit::{Current, Part};
use emberwire_core::game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Change, Command, Ground, Node, Plot, Refusal, Signal, Village};
use leptos::prelude::*;

use super::asking::AskSheet;
use super::gifts::{WireItButton, current_line, gifts_of};
use super::node::{self, NodeButton, kinds_among};
use crate::ui::kit::{Button, Card, CommandButton, Controls, Line, List, Look, Tone, Ui, use_ui};
use crate::ui::opening::{self, Cue};
use crate::ui::village::beacon::{LockCard, has_lock};
use crate::ui::village::coach::Coach;
use crate::ui::village::lines::Lines;
use crate::ui::village::viewpoint::use_viewpoint;
use crate::words::{say, t};

#[component]
pub fn Overview() -> impl IntoView {
    let ui = use_ui();
    let title = move || {
        t!(
            ui.village.wires.drawn,
            drawn = ui.game().village().draw(),
            amperage = ui.game().village().amperage()
        )
    };
    let subtitle = move || {
        t!(
            ui.village.wires.cache,
            spare = ui.game().village().spare_nodes().len(),
            all = ui.game().village().nodes().count()
        )
    };
    let rules =
        move || ui.game().village().switch_rules().iter().map(phrases::switch_rule).collect::<Vec<_>>();
    let remark = move || say(phrases::qat_on_wires(&ui.game()));
    view! {
        <Show when=move || opening::is_over(&ui.game()) fallback=Coach>
            <Show when=move || ui.game().circuit().campaign_finished()>
                <LockCard />
            </Show>
            <Card title subtitle>
                <Controls slot>
                    <Button label=t!(ui.village.asking.open) on_press=move || ui.sheets.open(AskSheet) />
                </Controls>
                <Line text=move || shortage(ui.game().village()) tone=Tone::Bad />
                <Lines phrases=rules />
                <Line text=move || served(ui.game().village()) tone=Tone::Quiet />
            </Card>
            <p class="qat-aside">
                <span aria-hidden="true" prop:textContent=remark />
                <span class="visually-hidden" prop:textContent=move || t!(ui.circuit.qat_says, line = remark()) />
            </p>
        </Show>
    }
}

fn served(village: &Village) -> String {
    let supplies = village.supplies();
    let each = supplies.iter().filter(|supply| supply.is_met).map(|supply| {
        t!(ui.village.wires.share, building = supply.gift.building().name(), amperes = supply.amperes)
    });
    let in_copper = village.draw()
        - supplies.iter().filter(|supply| supply.is_met).map(|supply| supply.amperes).sum::<u32>();
    let copper = (in_copper > 0).then(|| t!(ui.village.wires.copper_share, amperes = in_copper));
    match Phrase::dotted(copper.into_iter().chain(each)) {
        served if served.is_empty() && village.switch_rules().is_empty() => {
            t!(ui.village.wires.how, has_amperage = village.amperage() > 0)
        }
        served => say(served),
    }
}

fn shortage(village: &Village) -> String {
    let supplies = village.supplies();
    let short = supplies.iter().filter(|supply| !supply.is_met);
    let Some(first) = short.clone().next() else { return String::new() };
    if let Some(reason) = phrases::rationing(village) {
        return say(reason);
    }
    let missing = (village.draw() + first.amperes).saturating_sub(village.amperage());
    let buildings = Phrase::and(short.map(|supply| supply.gift.building().noun()));
    t!(ui.village.wires.shortage, buildings, missing)
}

#[component]
pub fn PlotBelow(plot: Plot) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let building = Memo::new(move |_| ui.game().village().building_on(plot));
    let title =
        move || say(building.get().map_or(ui.game().village().valley().ground(plot).name(), Named::name));
    let can_hold = move || ui.game().village().can_hold_node(plot);
    let spare = move || kinds_among(ui.game().village().spare_nodes().iter().copied().filter(|_| can_hold()));
    let would_light = move |node| {
        let game = ui.game();
        opening::points_at(&game, Cue::LayNode)
            && !game.village().survey().preview(&Command::Lay(plot, node)).changes.is_empty()
    };
    view! {
        <div class="about-plot">
            <Card title subtitle=move || about(ui.game().village(), plot) />
            <div class="tray">
                <List each=spare key=node::key let:node>
                    <NodeButton
                        node
                        label=t!(ui.village.wires.lay, node = phrases::node(node))
                        beckons=move || would_light(node)
                        on_press=move || lay(ui, plot, node)
                    />
                </List>
                <Show when=move || ui.game().village().node_on(plot).is_some()>
                    <CommandButton command=Command::Lift(plot) label=t!(ui.village.wires.lift) icon="upload" />
                </Show>
                <List each=move || building.get() key=|building| building.key() let:building>
                    <WireItButton building />
                </List>
            </div>
            <Show when=move || has_lock(&ui.game()) && can_hold()>
                <Line text=move || say(phrases::lock(ui.game().village())) tone=Tone::Quiet />
            </Show>
            <Button label=t!(ui.kit.close) icon="close" look=Look::IconOnly on_press=move || viewpoint.let_go() />
        </div>
    }
}

/// A node is laid with one tap, so whatever it takes the current from is named afterwards, beside Undo.
fn lay(ui: Ui, plot: Plot, node: Node) {
    let command = Command::Lay(plot, node);
    let changes = ui.game_untracked().village().survey().preview(&command).changes;
    if ui.send(command) && changes.iter().any(|change| matches!(change, Change::Darkened(_))) {
        ui.toast(say(Phrase::sentences([
            phrases::changes_as_sentences(&changes),
            t!(ui.village.wires.nearest).into(),
        ])));
    }
}

/// What a node there does, or would do.
fn about(village: &Village, plot: Plot) -> String {
    let (tile, node) = (village.tile_under(plot), village.node_on(plot));
    let building = village.building_on(plot);
    let signal = building.and_then(Signal::of).map(phrases::signal);
    let threshold = Phrase::from(building.and_then(Signal::of).map(phrases::threshold));
    match (tile.part(), building) {
        (Part::Entrance, _) => t!(ui.village.wires.source, is_frost = tile.current() == Some(Current::Frost)),
        (Part::Lock, _) => say(phrases::lock(village)),
        (Part::Wall, _) if village.valley().ground(plot) == Ground::Spring => {
            t!(ui.village.wires.warm_spring)
        }
        (Part::Wall, _) => {
            say(phrases::refusal(&game::Refusal::Village(Refusal::Unfit(village.valley().ground(plot)))))
        }
        _ if node.is_some_and(Node::is_switch) => match signal {
            Some(when) => {
                say(Phrase::sentences([t!(ui.village.wires.switch_worked, when).into(), threshold]))
            }
            None => t!(ui.village.wires.switch_unworked),
        },
        (_, Some(building)) if !current_line(village, building).is_empty() => current_line(village, building),
        (_, Some(building)) => {
            let gifts = gifts_of(village, building).into_iter().map(phrases::gift_terms);
            let has_switch = village.nodes().any(Node::is_switch);
            let says =
                signal.filter(|_| has_switch).map(|when| t!(ui.village.wires.would_switch, when).into());
            say(Phrase::sentences(gifts.chain(says)))
        }
        (_, None) => t!(ui.village.wires.bare),
    }
}

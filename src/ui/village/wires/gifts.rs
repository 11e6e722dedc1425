//! What the current does, or would do, for one building.

use emberwire_core::circuit::Current;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Command, Gift, Good, Refusal, SwitchRule, Village};
use leptos::prelude::*;

use crate::ui::kit::{
    Button, Buttons, Card, CommandButton, Consequences, Line, Question, Tone, use_ui, wording,
};
use crate::ui::opening::{self, Part};
use crate::ui::village::viewpoint::{View, use_viewpoint};
use crate::words::{say, t};

/// Its gift, that it goes short, or the switch that it waits on. Empty if no current comes near it.
pub fn current_line(village: &Village, building: Building) -> String {
    let claim = village.supplies().into_iter().find(|supply| supply.gift.building() == building);
    match (village.gift_of(building), claim) {
        (Some(gift), _)
            if village.site(building).is_surging() && Good::all().any(|good| building.makes(good)) =>
        {
            let has_gift = t!(ui.village.wires.has_gift, gift = gift.name(), about = gift.about());
            say(Phrase::sentences([has_gift.into(), phrases::surge()]))
        }
        (Some(gift), _) => t!(ui.village.wires.has_gift, gift = gift.name(), about = gift.about()),
        (None, Some(_)) if let Some(reason) = phrases::rationing(village) => say(reason),
        (None, Some(supply)) => t!(ui.village.wires.goes_short, amperes = supply.amperes),
        (None, None) => say(switch_rule_of(village, building).as_ref().map(phrases::switch_rule)),
    }
}

/// The rule of a switch that would light it.
fn switch_rule_of(village: &Village, building: Building) -> Option<SwitchRule> {
    village.switch_rules().into_iter().find(|rule| rule.lit.contains(&building))
}

/// Frost's only once the spring gives it.
pub fn gifts_of(village: &Village, building: Building) -> Vec<Gift> {
    let is_to_be_had = |gift: &Gift| gift.current() == Current::Ember || village.has_frost();
    Gift::all().filter(|gift| gift.building() == building).filter(is_to_be_had).collect()
}

/// Only for a building that no wire reaches yet.
#[component]
pub fn WireItButton(building: Building) -> impl IntoView {
    let ui = use_ui();
    let is_unwired = move || {
        let game = ui.game();
        let refusal = game.village().survey().check(&Command::Route(building)).err();
        let has_wire = matches!(refusal, Some(Refusal::Already | Refusal::Boarded | Refusal::NotBuilt))
            || switch_rule_of(game.village(), building).is_some();
        !has_wire && game.village().gift_of(building).is_none() && opening::shows(&game, Part::Wires)
    };
    view! {
        <Show when=is_unwired>
            <CommandButton command=Command::Route(building) label=t!(ui.village.wires.route) icon="circuit" />
        </Show>
    }
}

/// For a building's sheet.
#[component]
pub fn Gifts(building: Building) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let site = move || ui.game().village().site(building);
    let terms = move || {
        say(Phrase::sentences(gifts_of(ui.game().village(), building).into_iter().map(phrases::gift_terms)))
    };
    let draw = move || Some(site().draw()).filter(|&draw| draw > 0).map(wording::amperes).unwrap_or_default();
    let look_below = move || viewpoint.look_at(ui, View::Wires, untrack(site).plots().iter().next());
    view! {
        <Card icon="circuit" title=t!(ui.village.wires.title) subtitle=terms aside=draw>
            <Line text=move || current_line(ui.game().village(), building) tone=Tone::Good />
            <Consequences command=Command::Route(building) tone=Tone::Quiet />
            <Buttons>
                <WireItButton building />
                <Button label=t!(ui.village.wires.look) on_press=look_below />
            </Buttons>
        </Card>
        <Show when=move || { site().copper() > 0 }>
            <Copper building />
        </Show>
    }
}

/// A village of the first release has it, and no other.
#[component]
fn Copper(building: Building) -> impl IntoView {
    let ui = use_ui();
    let site = move || ui.game().village().site(building);
    let label = move || match site().next_draw() {
        Some(amperage) => t!(ui.village.copper.add, amperage),
        None => t!(ui.village.copper.full),
    };
    let question = move || {
        let question =
            || Question { title: t!(ui.village.copper.question), terms: t!(ui.village.copper.terms) };
        (site().copper() == 1).then(question)
    };
    view! {
        <Card icon="circuit" title=move || t!(ui.village.copper.title, wires = site().copper())>
            <Line text=move || say(phrases::wire_terms(&ui.game().village().survey())) />
            <Consequences command=Command::Wire(building) tone=Tone::Good />
            <Buttons>
                <CommandButton command=Command::Wire(building) label />
                <CommandButton command=Command::Unwire(building) label=t!(ui.village.copper.remove) question />
            </Buttons>
        </Card>
    }
}

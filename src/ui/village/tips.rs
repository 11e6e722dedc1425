//! What is explained once, when it first matters.

use emberwire_core::game::{Command, Game, Tip};
use emberwire_core::phrases::{Named, Phrase};
use leptos::prelude::*;

use super::viewpoint::{View, use_viewpoint};
use crate::ui::kit::{Card, CommandButton, Footer, Frame, List, Look, Note, Sheet, Tone, use_ui, wording};
use crate::words::t;

pub fn tip_title(tip: Tip) -> String {
    if tip == Tip::Valley { t!(ui.village.tip.valley.title) } else { t!(ui.village.tip.switch.title) }
}

#[component]
pub fn TipCard() -> impl IntoView {
    let ui = use_ui();
    view! {
        <List each=move || ui.game().tip() key=|tip| tip.key() let:tip>
            <Card
                icon="hint"
                title=tip_title(tip)
                frame=Frame::Notice
                tone=Tone::Gold
                on_press=move || ui.sheets.open(move || view! { <TipSheet tip /> })
            />
        </List>
    }
}

#[component]
pub fn TipSheet(tip: Tip) -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let (paragraphs, label, view) = match tip {
        Tip::Valley => (what_is_new(&ui.game_untracked()), t!(ui.village.tip.valley.done), View::Valley),
        _ => (about_the_switch(&ui.game_untracked()), t!(ui.village.tip.switch.done), View::Wires),
    };
    let on_done = move || viewpoint.look_at(ui, view, None);
    view! {
        <Sheet title=tip_title(tip)>
            {paragraphs.into_iter().map(|text| view! { <Note text /> }).collect_view()}
            <Footer slot>
                <CommandButton command=Command::DismissTip(tip) label look=Look::Primary on_done />
            </Footer>
        </Sheet>
    }
}

fn what_is_new(game: &Game) -> Vec<String> {
    let grace = game
        .village()
        .settling_in_until()
        .map(|tick| t!(ui.village.tip.valley.grace, when = wording::due(game, tick)));
    [t!(ui.village.tip.valley.plots), t!(ui.village.tip.valley.wires)].into_iter().chain(grace).collect()
}

fn about_the_switch(game: &Game) -> Vec<String> {
    let omens = Phrase::and(game.village().omens().iter().take(1).map(|coming| coming.omen().noun()));
    vec![
        t!(ui.village.tip.switch.gift, omen = omens),
        t!(ui.village.tip.switch.how),
        t!(ui.village.tip.switch.example),
    ]
}

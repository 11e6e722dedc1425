//! Spells, wrath, omens and answers that are still in force.

use emberwire_core::game::Game;
use emberwire_core::phrases;
use emberwire_core::village::{Occasion, Source};
use leptos::prelude::*;

use crate::ui::kit::{Card, Frame, List, Tone, use_ui, wording};
use crate::words::t;

#[component]
pub fn Occasions() -> impl IntoView {
    let ui = use_ui();
    view! {
        <List each=move || in_force(&ui.game()) key let:occasion>
            <Card title=phrases::occasion(occasion) subtitle=move || effects(&ui.game(), occasion) />
        </List>
    }
}

/// Only those that the village suffers.
#[component]
pub fn Afflictions() -> impl IntoView {
    let ui = use_ui();
    let afflictions =
        move || in_force(&ui.game()).into_iter().filter(|&each| affliction_icon(each).is_some());
    view! {
        <List each=afflictions key let:occasion>
            <Card
                nostrip:icon=affliction_icon(occasion)
                title=phrases::occasion(occasion)
                subtitle=move || effects(&ui.game(), occasion)
                frame=Frame::Notice
                tone=Tone::Bad
            />
        </List>
    }
}

fn in_force(game: &Game) -> Vec<Occasion> {
    game.village().occasions().into_iter().map(|(occasion, _)| occasion).collect()
}

fn key(occasion: &Occasion) -> String {
    format!("{occasion:?}")
}

fn affliction_icon(occasion: Occasion) -> Option<&'static str> {
    match occasion {
        Occasion::Omen(omen) => Some(omen.key()),
        Occasion::Wrath(_) => Some("angry"),
        _ => None,
    }
}

/// What it does, and until when.
fn effects(game: &Game, occasion: Occasion) -> String {
    let village = game.village();
    let tell = |(_, until)| {
        let effects = phrases::doings(&village.survey(), Source::Passing(occasion));
        t!(ui.village.occasion, effects, when = wording::due(game, until))
    };
    village.occasions().into_iter().find(|&(each, _)| each == occasion).map(tell).unwrap_or_default()
}

//! One villager, as a row of a list.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Post, Villager, VillagerId};
use leptos::prelude::*;

use super::portrait::{Portrait, follow, introduction, mood_of};
use super::villager::VillagerSheet;
use crate::ui::kit::{Card, Live, Picture, Tone, use_ui};
use crate::words::{say, t};

/// Below this mood the card is marked.
const UNHAPPY: u32 = 30;

/// Opens the villager's sheet.
#[component]
pub fn VillagerCard(id: VillagerId) -> impl IntoView {
    let ui = use_ui();
    view! { <PersonCard id on_press=move || ui.sheets.open(move || view! { <VillagerSheet id /> }) /> }
}

#[component]
pub fn PersonCard(
    id: VillagerId,
    #[prop(into)] on_press: Callback<()>,
    /// For a card that is ticked and not opened.
    #[prop(optional, into)]
    chosen: Option<Live<bool>>,
) -> impl IntoView {
    let seed = use_ui().game_untracked().village().villager(id).map(Villager::seed)?;
    let quick = chosen.is_some();
    Some(view! {
        <Card
            class="person"
            title=move || say(phrases::full_name_of(seed))
            subtitle=follow(id, |_, villager| introduction(villager))
            aside=follow(id, doings)
            tone=follow(id, |game, villager| Tone::bad_if(game.village().mood(villager) < UNHAPPY))
            on_press
            nostrip:chosen=chosen
            attr:data-quick=quick
        >
            <Picture slot>
                <Portrait seed mood=mood_of(id) />
            </Picture>
        </Card>
    })
}

/// Their post, and under it how they are.
fn doings(game: &Game, villager: &Villager) -> String {
    let post = match villager.post() {
        Post::Forager => t!(ui.people.card.forager),
        Post::Builder => t!(ui.people.card.builder),
        Post::Digger => t!(ui.people.card.digger),
        workplace => say(workplace.name()),
    };
    let mood = phrases::mood(game.village().mood(villager));
    if villager.is_hungry() {
        t!(ui.people.card.hungry, post, mood)
    } else if villager.is_resting() {
        t!(ui.people.card.resting, post, mood)
    } else {
        t!(ui.people.card.working, post, mood, fatigue = villager.fatigue_percent())
    }
}

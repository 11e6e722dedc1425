//! The picture at the top of a card: its cast, at dusk, between any gods who are quarrelling.

use emberwire_core::phrases;
use emberwire_core::village::Hand;
use leptos::prelude::*;

use crate::ui::kit::Emblem;
use crate::ui::people::Likeness;
use crate::words::say;

const SKIES: usize = 4;

#[component]
pub fn Stage(hand: Hand) -> impl IntoView {
    // A story keeps one sky throughout.
    let sky = hand.card.story().unwrap_or(hand.card.id()).bytes().map(usize::from).sum::<usize>() % SKIES;
    let god = |side: usize| hand.card.gods().map(|gods| view! { <Emblem key=gods[side].key() /> });
    let actor = |seed| {
        view! {
            <figure>
                <Likeness seed />
                <figcaption prop:textContent=move || say(phrases::full_name_of(seed)) />
            </figure>
        }
    };
    view! { <div class="cast" data-sky=sky>{god(0)} {hand.cast().map(actor).collect_view()} {god(1)}</div> }
}

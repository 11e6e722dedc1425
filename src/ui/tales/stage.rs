//! The picture at the top of a card: its scene, with the cast to either side, under any gods who are quarrelling.

use emberwire_core::phrases;
use emberwire_core::village::Hand;
use leptos::prelude::*;

use crate::ui::kit::{Emblem, use_ui};
use crate::ui::landscape::Tableau;
use crate::ui::people::Likeness;
use crate::words::say;

#[component]
pub fn Stage(hand: Hand) -> impl IntoView {
    let game = use_ui().game_untracked();
    let (land, season) = (game.village().land(), game.season());
    let gods = hand.card.gods().into_iter().flatten().map(|god| view! { <Emblem key=god.key() /> });
    let actor = |seed| {
        view! {
            <figure>
                <Likeness seed />
                <figcaption prop:textContent=move || say(phrases::full_name_of(seed)) />
            </figure>
        }
    };
    view! {
        <div class="cast">
            <Tableau card=hand.card land season />
            {gods.collect_view()}
            {hand.cast().map(actor).collect_view()}
        </div>
    }
}

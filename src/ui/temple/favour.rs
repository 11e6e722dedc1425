//! How the village stands with a god.

use std::cmp::Ordering;

use emberwire_core::phrases;
use emberwire_core::village::{God, Village};
use leptos::prelude::*;

use super::demand::demand_of;
use crate::ui::kit::{Meter, Tone, use_ui};
use crate::words::t;

pub fn voice(village: &Village, god: God) -> String {
    let words = phrases::god_voice(god, village.favour(god), demand_of(village, god).is_some());
    t!(ui.temple.voice, words)
}

/// The favour, and under it which way it is going.
pub fn standing(village: &Village, god: God) -> String {
    let favour = village.favour(god);
    match (village.is_pleased(god), village.survey().deserved_favour(god).cmp(&favour)) {
        (true, Ordering::Less) => t!(ui.temple.standing.pleased_but_falling, favour),
        (true, Ordering::Equal | Ordering::Greater) => t!(ui.temple.standing.pleased, favour),
        (false, Ordering::Less) => t!(ui.temple.standing.falling, favour),
        (false, Ordering::Equal) => t!(ui.temple.standing.steady, favour),
        (false, Ordering::Greater) => t!(ui.temple.standing.rising, favour),
    }
}

/// Half full at no favour.
#[component]
pub fn FavourMeter(god: God) -> impl IntoView {
    let ui = use_ui();
    let favour = move || ui.game().village().favour(god);
    let tone = move || match favour() {
        _ if ui.game().village().is_pleased(god) => Tone::Good,
        ..0 => Tone::Bad,
        _ => Tone::Gold,
    };
    view! { <Meter percent=move || (favour() + 100).unsigned_abs() / 2 tone /> }
}

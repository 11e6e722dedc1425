//! The five gods in a ring, each beside those whom they cannot abide.

use emberwire_core::phrases::Named;
use emberwire_core::village::{Building, God, Village};
use leptos::prelude::*;

use super::demand::demand_of;
use super::favour::standing;
use super::god::GodSheet;
use crate::ui::kit::{Emblem, Pressable, use_ui};
use crate::ui::landscape::BuildingPicture;
use crate::words::{say, t};

/// In percent of the picture, in the gods' own order, in which each is jealous of the next.
const SEATS: [(i32, i32); 5] = [(50, 14), (83, 38), (72, 75), (28, 75), (17, 38)];

fn seat(god: God) -> (i32, i32) {
    SEATS[God::all().position(|other| other == god).unwrap_or(0) % SEATS.len()]
}

/// What lies between two neighbours.
fn feud(village: &Village, pair: [God; 2]) -> &'static str {
    let is_theirs = |gods: [God; 2]| pair.iter().all(|god| gods.contains(god));
    match () {
        () if village.hand().and_then(|hand| hand.card.gods()).is_some_and(is_theirs) => "quarrelling",
        () if village.sides_taken().any(is_theirs) => "sided",
        () => "",
    }
}

#[component]
pub fn Pantheon() -> impl IntoView {
    let ui = use_ui();
    let rivalry = move |(one, other)| {
        let ((x1, y1), (x2, y2)) = (seat(one), seat(other));
        view! { <line x1=x1 y1=y1 x2=x2 y2=y2 class=move || feud(ui.game().village(), [one, other]) /> }
    };
    let level = Memo::new(move |_| ui.game().village().site(Building::Shrine).level().max(1));
    view! {
        <div class="pantheon wide" role="group" aria-label=t!(ui.temple.gods)>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                {God::all().zip(God::all().cycle().skip(1)).map(rivalry).collect_view()}
            </svg>
            <div class="sanctum">
                {move || view! { <BuildingPicture building=Building::Shrine level=level.get() /> }}
            </div>
            {God::all().map(|god| view! { <Seat god /> }).collect_view()}
        </div>
    }
}

#[component]
fn Seat(god: God) -> impl IntoView {
    let (ui, (x, y)) = (use_ui(), seat(god));
    let favour = move || ui.game().village().favour(god);
    view! {
        <Pressable
            class:seat=true
            class:pleased=move || ui.game().village().is_pleased(god)
            class:cold=move || { favour() < 0 }
            class:demanding=move || demand_of(ui.game().village(), god).is_some()
            attr:style=move || format!("left:{x}%;top:{y}%;--favour:{}%", favour().abs())
            on_press=move || ui.sheets.open(move || view! { <GodSheet god /> })
        >
            <span class="halo"><Emblem key=god.key() /></span>
            <b>{say(god.name())}</b>
            " "
            <small prop:textContent=move || standing(ui.game().village(), god) />
        </Pressable>
    }
}

/// "You sided with Old Anvil against the Kettle Aunt." The ring shows the earlier quarrels.
pub fn last_side(village: &Village) -> String {
    let side = |[chosen, other]: [God; 2]| t!(ui.temple.sided, chosen = chosen.name(), other = other.name());
    village.sides_taken().last().map(side).unwrap_or_default()
}

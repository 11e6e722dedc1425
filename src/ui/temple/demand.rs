//! The parts of a god's demand, which both its card and the god's sheet show.

use emberwire_core::game::Game;
use emberwire_core::village::{Command, Demand, God, Village};
use leptos::prelude::*;

use crate::ui::kit::{CommandButton, Look, wording};
use crate::words::t;

pub fn demand_of(village: &Village, god: God) -> Option<Demand> {
    village.demands().iter().copied().find(|demand| demand.god() == god)
}

pub fn deadline(game: &Game, god: God) -> String {
    let when = demand_of(game.village(), god).map(|demand| wording::due(game, demand.due()));
    when.map(|when| t!(ui.temple.demand.lapses, when)).unwrap_or_default()
}

#[component]
pub fn OfferButton(god: God) -> impl IntoView {
    let label = t!(ui.temple.demand.offer);
    view! { <CommandButton command=Command::Offer(god) label look=Look::Primary is_explained=true /> }
}

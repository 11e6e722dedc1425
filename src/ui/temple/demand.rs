//! The parts of a god's demand, which both its card and the god's sheet show.

use emberwire_core::game::Game;
use emberwire_core::phrases::{Named, Phrase};
use emberwire_core::village::{Command, Demand, God, Village};
use leptos::prelude::*;

use crate::ui::kit::{CommandButton, Line, Look, Tone, use_ui, wording};
use crate::words::{say, t};

pub fn demand_of(village: &Village, god: God) -> Option<Demand> {
    village.demands().iter().copied().find(|demand| demand.god() == god)
}

pub fn reward_and_deadline(game: &Game, god: God) -> String {
    let Some(demand) = demand_of(game.village(), god) else { return String::new() };
    let blessings = game.village().survey().offering_reward();
    t!(ui.temple.demand.terms, blessings, when = wording::due(game, demand.due()))
}

#[component]
pub fn OfferButton(god: God) -> impl IntoView {
    let label = t!(ui.temple.demand.offer);
    view! { <CommandButton command=Command::Offer(god) label look=Look::Primary /> }
}

/// What an offering costs with the other gods.
#[component]
pub fn JealousyLine(god: God) -> impl IntoView {
    let ui = use_ui();
    let sentence = |(rival, favour): (God, u32)| t!(ui.temple.demand.jealousy, rival = rival.name(), favour);
    let text = move || {
        let jealousy = ui.game().village().survey().offering_jealousy(god);
        say(Phrase::sentences(jealousy.into_iter().map(sentence)))
    };
    view! { <Line text tone=Tone::Quiet /> }
}

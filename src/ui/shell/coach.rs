//! The opening's guide: one step at a time, above the tabs.

use emberwire_core::game::{Command, Game, Step};
use emberwire_core::words::Named;
use leptos::prelude::*;

use crate::ui::kit::{Button, Card, Cards, Page};
use crate::ui::{Intent, Route, Sheet, Ui, View};

pub fn route_of(step: Step) -> Route {
    match step {
        Step::Train => Route::People,
        Step::Map => Route::Circuit,
        Step::Spell => Route::Temple,
        Step::Trade => Route::Market,
        _ => Route::Village,
    }
}

/// Whether something waits behind this tab.
pub fn wants_a_look(game: &Game, tab: Route) -> bool {
    let village = game.village();
    village.is_alive()
        && match tab {
            Route::Village => village.dilemma().is_some() || !village.boon_offer().is_empty(),
            Route::Temple => !village.demands().is_empty(),
            Route::Market => !village.lots().is_empty(),
            _ => false,
        }
}

#[component]
pub fn Coach() -> impl IntoView {
    let ui = Ui::get();
    let page = Memo::new(move |_| {
        let (route, step) = (ui.route(), ui.session.game().with(Game::opening));
        let step = step.filter(|_| Route::TABS[..4].contains(&route));
        Page::new("", step.map(|step| ui.with_view(&|view| card(view, step, route))).into_iter().collect())
    });
    view! { <section class="coach" aria-label="Guide" aria-live="polite"><Cards page /></section> }
}

fn card(view: &View, step: Step, here: Route) -> Card {
    let card = Card::new("step", step.name()).line(step.about());
    let can_be_done =
        !step.is_met(view.game) && step.script().is_none_or(|script| view.survey.check(&script).is_ok());
    let (there, next) = (route_of(step), |label| view.button(label, Command::Step));
    let card = match step {
        Step::Gather => card
            .button(next("Gather food").primary().beckon(true))
            .button(Button::opening("Name and pace", Sheet::Found).link()),
        Step::Hours if view.is_quick() => card.button(next("Next").primary()),
        Step::Hours => card.button(Button::opening("Set my hours", Sheet::Clock).primary()),
        _ if !can_be_done => card.button(next("Next").primary()),
        Step::Map => {
            card.button(Button::new("Go down", Intent::Go(there)).primary()).button(next("Not now").link())
        }
        _ if here != there => {
            card.button(Button::new(&format!("To the {}", there.key()), Intent::Go(there)).primary())
        }
        Step::Forecast => card.button(Button::opening("Read the forecast", Sheet::Forecast).primary()),
        _ => card.button(next("Do it for me").link()),
    };
    card.button(view.button("Skip the opening", Command::SkipOpening).link())
}

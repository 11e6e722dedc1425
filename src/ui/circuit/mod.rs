//! The screens below ground: the campaign's overview, and a board in play.
//!
//! `play` holds the state of one board on screen and sends its commands. The other modules draw it.

mod board;
mod cards;
mod drawing;
mod input;
mod options;
mod outline;
mod overview;
mod play;
mod qat;
mod scene;
mod tile;
mod timers;
mod tray;
mod widgets;

use emberwire_core::circuit::{Command, Event};
use emberwire_core::game;
use leptos::prelude::*;

use super::Ui;
use play::Play;

#[component]
pub fn CircuitScreen() -> impl IntoView {
    let ui = Ui::get();
    let game = ui.session.game();
    if game.with_untracked(|game| game.circuit().maps_won() == 0 && game.circuit().attempt().is_none()) {
        widgets::command(ui, Command::Open { map: 0 });
    }
    let openings = RwSignal::new(0_u32);
    ui.session.on_events(move |events| {
        if events.iter().any(|event| matches!(event, game::Event::Circuit(Event::Opened { .. }))) {
            *openings.write() += 1;
        }
    });
    let attempt = Memo::new(move |_| game.read().circuit().attempt());
    // Another tab or an import can change the map without opening it here.
    let shown = Memo::new(move |_| attempt.read().as_ref().map(|attempt| (attempt.id, openings.get())));
    move || {
        let opened_here = shown.get().is_some_and(|(_, openings)| openings > 0);
        untrack(|| match attempt.get() {
            Some(first) => scene::scene(Play::new(ui, first, attempt, opened_here)),
            None => overview::overview(ui),
        })
    }
}

//! The screens below ground: the lists of boards, a board in play, the editor, and a board from a link.
//!
//! `play` holds the state of one board on screen and sends its commands; `scene` and those below it draw it.
//! `section` says which screen an address means.

mod board;
mod campaign;
mod cards;
mod daily;
mod dealer;
mod drawing;
mod editor;
mod endless;
mod input;
mod invitation;
mod options;
mod outline;
mod overview;
mod play;
mod qat;
mod scene;
mod section;
mod sharing;
mod tile;
mod timers;
mod tray;
mod widgets;
mod won;
mod workshop;

use emberwire_core::circuit::{Command, Event, Origin};
use emberwire_core::game;
use leptos::prelude::*;

use super::list::passing_memo;
use super::{Route, Ui};
use play::Play;
use section::Section;

#[derive(Clone, PartialEq)]
enum Screen {
    Overview,
    Editor,
    Link(String),
    /// With the count of boards opened here.
    Board(Origin, u32),
}

#[component]
pub fn CircuitScreen() -> impl IntoView {
    let ui = Ui::get();
    let game = ui.session.game();
    let section = section::follow(ui);
    let is_new =
        game.with_untracked(|game| game.circuit().maps_won() == 0 && game.circuit().attempt().is_none());
    if is_new && section.get_untracked() == Some(Section::Maps) {
        widgets::command(ui, Command::Open { map: 0 });
    }
    let openings = RwSignal::new(0_u32);
    ui.session.on_events(move |events| {
        if events.iter().any(|event| matches!(event, game::Event::Circuit(Event::Opened { .. }))) {
            *openings.write() += 1;
        }
    });
    let attempt = passing_memo(move || game.read().circuit().attempt());
    let screen = Memo::new(move |last: Option<&Screen>| match (section.get(), attempt.read().as_ref()) {
        _ if ui.route() != Route::Circuit => last.cloned().unwrap_or(Screen::Overview),
        (None, _) => Screen::Link(ui.hash()),
        // Another tab or an import can change the board without opening it here.
        (_, Some(attempt)) => Screen::Board(attempt.origin, openings.get()),
        (Some(Section::Editor), None) => Screen::Editor,
        _ => Screen::Overview,
    });
    Effect::new(move |_: Option<()>| {
        screen.track();
        if let Ok(Some(main)) = document().query_selector("main") {
            main.set_scroll_top(0);
        }
    });
    move || {
        let screen = screen.get();
        untrack(|| match (screen, attempt.get()) {
            (Screen::Link(link), _) => invitation::invitation(ui, &link),
            (Screen::Board(_, openings), Some(first)) => {
                scene::scene(Play::new(ui, first, attempt, openings > 0))
            }
            (Screen::Editor, _) => editor::editor(ui),
            _ => overview::overview(ui, section),
        })
    }
}

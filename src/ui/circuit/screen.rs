//! Which screen is shown below ground.

use emberwire_core::circuit::{AttemptView, Command, Event, Origin};
use emberwire_core::game;
use leptos::prelude::*;

use super::common::Section;
use super::editor::Editor;
use super::invitation::Invitation;
use super::lists::Lists;
use super::play::Scene;
use crate::browser::jobs;
use crate::ui::kit::{List, Route, Ui, use_ui};
use crate::ui::opening;

#[derive(Clone, Debug, PartialEq)]
enum Shown {
    Lists,
    Editor,
    Link(String),
    Board {
        /// Another tab can change the board without opening it here.
        origin: Origin,
        /// The next endless board has the same origin as the last.
        openings: u32,
    },
}

#[component]
pub fn CircuitScreen() -> impl IntoView {
    let ui = use_ui();
    jobs::wake();
    let section = follow_address(ui);
    if section.get_untracked() == Some(Section::Maps) {
        open_first_map_if_new(ui);
    }
    let openings = count_openings(ui);
    let attempt = Memo::new(move |_| ui.game().circuit().attempt());
    let shown = Memo::new(move |last: Option<&Shown>| match (section.get(), attempt.read().as_ref()) {
        // The player is on the way up, and this screen is about to go.
        _ if ui.route() != Route::Circuit => last.cloned().unwrap_or(Shown::Lists),
        (None, _) => Shown::Link(ui.hash()),
        (_, Some(attempt)) => Shown::Board { origin: attempt.origin, openings: openings.get() },
        (Some(Section::Editor), None) => Shown::Editor,
        (Some(_), None) => Shown::Lists,
    });
    Effect::new(move || {
        shown.with(|_| ());
        document().query_selector("main").ok().flatten().inspect(|main| main.set_scroll_top(0));
    });

    let draw = move |shown| match shown {
        Shown::Lists => view! { <Lists section /> }.into_any(),
        Shown::Editor => view! { <Editor /> }.into_any(),
        Shown::Link(link) => view! { <Invitation link /> }.into_any(),
        Shown::Board { openings, .. } => {
            let scene = |first| view! { <Scene first source=attempt just_opened={openings > 0} /> };
            attempt.get().map(scene).into_any()
        }
    };
    view! { <List each=move || [shown.get()] key=|shown| format!("{shown:?}") children=draw /> }
}

/// The section in the address, or none for a board's link. Moving to another puts the open board aside.
fn follow_address(ui: Ui) -> Memo<Option<Section>> {
    let section = Memo::new(move |last: Option<&Option<Section>>| match (ui.route(), last) {
        (Route::Circuit, _) | (_, None) => Section::of(&ui.hash()),
        (_, Some(last)) => *last,
    });
    Effect::new(move |earlier: Option<()>| {
        let Some(section) = section.get() else { return };
        // The main tab leads back to whichever board is open.
        let came_by_tab = earlier.is_none() && section == Section::Maps;
        let open = ui.game_untracked().circuit().attempt();
        if !came_by_tab && open.is_some_and(|attempt| Section::listing(attempt.origin) != section) {
            untrack(|| ui.send_silently(Command::Quit));
        }
    });
    section
}

fn open_first_map_if_new(ui: Ui) {
    let is_new = {
        let game = ui.game_untracked();
        // The opening sends the player down to a map, whatever other board was left open.
        let is_sent = game.opening().map(opening::screen_of) == Some(Route::Circuit);
        let gives_way = |open: AttemptView| is_sent && !matches!(open.origin, Origin::Campaign(_));
        game.circuit().maps_won() == 0 && game.circuit().attempt().is_none_or(gives_way)
    };
    if is_new {
        ui.send_silently(Command::Open { map: 0 });
    }
}

fn count_openings(ui: Ui) -> RwSignal<u32> {
    let openings = RwSignal::new(0);
    ui.session.on_events(move |events| {
        if events.iter().any(|event| matches!(event, game::Event::Circuit(Event::Opened { .. }))) {
            *openings.write() += 1;
        }
    });
    openings
}

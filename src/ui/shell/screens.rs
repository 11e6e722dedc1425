//! Which screen is shown.

use leptos::prelude::*;

use crate::ui::chronicle::{ChronicleScreen, DesertedScreen, RuinsScreen};
use crate::ui::circuit::CircuitScreen;
use crate::ui::kit::{List, Part, PartScreen, Route, Ui, part};
use crate::ui::market::MarketScreen;
use crate::ui::people::PeopleScreen;
use crate::ui::settings::SettingsScreen;
use crate::ui::temple::TempleScreen;
use crate::ui::village::{FallenValley, VillageScreen};

// These share a part: each further one doubles the files of code that several have in common.
const PEOPLE: Part = part!(screens, |_| view! { <PeopleScreen /> });
const TEMPLE: Part = part!(screens, |_| view! { <TempleScreen /> });
const MARKET: Part = part!(screens, |_| view! { <MarketScreen /> });
const CHRONICLE: Part = part!(screens, |_| view! { <ChronicleScreen /> });
const RUINS: Part = part!(screens, |_| view! { <RuinsScreen /> });
const SETTINGS: Part = part!(screens, |_| view! { <SettingsScreen /> });
const CIRCUIT: Part = part!(circuit, |_| view! { <CircuitScreen /> });
const REST: Part = part!(rest, |_| ());
/// One view of each part, which loads the whole of it.
pub const PARTS: &[Part] = &[REST, PEOPLE, CIRCUIT];

/// A screen is built afresh, and forgets its local state, when any of this changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Shown {
    route: Route,
    /// Always true below ground, where a fall interrupts nothing.
    is_alive: bool,
    games_loaded: u32,
}

impl Shown {
    /// As a list's one row, a screen shares no element with the last. Leptos would otherwise reuse them.
    fn key(&self) -> String {
        format!("{} {} {}", self.route.key(), self.is_alive, self.games_loaded)
    }
}

pub fn current(ui: Ui) -> Memo<Shown> {
    Memo::new(move |_| {
        let route = ui.route();
        let is_alive = route == Route::Circuit || ui.game().village().is_alive();
        Shown { route, is_alive, games_loaded: ui.session.games_loaded().get() }
    })
}

#[component]
pub fn AboveGround(screen: Memo<Shown>) -> impl IntoView {
    let draw = |Shown { route, is_alive, .. }| match route {
        Route::Village if is_alive => view! { <VillageScreen /> }.into_any(),
        Route::Village => view! { <FallenValley /> <PartScreen part=RUINS /> }.into_any(),
        Route::People | Route::Temple | Route::Market if !is_alive => view! { <DesertedScreen /> }.into_any(),
        Route::People => view! { <PartScreen part=PEOPLE /> }.into_any(),
        Route::Temple => view! { <PartScreen part=TEMPLE /> }.into_any(),
        Route::Market => view! { <PartScreen part=MARKET /> }.into_any(),
        Route::Chronicle => view! { <PartScreen part=CHRONICLE /> }.into_any(),
        Route::Settings => view! { <PartScreen part=SETTINGS /> }.into_any(),
        #[cfg(debug_assertions)]
        Route::Gallery => view! { <crate::ui::gallery::GalleryScreen /> }.into_any(),
        Route::Circuit => ().into_any(),
    };
    view! { <List each=move || [screen.get()] key=Shown::key children=draw /> }
}

#[component]
pub fn BelowGround(screen: Memo<Shown>) -> impl IntoView {
    let below = move || Some(screen.get()).filter(|shown| shown.route == Route::Circuit);
    view! { <List each=below key=Shown::key children=|_| view! { <PartScreen part=CIRCUIT /> } /> }
}

//! The frame round every screen: header, stores, tabs, sheets and toasts.

mod coach;
mod feedback;
mod header;
mod sheets;
mod stores;
mod timer;

use emberwire_core::game::Theme;
use leptos::html::Main;
use leptos::prelude::*;

pub use feedback::sound_of;

use super::art::Icon;
use super::circuit::CircuitScreen;
use super::kit::{Cards, Page, buttons};
use super::safety::{Banners, SaveSettings};
use super::{Route, Ui, View, chronicle, market, people, settings, temple, village};
use crate::browser::Session;

#[component]
pub fn App() -> impl IntoView {
    let ui = Ui::provide(Session::start());
    feedback::answer_events(ui);
    dress_document(ui);
    let main = NodeRef::<Main>::new();
    let is_alive = Memo::new(move |_| ui.session.game().with(|game| game.village().is_alive()));
    // Not at the start, where it would force a layout that the report's sheet then repeats.
    Effect::new(move |earlier: Option<()>| {
        ui.route();
        is_alive.track();
        earlier.and(main.get_untracked()).inspect(|main| main.set_scroll_top(0));
    });
    let page = Memo::new(move |_| match screen(ui.route()) {
        Some(screen) => ui.with_view(&screen),
        None => Page::default(),
    });
    let is_below = Memo::new(move |_| ui.route() == Route::Circuit);
    view! {
        <div class="app" data-route=move || ui.route().key()>
            <div class="stage">
                <Banners />
                <main node_ref=main>
                    // The scene is slow to mount, so the village is only hidden while the player is below.
                    <div class="surface" hidden=move || is_below.get()>
                        <header::Header />
                        <stores::Stores />
                        <Cards page />
                        {move || (ui.route() == Route::Settings).then(SaveSettings)}
                        <div class="footer buttons">{move || buttons(ui, page.with(|page| page.footer.clone()))}</div>
                    </div>
                    {move || {
                        ui.session.games_loaded().track();
                        is_below.get().then(CircuitScreen)
                    }}
                </main>
                <coach::Coach />
                <feedback::Toast is_in_sheet=false />
            </div>
            <Tabs />
            <sheets::Sheets />
        </div>
    }
}

fn screen(route: Route) -> Option<fn(&View) -> Page> {
    Some(match route {
        Route::Village => village::screen,
        Route::People => people::screen,
        Route::Temple => temple::screen,
        Route::Market => market::screen,
        Route::Chronicle => chronicle::screen,
        Route::Settings => settings::screen,
        Route::Circuit => return None,
    })
}

#[component]
fn Tabs() -> impl IntoView {
    let ui = Ui::get();
    let tab = move |tab: Route| {
        let class = Memo::new(move |_| {
            ui.session.game().with(|game| match game.opening() {
                Some(step) if coach::route_of(step) == tab && ui.route() != tab => "beckon",
                None if coach::wants_a_look(game, tab) => "news",
                _ => "",
            })
        });
        view! {
            <a href=tab.href() class=move || class.get() aria-current=move || (ui.route() == tab).then_some("page")>
                <Icon name=tab.key() />
                {tab.title()}
            </a>
        }
    };
    view! { <nav aria-label="Main">{Route::TABS.map(tab)}</nav> }
}

/// The title, the theme, and the colour of the browser's own bars.
fn dress_document(ui: Ui) {
    let look = Memo::new(move |_| {
        let (theme, season) = ui.session.game().with(|game| (game.settings().theme, game.season()));
        (ui.route(), theme, season)
    });
    Effect::new(move || {
        let (route, theme, _) = look.get();
        document().set_title(&format!("{} · Emberwire", route.title()));
        let Some(root) = document().document_element() else { return };
        _ = root.set_attribute("data-theme", if route == Route::Circuit { Theme::Dark } else { theme }.key());
        // Reading a style is dear until the frame's own styling is due.
        request_animation_frame(move || tint_bars(route));
    });
}

fn tint_bars(route: Route) {
    let top =
        document().query_selector(if route == Route::Village { ".scene-art" } else { ".app" }).ok().flatten();
    let style = top.and_then(|top| window().get_computed_style(&top).ok().flatten());
    let colour = style.and_then(|style| style.get_property_value("--sky-top").ok());
    if let (Some(colour), Ok(Some(meta))) = (colour, document().query_selector("meta[name=theme-color]")) {
        _ = meta.set_attribute("content", &colour);
    }
}

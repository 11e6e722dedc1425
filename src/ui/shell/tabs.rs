//! The five tabs.

use emberwire_core::game::Game;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::ui::kit::{Icon, Route, use_ui};
use crate::ui::opening;
use crate::words::t;

#[component]
pub fn Tabs() -> impl IntoView {
    view! { <nav aria-label=t!(ui.shell.tabs)>{Route::TABS.map(|tab| view! { <Tab tab /> })}</nav> }
}

#[component]
fn Tab(tab: Route) -> impl IntoView {
    let ui = use_ui();
    let is_current = move || ui.route() == tab;
    let is_next = move || ui.game().opening().is_some_and(|step| opening::screen_of(step) == tab);
    let open = move |event: MouseEvent| {
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        if !untrack(is_current) {
            ui.go(&tab.href());
        }
    };
    view! {
        <a
            href=tab.href()
            class:beckon=move || is_next() && !is_current()
            class:news=move || has_news(&ui.game(), tab)
            aria-current=move || is_current().then_some("page")
            on:click=open
        >
            <Icon name=tab.key() />
            <span>{tab.title()}</span>
        </a>
    }
}

/// Whether something waits behind this tab.
fn has_news(game: &Game, tab: Route) -> bool {
    let village = game.village();
    let waits = match tab {
        Route::Village => village.dilemma().is_some() || !village.boon_offer().is_empty(),
        Route::Temple => !village.demands().is_empty(),
        Route::Market => !village.lots().is_empty(),
        _ => false,
    };
    waits && village.is_alive() && opening::is_over(game)
}

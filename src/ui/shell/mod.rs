//! The frame round every screen, and what joins the features: which screen an address means, and which
//! sheets the game opens by itself.

mod document;
mod header;
mod menu;
mod news;
mod pace;
mod screens;
mod stores;
mod tabs;
mod timer;

use emberwire_core::game::{Command, Event};
use leptos::html::Main;
use leptos::prelude::*;

use super::ending::EndingSheet;
use super::kit::{Dismissal, List, Route, SheetStack, Toast, Ui, deferred, load_after_first_paint, use_ui};
use super::opening;
use super::postcard::open_postcard_links;
use super::safety::{Notices, StoppedSheet};
use super::village::{Coach, FoundedSheet, ReportSheet, View, view_on_screen};
use super::warnings::keep_warnings;
use crate::browser::Session;
use crate::words::language;

#[component]
pub fn App() -> impl IntoView {
    let ui = Ui::provide(Session::start());
    open_sheets_by_state(ui);
    follow_events(ui);
    pass_untaught_steps(ui);
    follow_given_names(ui);
    news::tell(ui);
    keep_warnings(ui);
    pace::wait_while_unseen(ui);
    document::dress(ui);
    open_postcard_links(ui);
    load_after_first_paint(screens::PARTS);
    // Most text is set once, so another language builds everything afresh.
    view! { <List each=|| [language()] key=String::clone children=|_| view! { <Frame /> } /> }
}

#[component]
fn Frame() -> impl IntoView {
    let ui = use_ui();
    let main = NodeRef::<Main>::new();
    let screen = screens::current(ui);
    // Scrolling forces a layout that the frame then repeats, so it is done only where there is need.
    let is_scrolled = StoredValue::new(false);
    let note_scroll =
        move |_| is_scrolled.set_value(main.get_untracked().is_some_and(|main| main.scroll_top() != 0));
    Effect::new(move || {
        screen.track();
        main.get_untracked().filter(|_| is_scrolled.get_value()).inspect(|main| main.set_scroll_top(0));
    });
    let view = Memo::new(move |_| view_on_screen(ui));
    let view_name = move || match view.get() {
        Some(View::Valley) => Some("valley"),
        Some(View::Wires) => Some("wires"),
        Some(View::List) | None => None,
    };
    // A map has the guide in its own panel.
    let is_coached_here = move || ui.route().shows_village() && view_name().is_none();
    view! {
        <div class="app" data-route=move || ui.route().key() data-view=view_name>
            <SheetStack>
                <div class="stage">
                    <Notices />
                    <main node_ref=main data-scroller on:scroll=note_scroll>
                        <div class="surface" hidden=move || ui.route() == Route::Circuit>
                            <header::Header />
                            <stores::Stores />
                            <screens::AboveGround screen />
                        </div>
                        <screens::BelowGround screen />
                    </main>
                    <Show when=is_coached_here>
                        <Coach />
                    </Show>
                    <Toast is_on_top=move || !ui.sheets.are_open() />
                </div>
                <tabs::Tabs />
            </SheetStack>
        </div>
    }
}

fn open_sheets_by_state(ui: Ui) {
    let is_playing = Memo::new(move |_| ui.session.safety().read().status.is_playing());
    let has_report = move || is_playing.get() && ui.game().report().is_some();
    let dismiss_report = Callback::new(move |()| _ = ui.send_silently(Command::DismissReport));
    ui.sheets.keep_open_while(has_report, Dismissal::Runs(dismiss_report), ReportSheet);
    let has_ending = move || is_playing.get() && ui.game().is_ending_unseen() && ui.game().report().is_none();
    let dismiss_ending = Callback::new(move |()| _ = ui.send_silently(Command::DismissEnding));
    ui.sheets.keep_open_while(has_ending, Dismissal::Runs(dismiss_ending), || deferred!(EndingSheet));
    ui.sheets.keep_open_while(move || !is_playing.get(), Dismissal::Refused, StoppedSheet);
}

fn follow_events(ui: Ui) {
    ui.session.on_events(move |events| {
        let is_below = untrack(|| ui.route()) == Route::Circuit;
        for event in events {
            match event {
                Event::OpeningEnded => ui.sheets.open(|| deferred!(FoundedSheet)),
                Event::Founded => ui.go(&Route::Village.href()),
                Event::Ended if !is_below => ui.go(&Route::Village.href()),
                _ => {}
            }
        }
    });
}

fn pass_untaught_steps(ui: Ui) {
    let step = Memo::new(move |_| ui.game().opening());
    Effect::new(move || {
        let way_past = step.get().and_then(|step| opening::way_past(&ui.game_untracked(), step));
        _ = way_past.map(|command| ui.session.send(command));
    });
}

fn follow_given_names(ui: Ui) {
    let names = Memo::new(move |_| ui.game().given_names().to_vec());
    crate::words::use_given_names(names.get_untracked());
    Effect::watch(move || names.get(), |names, _, _| crate::words::use_given_names(names.clone()), false);
}

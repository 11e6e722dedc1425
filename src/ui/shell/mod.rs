//! The frame round every screen, and what joins the features: which screen an address means, and which
//! sheets the game opens by itself.

mod coach;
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

use super::chronicle::EndingSheet;
use super::kit::{Dismissal, Route, SheetStack, Toast, Ui, load_after_first_paint};
use super::safety::{Notices, StoppedSheet};
use super::village::{FoundedSheet, ReportSheet};
use crate::browser::Session;

#[component]
pub fn App() -> impl IntoView {
    let ui = Ui::provide(Session::start());
    open_sheets_by_state(ui);
    follow_events(ui);
    news::tell(ui);
    pace::wait_while_unseen(ui);
    document::dress(ui);
    load_after_first_paint(screens::PARTS);

    let main = NodeRef::<Main>::new();
    let screen = screens::current(ui);
    // Not at the start, where it would force a layout that the report's sheet then repeats.
    Effect::new(move |earlier: Option<()>| {
        screen.track();
        earlier.and(main.get_untracked()).inspect(|main| main.set_scroll_top(0));
    });
    view! {
        <div class="app" data-route=move || ui.route().key()>
            <SheetStack>
                <div class="stage">
                    <Notices />
                    <main node_ref=main data-scroller>
                        // The panorama is slow to mount, so it is only hidden while the player is below.
                        <div class="surface" hidden=move || ui.route() == Route::Circuit>
                            <header::Header />
                            <stores::Stores />
                            <screens::AboveGround screen />
                        </div>
                        <screens::BelowGround screen />
                    </main>
                    <coach::Coach />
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
    ui.sheets.keep_open_while(move || !is_playing.get(), Dismissal::Refused, StoppedSheet);
}

fn follow_events(ui: Ui) {
    ui.session.on_events(move |events| {
        let is_below = untrack(|| ui.route()) == Route::Circuit;
        for event in events {
            match event {
                Event::OpeningEnded => ui.sheets.open(FoundedSheet),
                Event::BeaconLit => ui.sheets.open(EndingSheet),
                Event::Founded => ui.go(&Route::Village.href()),
                Event::Ended if !is_below => ui.go(&Route::Village.href()),
                _ => {}
            }
        }
    });
}

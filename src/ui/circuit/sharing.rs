//! Links and results on their way out of the game.

use emberwire_core::circuit::{DailyResult, Puzzle};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::section::Section;
use super::widgets::{button, text};
use crate::browser::device;
use crate::browser::transfer::{self, Delivery};
use crate::ui::Ui;

pub(super) fn hash(puzzle: &Puzzle) -> String {
    ["#/circuit/", &puzzle.code()].concat()
}

pub(super) fn link(puzzle: &Puzzle) -> String {
    address(&hash(puzzle))
}

pub(super) fn result_button(ui: Ui, result: &DailyResult) -> AnyView {
    let message = [&say::daily_result(result), "\n", &address(&Section::Daily.href())].concat();
    button("c-button main", "share", "Share result", Box::new(move || send(ui, &message)))
}

/// On iOS a link opens in the browser, whose storage is not the installed app's.
pub(super) fn way_to_the_app(ui: Ui, puzzle: &Puzzle) -> Vec<AnyView> {
    if !device::is_ios() || device::is_ios_app() {
        return Vec::new();
    }
    let link = link(puzzle);
    let copy = move || copy_saying(ui, &link, "Copied. In the app, paste it in the circuit's workshop.");
    vec![
        text("c-small", "Is Emberwire on your Home Screen? Links cannot open there, so carry this one over."),
        button("c-button", "copy", "Copy for the app", Box::new(copy)),
    ]
}

/// By the share sheet where it works, and else by the clipboard.
pub(super) fn send(ui: Ui, text: &str) {
    if !transfer::can_share() {
        return copy(ui, text);
    }
    let unsent = text.to_owned();
    transfer::share(None, text, move |delivery| {
        if delivery == Delivery::Failed {
            copy(ui, &unsent);
        }
    });
}

pub(super) fn copy(ui: Ui, text: &str) {
    copy_saying(ui, text, "Copied. Paste it into a message.");
}

fn copy_saying(ui: Ui, text: &str, news: &'static str) {
    transfer::copy(text, move |is_copied| match is_copied {
        true => ui.toast(news),
        false => ui.refuse("The browser would not copy it.".into()),
    });
}

/// Wherever this copy of the game is hosted. The service worker keeps the page at an address that the
/// host serves too.
fn address(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), hash].concat()
}

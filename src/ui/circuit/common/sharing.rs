//! Links and results on their way out of the game.

use emberwire_core::circuit::{DailyResult, Puzzle};
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::section::Section;
use crate::browser::transfer::{self, Delivery};
use crate::ui::kit::{Button, Look, Route, Ui, use_ui};
use crate::words::{say, t};

pub fn hash(puzzle: &Puzzle) -> String {
    format!("{}/{}", Route::Circuit.href(), puzzle.code())
}

pub fn link(puzzle: &Puzzle) -> String {
    address(&hash(puzzle))
}

#[component]
pub fn ShareResultButton(result: DailyResult) -> impl IntoView {
    let ui = use_ui();
    let share = move || {
        let lines = [phrases::circuit::daily_result(&result), address(&Section::Daily.href()).into()];
        send(ui, &say(Phrase::lines(lines)));
    };
    view! { <Button label=t!(ui.circuit.share.result) icon="share" look=Look::Primary on_press=share /> }
}

/// By the share sheet where it works, and else by the clipboard.
pub fn send(ui: Ui, text: &str) {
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

pub fn copy(ui: Ui, text: &str) {
    copy_saying(ui, text, t!(ui.circuit.share.copied));
}

pub fn copy_saying(ui: Ui, text: &str, news: String) {
    transfer::copy(text, move |is_copied| match is_copied {
        true => ui.toast(news.clone()),
        false => ui.refuse(t!(ui.circuit.share.not_copied)),
    });
}

/// Wherever this copy of the game is hosted. The service worker keeps the page at an address that the
/// host serves too.
fn address(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), hash].concat()
}

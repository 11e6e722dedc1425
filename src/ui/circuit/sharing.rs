//! Links and results on their way out of the game.

use emberwire_core::circuit::{DailyResult, Puzzle};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::section::Section;
use super::widgets::button;
use crate::browser::transfer;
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

/// By the share sheet where there is one, and else by the clipboard.
pub(super) fn send(ui: Ui, text: &str) {
    if transfer::can_share() { transfer::share(None, text, drop) } else { copy(ui, text) }
}

pub(super) fn copy(ui: Ui, text: &str) {
    transfer::copy(text, move |is_copied| match is_copied {
        true => ui.toast("Copied. Paste it into a message."),
        false => ui.refuse("The browser would not copy it.".into()),
    });
}

/// Wherever this copy of the game is hosted.
fn address(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), hash].concat()
}

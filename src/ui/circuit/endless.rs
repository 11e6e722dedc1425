//! Endless boards: a card for each grade.

use emberwire_core::circuit::{BoardCommand, BoardsView, EndlessView, Grade, Origin};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::dealer::Dealer;
use super::widgets::{button, changing, command, group, icon, live_text, plate, span, still_picture};
use crate::ui::Ui;

pub(super) fn endless(ui: Ui, boards: Memo<BoardsView>) -> Vec<AnyView> {
    let dealer = Dealer::new(ui);
    let grades =
        move || group("c-list", boards.read().endless.iter().map(|&view| grade(ui, dealer, view)).collect());
    vec![
        changing(Box::new(grades)),
        live_text("c-small c-centred", Box::new(move || say::payments_left(boards.read().payments_left))),
        dealer.notice(),
    ]
}

/// Four bars, lit up to the grade.
pub(super) fn meter(grade: Grade) -> AnyView {
    still_picture("c-meter", Grade::ALL.map(|bar| if bar <= grade { "<i></i>" } else { "<s></s>" }).concat())
}

fn grade(
    ui: Ui,
    dealer: Dealer,
    EndlessView { grade, in_progress, has_moves, won, .. }: EndlessView,
) -> AnyView {
    let origin = Origin::Endless(grade);
    let play = move || match in_progress {
        true => command(ui, BoardCommand::Continue(origin)),
        false => dealer.deal(origin, false),
    };
    let standing = format!("{won} won{}", if in_progress { " · in progress" } else { "" });
    let face = vec![
        meter(grade),
        span("entry-name", say::grade(grade)),
        span("c-small", say::grade_about(grade)),
        span("c-eyebrow", &standing),
        icon("play"),
    ];
    let mut parts = vec![plate("entry", face, None, Box::new(play))];
    if in_progress {
        let label = format!("Skip this {} board", say::grade(grade));
        parts.push(button(
            "c-button c-square",
            "swap",
            &label,
            Box::new(move || dealer.deal(origin, has_moves)),
        ));
    }
    let looks = ["c-panel", "c-panel", "c-panel area-Sentience", "c-panel area-Enlightenment"];
    group(looks[grade as usize], parts)
}

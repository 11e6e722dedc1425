//! The cards that cover a board: opening, pause, retry, failure and the award.

use emberwire_core::circuit::{Command, Failure, Status};
use emberwire_core::words::{self, Named, circuit as say};
use leptos::prelude::*;

use super::play::{Phase, Play};
use super::section::{self, Section};
use super::widgets::{amperes, button, changing, focus_soon, group, heading, nothing, text};
use super::{options, qat, won};

#[derive(Clone, Copy, PartialEq)]
enum Card {
    None,
    Opening,
    Paused,
    Retry,
    Failed(Failure),
    Won,
}

pub(super) fn cards(play: Play) -> AnyView {
    let card = Memo::new(move |_| {
        let attempt = play.attempt.read();
        match (play.phase.get(), attempt.status) {
            (Phase::Surging | Phase::Collapsing, _) => Card::None,
            (Phase::Fallen, _) => Card::Won,
            _ if play.asks_to_retry.get() => Card::Retry,
            _ if attempt.paused => Card::Paused,
            (_, Status::Failed(failure)) => Card::Failed(failure),
            (Phase::Opening, _) => Card::Opening,
            (Phase::Playing, _) => Card::None,
        }
    });
    changing(Box::new(move || {
        let card = card.get();
        untrack(|| match card {
            Card::None => {
                focus_soon("#board");
                nothing()
            }
            Card::Opening => opening(play),
            Card::Paused => paused(play),
            Card::Retry => retry(play),
            Card::Failed(failure) => failed(play, failure),
            Card::Won => won::won(play),
        })
    }))
}

/// The first action is the main one, and takes the focus.
pub(super) fn card(class: &'static str, name: &str, content: Vec<AnyView>, actions: Vec<AnyView>) -> AnyView {
    focus_soon(".c-actions button");
    view! {
        <div class=class role="dialog" aria-label=name.to_owned() tabindex="-1">
            {group("c-content", content)}
            {group("c-actions", actions)}
        </div>
    }
    .into_any()
}

fn opening(play: Play) -> AnyView {
    let attempt = play.attempt.get();
    let name = say::board_name(&attempt);
    let amperage = play.ui.session.game().read().circuit().amperage();
    let mut content = vec![
        text("c-eyebrow", &say::board_place(&attempt)),
        heading(&name),
        text("c-tally", &format!("Your score: {}", amperes(amperage))),
        qat::qat(play.speech),
    ];
    content.extend(attempt.new_ideas.iter().map(|&idea| options::idea("idea new", idea)));
    content.push(text("c-small", &say::stakes(&attempt)));
    let label = if attempt.cells.iter().any(|cell| cell.placed) { "Carry on" } else { "Begin" };
    let begin = button("c-button main", "play", label, Box::new(move || play.phase.set(Phase::Playing)));
    card("c-card opening", &name, content, vec![begin])
}

fn paused(play: Play) -> AnyView {
    let content = vec![heading("Paused"), options::options(play.ui), options::rules(play.ui)];
    let resume = button("c-button main", "play", "Resume", Box::new(move || play.send(Command::Resume)));
    card("c-card", "Paused", content, vec![resume, ask_to_retry(play, "c-button"), quit(play, "Quit")])
}

fn retry(play: Play) -> AnyView {
    let price = play.attempt.read().retry_price;
    let mut content = vec![heading("Retry?"), text("", &say::retry_question(price))];
    let cut: Vec<_> = play.ui.session.game().read().cut_by_retry().iter().map(|site| site.noun()).collect();
    if !cut.is_empty() {
        content.push(text(
            "c-warning",
            &format!("In the village, the {} would lose a wire.", words::list(&cut)),
        ));
    }
    let keep =
        button("c-button main", "back", "Keep this attempt", Box::new(move || play.asks_to_retry.set(false)));
    let again =
        button("c-button danger", "retry", &retry_label(play), Box::new(move || play.send(Command::Retry)));
    // It stands clear of the button that asked, so that a double tap costs nothing.
    content.push(again);
    card("c-card asking", "Retry?", content, vec![keep])
}

fn failed(play: Play, failure: Failure) -> AnyView {
    let content = vec![heading("The circuit is dead"), text("", say::failure(failure))];
    card(
        "c-card failed",
        "Map failed",
        content,
        vec![ask_to_retry(play, "c-button main"), quit(play, "Quit")],
    )
}

fn retry_label(play: Play) -> String {
    match play.attempt.read().retry_price {
        0 => "Retry for free".into(),
        price => format!("Retry for {}", amperes(price)),
    }
}

fn ask_to_retry(play: Play, class: &'static str) -> AnyView {
    button(class, "retry", &retry_label(play), Box::new(move || play.asks_to_retry.set(true)))
}

pub(super) fn quit(play: Play, label: &str) -> AnyView {
    let listing = Section::listing(play.attempt.read().origin);
    button("c-button", "menu", label, Box::new(move || section::quit_to(play.ui, listing)))
}

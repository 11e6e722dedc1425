//! The cards that cover a board: opening, pause, retry, failure and the award.

use emberwire_core::circuit::{CellView, Command, Failure, Map, Part, Status};
use emberwire_core::words::{self, Named, circuit as say};
use leptos::prelude::*;

use super::play::{Phase, Play};
use super::widgets::{amperes, button, changing, command, focus_soon, group, heading, nothing, text};
use super::{options, overview, qat};
use crate::ui::{Intent, Route};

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
            Card::Won => won(play),
        })
    }))
}

/// The first action is the main one, and takes the focus.
fn card(class: &'static str, name: &str, content: Vec<AnyView>, actions: Vec<AnyView>) -> AnyView {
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
    let amperage = play.ui.session.game().read().circuit().amperage();
    let mut content = vec![
        text("c-eyebrow", &say::map_place(&attempt)),
        heading(attempt.name),
        text("c-tally", &format!("Your score: {}", amperes(amperage))),
        qat::qat(play.speech),
    ];
    content.extend(attempt.new_ideas.iter().map(|&idea| options::idea("idea new", idea)));
    content.push(text("c-small", &say::stakes(&attempt)));
    let label = if attempt.cells.iter().any(|cell| cell.placed) { "Carry on" } else { "Begin" };
    let begin = button("c-button main", "play", label, Box::new(move || play.phase.set(Phase::Playing)));
    card("c-card opening", attempt.name, content, vec![begin])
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

fn won(play: Play) -> AnyView {
    let attempt = play.attempt.get();
    let line = |class, label: &str, amount: &str| group(class, vec![text("", label), text("", amount)]);
    let mut award: Vec<_> =
        say::award_lines(attempt.award).iter().map(|(label, amount)| line("", label, amount)).collect();
    award.push(line("total", "Earned", &format!("+{}", amperes(attempt.award.total()))));
    let mut content = vec![
        text("c-eyebrow", "Map won"),
        heading(attempt.name),
        qat::qat(play.speech),
        group("award", award),
    ];
    let mut actions = Vec::new();
    let (ui, game) = (play.ui, play.ui.session.game().get());
    match game.circuit().next_map() {
        _ if game.opening().is_some() => {
            let go_up = move || {
                command(ui, Command::Quit);
                ui.act(Intent::Go(Route::Village));
            };
            actions.push(button("c-button main", "village", "Back to the village", Box::new(go_up)));
        }
        Some(map) if play.allows(Command::Open { map }) => {
            let label = format!("Next: {}", Map::campaign()[map].name());
            let open = move || command(ui, Command::Open { map });
            actions.push(button("c-button main", "next", &label, Box::new(open)));
        }
        Some(map) => content.push(text("c-small", &overview::dig_needed(&game, Map::campaign()[map].area()))),
        None => {}
    }
    let is_missed =
        |cell: &&CellView| cell.tile.part() == Part::Bonus && cell.lane.lit.is_none() && !cell.paid;
    let missed = attempt.cells.iter().filter(is_missed).count() as u32;
    if missed > 0 {
        content.push(text(
            "c-small",
            &format!("{} stayed dark. A replay is free.", words::count(missed, "bonus node")),
        ));
        actions.push(button("c-button", "retry", "Replay", Box::new(move || play.send(Command::Retry))));
    }
    actions.push(quit(play, "All maps"));
    card("c-card won", "Map won", content, actions)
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

fn quit(play: Play, label: &str) -> AnyView {
    button("c-button", "menu", label, Box::new(move || command(play.ui, Command::Quit)))
}

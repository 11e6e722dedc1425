//! The card after a win: the award, and where to go from here.

use emberwire_core::circuit::{AttemptView, CellView, Command, Map, Origin, Part};
use emberwire_core::words::{self, circuit as say};
use leptos::prelude::*;

use super::cards::{card, quit};
use super::dealer::Dealer;
use super::play::Play;
use super::section::Section;
use super::widgets::{amperes, button, command, group, heading, text};
use super::{campaign, editor, qat, sharing};
use crate::ui::{Intent, Route};

pub(super) fn won(play: Play) -> AnyView {
    let attempt = play.attempt.get();
    let name = if matches!(attempt.origin, Origin::Campaign(_)) { "Map won" } else { "Board won" };
    let mut content = vec![
        text("c-eyebrow", name),
        heading(&say::board_name(&attempt)),
        qat::qat(play.speech),
        award(play, &attempt),
    ];
    let mut actions = ways_on(play, attempt.origin, &mut content);
    let is_missed =
        |cell: &&CellView| cell.tile.part() == Part::Bonus && cell.lane.lit.is_none() && !cell.paid;
    let missed = attempt.cells.iter().filter(is_missed).count() as u32;
    if missed > 0 {
        let dark = words::count(missed, "bonus node");
        content.push(text("c-small", &format!("{dark} stayed dark. A replay is free.")));
        actions.push(button("c-button", "retry", "Replay", Box::new(move || play.send(Command::Retry))));
    }
    let listings = ["All maps", "All days", "All grades", "Workshop", "Back to the editor"];
    actions.push(quit(play, listings[Section::listing(attempt.origin) as usize]));
    card("c-card won", name, content, actions)
}

fn award(play: Play, attempt: &AttemptView) -> AnyView {
    let line = |class, label: &str, amount: &str| group(class, vec![text("", label), text("", amount)]);
    let mut lines: Vec<_> =
        say::award_lines(attempt.award).iter().map(|(label, amount)| line("", label, amount)).collect();
    lines.push(match attempt.pays {
        true => line("total", "Earned", &format!("+{}", amperes(attempt.award.total()))),
        false => line("total", "Time", &attempt.clock_millis.map_or("untimed".into(), say::clock)),
    });
    if let Origin::Daily(day) = attempt.origin
        && let Some(result) = play.ui.session.game().read().circuit().daily_result(day)
        && result.streak > 0
    {
        lines.push(line("", "Streak", &words::count(result.streak, "day")));
    }
    group("award", lines)
}

/// The main action first. What stands in the way of one goes in `content`.
fn ways_on(play: Play, origin: Origin, content: &mut Vec<AnyView>) -> Vec<AnyView> {
    let (ui, game) = (play.ui, play.ui.session.game().get());
    let (circuit, mut actions) = (game.circuit(), Vec::new());
    if game.opening().is_some() && origin != Origin::Draft {
        let go_up = move || {
            command(ui, Command::Quit);
            ui.act(Intent::Go(Route::Village));
        };
        let label = if circuit.maps_won() > 0 { "Back to the village" } else { "Meet your village" };
        actions.push(button("c-button main", "village", label, Box::new(go_up)));
    }
    match (origin, circuit.next_map()) {
        (Origin::Campaign(_), Some(map)) if actions.is_empty() => {
            let next = &Map::campaign()[map];
            if play.allows(Command::Open { map }) {
                let open = move || command(ui, Command::Open { map });
                actions.push(button(
                    "c-button main",
                    "next",
                    &["Next: ", next.name()].concat(),
                    Box::new(open),
                ));
            } else {
                content.push(text("c-small", &campaign::dig_needed(&game, next.area())));
            }
        }
        (Origin::Daily(day), _) => {
            actions.extend(circuit.daily_result(day).map(|result| sharing::result_button(ui, &result)));
        }
        (Origin::Endless(_), _) => {
            let dealer = Dealer::new(ui);
            content.push(dealer.notice());
            actions.push(button(
                "c-button main",
                "next",
                "Next board",
                Box::new(move || dealer.deal(origin, false)),
            ));
        }
        (Origin::Shared(_), _) => {
            actions.extend(circuit.open_puzzle().map(|puzzle| editor::build_on_button(ui, puzzle)))
        }
        _ => {}
    }
    if let (Origin::Endless(_) | Origin::Draft, Some(puzzle)) = (origin, circuit.open_puzzle()) {
        let class = if actions.is_empty() { "c-button main" } else { "c-button" };
        let share = move || sharing::send(ui, &sharing::link(&puzzle));
        actions.push(button(class, "share", "Share board", Box::new(share)));
    }
    actions
}

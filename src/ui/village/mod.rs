//! The village screen: the forecast, what waits on the player, and every post.

mod almanac;
mod building;
mod chores;
mod fate;
mod forecast;
mod posts;
mod reminder;
mod report;
mod store;

use emberwire_core::game::{Command, Step};
use emberwire_core::words::Named;

pub use almanac::almanac;
pub use building::{build, post};
pub use fate::{boon, dilemma, omen};
pub use forecast::{begun, forecast};
pub use posts::take_from;
pub use reminder::reminder_steps;
pub use report::report;
pub use store::store;

use super::kit::{Button, Card, Line, Page};
use super::{Sheet, View, chronicle};

const GOALS_SHOWN: usize = 3;

pub fn screen(view: &View) -> Page {
    if !view.village.is_alive() {
        return chronicle::ruins(view);
    }
    let mut cards = Vec::new();
    if view.game.is_winter_called() {
        let end = view.button("End it", Command::CallWinter(false)).primary();
        cards.push(
            Card::icon("winter", "You called winter")
                .subtitle("Nothing changes until you end it.")
                .control(end),
        );
    }
    if view.has_reached(Step::Forecast) {
        cards.push(forecast::card(view));
    }
    if view.game.opening().is_none() {
        cards.extend(fate::notices(view));
        cards.extend(chores::cards(view));
    }
    cards.extend(posts::cards(view));
    if view.game.opening().is_none() {
        cards.extend(goals(view));
    }
    let is_building = view.is_step(Step::Farm) || view.is_step(Step::Woodlot);
    let build = Button::opening("Build", Sheet::Build).primary().beckon(is_building);
    Page::new("", cards)
        .footer((is_building || view.game.opening().is_none()).then_some(build).into_iter().collect())
}

fn goals(view: &View) -> Option<Card> {
    let line = |goal: emberwire_core::game::Goal| Line {
        text: format!("{}. {}", goal.name(), goal.about()),
        ..Line::default()
    };
    let lines: Vec<Line> = view.game.goals().take(GOALS_SHOWN).map(line).collect();
    (!lines.is_empty()).then(|| Card { lines, ..Card::icon("goal", "Next goals").look("table") })
}

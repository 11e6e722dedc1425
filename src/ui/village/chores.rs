//! Small things that hold a village back, each with the one tap that mends it.

use emberwire_core::game::Goal;
use emberwire_core::village::{Building, Command, Good, Post};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Button, Card, Tone};
use crate::ui::{Sheet, View};

pub fn cards(view: &View) -> Vec<Card> {
    let needs = view.game.goals().filter_map(|goal| coming_need(view, goal));
    stalled_queue(view).into_iter().chain(needs).chain(untrained(view)).chain(full_beds(view)).collect()
}

/// The next link of a chain of workshops. The forecast advises one action, and a chain takes several.
fn coming_need(view: &View, goal: Goal) -> Option<Card> {
    let (good, chain): (_, &[_]) = match goal {
        Goal::Tools => (Good::Tools, &[Building::Quarry, Building::Mine, Building::Smithy]),
        Goal::Cloth => (Good::Cloth, &[Building::Weavery]),
        _ => return None,
    };
    let is_missing =
        |&&link: &&Building| view.village.site(link).level() == 0 && !view.village.is_queued(link);
    let missing: Vec<_> = chain.iter().filter(is_missing).collect();
    let names: Vec<_> = missing.iter().map(|link| format!("a {}", link.noun())).collect();
    let first = **missing.first().filter(|_| view.outlook.income(good).is_zero())?;
    let when = if view.village.needs(good) { "now" } else { "next year" };
    let card =
        Card::icon(good.key(), &format!("{} needed {when}", good.name())).look("notice").tone(Tone::Gold);
    let build = view.button(&format!("Build {}", first.noun()), Command::Build(first));
    Some(card.subtitle(&format!("That takes {}, or gold to buy with.", words::list(&names))).control(build))
}

fn stalled_queue(view: &View) -> Option<Card> {
    let is_stalled = !view.village.queue().is_empty() && view.survey.crew(Post::Builder) == 0;
    is_stalled.then(|| {
        let card = Card::new("stalled", "Nobody is building").subtitle("The queue waits for a builder.");
        card.look("notice")
            .tone(Tone::Bad)
            .control(Button::opening("Find one", Sheet::TakeFrom(Post::Builder)))
    })
}

fn untrained(view: &View) -> Option<Card> {
    let untrained = view.village.untrained();
    (untrained > 0).then(|| {
        Card::icon("people", &format!("{} untrained", words::count(untrained, "worker")))
            .subtitle("A profession makes them better at their post.")
            .control(view.button("Train", Command::TrainForPosts))
    })
}

/// Only while all is well: more people are no cure for want.
fn full_beds(view: &View) -> Option<Card> {
    let upgrade = Command::Build(Building::Cottages);
    let is_full = view.village.population() >= view.survey.beds();
    (is_full && view.forecast.departure().is_none() && view.survey.check(&upgrade).is_ok()).then(|| {
        Card::icon("cottages", "Every bed is taken")
            .subtitle("More beds bring more hands, and more mouths.")
            .control(view.button("Add beds", upgrade))
    })
}

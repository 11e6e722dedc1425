//! Small things that hold a village back, each with the one tap that mends it.

use emberwire_core::village::{Building, Command, Post};
use emberwire_core::words;

use crate::ui::kit::{Button, Card, Tone};
use crate::ui::{Sheet, View};

pub fn cards(view: &View) -> Vec<Card> {
    [stalled_queue(view), untrained(view), full_beds(view)].into_iter().flatten().collect()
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

//! The chronicle: past villages, what they left, and the founding of the next.

mod founding;
mod legacy;
mod life;

use emberwire_core::game::{Achievement, Pace};
use emberwire_core::words;

pub use founding::found;
pub use legacy::{achievements, ending, perks};
pub use life::life;

use super::kit::{Button, Card, Page};
use super::{Intent, Route, Sheet, View};

pub fn screen(view: &View) -> Page {
    let legacy = view.game.legacy();
    let achieved = Achievement::all().filter(|&each| legacy.has_achieved(each)).count();
    let mut cards = vec![
        legacy::card(view),
        Card::icon("trophy", "Achievements")
            .aside(&format!("{achieved} of {}", Achievement::all().count()))
            .opens(Sheet::Achievements),
    ];
    let records = [("Longest life", Pace::Real), ("Longest at the quick pace", Pace::Quick)]
        .into_iter()
        .filter(|each| legacy.longest_life(each.1) > 0);
    cards.extend(Card::table(
        "Records",
        records.map(|(name, pace)| (name.into(), words::years(legacy.longest_life(pace)))).collect(),
    ));
    if legacy.ages_open() > 0 {
        cards.push(Card::icon("beacon", "The lighting of the Beacon").opens(Sheet::Ending));
    }
    if view.village.is_alive() {
        let passes_on = format!(
            "Living. If it ended now it would leave {}.",
            words::count(view.game.bequest(), "blessing")
        );
        cards.push(life::population(view.game.life(), &words::village_name(view.game)).line(&passes_on));
    }
    cards.push(Card::heading("Past villages"));
    for (page, life) in legacy.chronicle().iter().enumerate().rev() {
        let card =
            Card::new(&format!("life {page}"), &words::life_name(life)).subtitle(&words::life_setting(life));
        cards.push(card.aside(&words::years(life.working_ticks())).opens(Sheet::Life(page)));
    }
    cards.extend(
        legacy
            .chronicle()
            .is_empty()
            .then(|| Card::note("none", "None yet. Every village falls in the end, and is remembered here.")),
    );
    Page::new("", cards)
}

/// The village screen, once the village has ended.
pub fn ruins(view: &View) -> Page {
    let mut cards = life::cards(view.game.life());
    cards.insert(1, legacy::card(view));
    Page::new("", cards).footer(vec![Button::opening("Found a new village", Sheet::Found).primary()])
}

/// Any other screen of a village that has ended.
pub fn deserted() -> Page {
    let card = Card::icon("village", "Nobody is left").subtitle("Grass is growing in the lane.");
    Page::new("", vec![card.tap(Intent::Go(Route::Village))])
}

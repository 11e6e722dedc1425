//! One village's page: its epitaph, the chain of causes, and its charts.

use emberwire_core::game::Life;
use emberwire_core::words::{self, Named};

use crate::ui::View;
use crate::ui::kit::{Card, Chart, Line, Page, Tone};

pub fn life(view: &View, page: usize) -> Option<Page> {
    let life = view.game.legacy().chronicle().get(page)?;
    Some(Page::new(&words::life_name(life), cards(life)).subtitle(&words::life_setting(life)))
}

pub fn cards(life: &Life) -> Vec<Card> {
    let left = format!("It left {} to those who come after.", words::count(life.legacy(), "blessing"));
    let mut cards = vec![
        Card::new("epitaph", "")
            .look("voice wide")
            .line(&words::epitaph(life))
            .toned_line(&left, Tone::Quiet),
    ];
    if let Some(cause) = life.cause() {
        let lines = words::chain_of_causes(life)
            .into_iter()
            .map(|(lead, text)| Line { lead, text, ..Line::default() })
            .collect();
        cards.push(Card { lines, ..Card::new("causes", "How it ended").look("table").aside(cause.name()) });
        cards.push(Card::icon("hint", "Next time").line(words::lesson(cause)));
    }
    let chart =
        Chart::new("Discontent over the village's life".into(), life.discontent().points(), 100, Tone::Bad);
    cards.extend([
        population(life, "People"),
        Card::new("discontent", "Discontent").chart(chart.labels(span(life))),
    ]);
    let boons: Vec<String> = life.boons().iter().map(|boon| boon.name().into()).collect();
    cards.extend((!boons.is_empty()).then(|| Card::icon("boon", "Boons").line(&words::list(&boons))));
    cards
}

pub fn population(life: &Life, title: &str) -> Card {
    let peak = format!("{} at most", words::count(life.peak(), "person"));
    let chart = Chart::new(peak.clone(), life.population().points(), life.peak(), Tone::Good);
    Card::new("population", title).aside(&peak).chart(chart.labels(span(life)))
}

fn span(life: &Life) -> Vec<String> {
    vec!["founding".into(), words::years(life.working_ticks())]
}

//! The searchable guide.

use emberwire_core::words;

use crate::ui::View;
use crate::ui::draft::Typed;
use crate::ui::kit::{Button, Card, Field, Page};

const MOST_SHOWN: usize = 40;

pub fn guide(view: &View) -> Page {
    let query = view.draft.search.to_ascii_lowercase();
    let articles = words::guide(view.game);
    let mut chapters: Vec<&str> = articles.iter().map(|article| article.chapter).collect();
    chapters.dedup();
    let open = view.draft.chapter.unwrap_or(chapters[0]);

    let search =
        Field::Text { label: "Search", placeholder: "waste, winter, plague…".into(), typed: Typed::Search };
    let mut cards = vec![Card::new("search", "").look("note search").field(search)];
    let is_browsing = query.trim().is_empty();
    if is_browsing {
        let chip = |&chapter: &&'static str| {
            Button::new(chapter, view.edit(&|draft| draft.chapter = Some(chapter))).pressed(chapter == open)
        };
        cards.push(Card {
            buttons: chapters.iter().map(chip).collect(),
            ..Card::new("chapters", "").look("note chips")
        });
    }
    let is_shown = |article: &&words::Article| {
        let text = [article.title, " ", &article.text].concat().to_ascii_lowercase();
        if is_browsing { article.chapter == open } else { query.split(' ').all(|word| text.contains(word)) }
    };
    let card = |article: &words::Article| {
        let card = Card::new(&[article.chapter, article.title].concat(), article.title).line(&article.text);
        if is_browsing { card } else { card.aside(article.chapter) }
    };
    cards.extend(articles.iter().filter(is_shown).take(MOST_SHOWN).map(card));
    if cards.len() == 1 {
        cards.push(Card::note("nothing", "Nothing in the guide has those words."));
    }
    Page::new("Guide", cards)
}

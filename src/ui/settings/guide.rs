//! The searchable guide.

use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::kit::{Button, Card, Chips, Fields, Line, List, Note, Sheet, TextField, use_ui};
use crate::words::{say, t};

const MOST_SHOWN: usize = 40;

#[derive(Clone)]
struct Article {
    number: usize,
    chapter: String,
    title: String,
    text: String,
}

impl Article {
    fn has_every_word_of(&self, query: &str) -> bool {
        let fold = |text: &str| text.to_lowercase().replace('’', "'");
        let text = fold(&[self.chapter.as_str(), &self.title, &self.text].join(" "));
        fold(query).split_whitespace().all(|word| text.contains(word))
    }
}

#[component]
pub fn GuideSheet() -> impl IntoView {
    let article = |(number, article): (usize, phrases::Article)| Article {
        number,
        chapter: say(article.chapter),
        title: say(article.title),
        text: say(article.text),
    };
    let articles: Vec<_> =
        phrases::guide(&use_ui().game_untracked()).into_iter().enumerate().map(article).collect();
    let mut chapters: Vec<String> = articles.iter().map(|article| article.chapter.clone()).collect();
    chapters.dedup();

    let (query, chapter) = (RwSignal::new(String::new()), RwSignal::new(chapters[0].clone()));
    let is_browsing = move || query.read().trim().is_empty();
    let articles = StoredValue::new(articles);
    let shown = move || {
        let is_shown = |article: &&Article| match is_browsing() {
            true => article.chapter == *chapter.read(),
            false => article.has_every_word_of(&query.read()),
        };
        articles.read_value().iter().filter(is_shown).take(MOST_SHOWN).cloned().collect::<Vec<_>>()
    };
    let chip = move |name: String| {
        let (chosen, compared) = (name.clone(), name.clone());
        let pressed = move || chapter.get() == compared;
        view! { <Button label=name pressed on_press=move || chapter.set(chosen.clone()) /> }
    };
    view! {
        <Sheet title=t!(ui.settings.guide.title) tall=true>
            <Fields>
                <TextField
                    label=t!(ui.settings.guide.search)
                    placeholder=t!(ui.settings.guide.examples)
                    value=query
                    on_input=Callback::new(move |typed| query.set(typed))
                />
            </Fields>
            <Chips attr:hidden=move || !is_browsing()>{chapters.into_iter().map(chip).collect_view()}</Chips>
            <List each=shown key=|article| article.number let:article>
                <Card
                    title=article.title
                    aside=move || if is_browsing() { String::new() } else { article.chapter.clone() }
                >
                    <Line text=article.text />
                </Card>
            </List>
            <Show when=move || shown().is_empty()>
                <Note text=t!(ui.settings.guide.nothing) />
            </Show>
        </Sheet>
    }
}

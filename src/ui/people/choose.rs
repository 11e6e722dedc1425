//! Giving a post or a profession to one villager or to many.

use emberwire_core::village::{Command, Post, Profession, Villager, VillagerId};
use emberwire_core::words::{self, Named};

use crate::ui::View;
use crate::ui::kit::{Card, Page};

fn chosen<'a>(view: &View<'a>, ids: &[VillagerId]) -> Vec<&'a Villager> {
    view.village.villagers().iter().filter(|each| ids.contains(&each.id())).collect()
}

fn who(chosen: &[&Villager]) -> String {
    match chosen {
        [only] => words::first_name(only.seed()).into(),
        _ => words::count(chosen.len() as u32, "person"),
    }
}

pub fn choose_post(view: &View, ids: &[VillagerId]) -> Page {
    let chosen = chosen(view, ids);
    let card = |post: Post| {
        let effort = chosen.iter().map(|each| each.effort_at(post)).sum::<u32>() / chosen.len().max(1) as u32;
        let crew = match post {
            Post::At(_) => format!("{} of {} posts filled", view.survey.crew(post), view.survey.posts(post)),
            _ => format!("{} there", view.survey.crew(post)),
        };
        let card = Card::icon(post.key(), post.name()).subtitle(&format!("{crew} · would work at {effort}%"));
        card.control(view.button("Assign", Command::Assign(ids.to_vec(), post)).closing())
    };
    Page::new(
        &format!("A post for {}", who(&chosen)),
        Post::all().filter(|&post| view.survey.posts(post) > 0).map(card).collect(),
    )
}

pub fn choose_profession(view: &View, ids: &[VillagerId]) -> Page {
    let chosen = chosen(view, ids);
    let (ticks, loss) = view.survey.retraining();
    let terms = if chosen.iter().any(|each| each.profession().is_some()) {
        format!("Changing profession takes {ticks} working ticks, and {loss}% of the skill is lost.")
    } else {
        "A first profession is quickly learned.".into()
    };
    let card = |trade: Profession| {
        let have = view.village.villagers().iter().filter(|each| each.profession() == Some(trade)).count();
        let card = Card::new(trade.key(), trade.name())
            .subtitle(&format!("{} · {have} in the village", trade.about()));
        card.control(view.button("Train", Command::Train(ids.to_vec(), trade)).closing())
    };
    Page::new(&format!("A profession for {}", who(&chosen)), Profession::all().map(card).collect())
        .subtitle(&terms)
}

//! The people screen: the roll, sorted and filtered, from which many can be chosen at once.

mod choose;
mod roll;
mod villager;

use emberwire_core::game::Step;
use emberwire_core::village::{Command, Villager, VillagerId};
use emberwire_core::words;

pub use choose::{choose_post, choose_profession};
pub use roll::{Filter, Sort};
pub use villager::{portrait, row, villager};

use super::kit::{Button, Card, Page};
use super::{Intent, Sheet, View, chronicle};

/// Rows drawn at a time, so that a large village opens as fast as a small one.
const PAGE: usize = 15;

pub fn screen(view: &View) -> Page {
    let village = view.village;
    if !village.is_alive() {
        return chronicle::deserted();
    }
    let newcomers = match village.population() < view.survey.beds() {
        _ if village.is_angry() => "Nobody joins an angry village.",
        true => "Newcomers will take the free beds.",
        false => "Upgrade the cottages to make room for more.",
    };
    let title = format!(
        "{} in {}",
        words::count(village.population(), "person"),
        words::count(view.survey.beds(), "bed")
    );
    let mut summary = Card::icon("cottages", &title).look("wide").subtitle(newcomers);
    summary.fields = roll::fields(view);
    summary.buttons.extend(
        (village.untrained() > 0)
            .then(|| view.action(Command::TrainForPosts).primary().beckon(view.is_step(Step::Train))),
    );

    let listed = roll::listed(view);
    let shown = PAGE * (view.draft.more_people + 1);
    let mut cards = vec![summary];
    cards.extend(listed.iter().take(shown).map(|&villager| match &view.draft.selection {
        Some(selection) => choosable(view, villager, selection),
        None => row(view, villager),
    }));
    if listed.len() > shown {
        let more = Button::new(
            &format!("Show more of {}", listed.len()),
            view.edit(&|draft| draft.more_people += 1),
        );
        cards.push(Card::new("more", "").look("note wide").button(more));
    } else if listed.is_empty() {
        cards.push(Card::note("more", "Nobody fits that."));
    }
    Page::new("", cards).footer(if view.game.opening().is_none() {
        footer(view, &listed)
    } else {
        Vec::new()
    })
}

fn choosable(view: &View, villager: &Villager, selection: &[VillagerId]) -> Card {
    let id = villager.id();
    Card { is_chosen: Some(selection.contains(&id)), ..row(view, villager).tap(Intent::Toggle(id)) }
}

fn footer(view: &View, listed: &[&Villager]) -> Vec<Button> {
    let select = |label, selection: Option<Vec<VillagerId>>| {
        Button::new(label, view.edit(&|draft| draft.selection.clone_from(&selection)))
    };
    let Some(selection) = &view.draft.selection else {
        return vec![select("Select several", Some(Vec::new())).icon("check")];
    };
    // Someone chosen may have left since.
    let chosen: Vec<VillagerId> =
        view.village.villagers().iter().map(Villager::id).filter(|id| selection.contains(id)).collect();
    if chosen.is_empty() {
        return vec![
            select("Select all listed", Some(listed.iter().map(|each| each.id()).collect())),
            select("Done", None),
        ];
    }
    vec![
        Button::opening(&format!("Assign {}", chosen.len()), Sheet::ChoosePost(chosen.clone())).primary(),
        Button::opening(&format!("Train {}", chosen.len()), Sheet::ChooseProfession(chosen)).primary(),
        select("Done", None),
    ]
}

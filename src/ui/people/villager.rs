//! One villager, as a row and as a sheet.

use emberwire_core::village::{Command, Post, Villager, VillagerId};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Art, Button, Card, Page, Tone};
use crate::ui::{Sheet, View};

fn calling(villager: &Villager) -> String {
    match villager.profession() {
        Some(trade) if villager.training_ticks() > 0 => format!("Learning to be a {}", trade.noun()),
        Some(trade) => format!(
            "{} {}%",
            words::capital(&words::craft(trade, villager.skill_percent())),
            villager.skill_percent()
        ),
        None => "No profession".into(),
    }
}

/// An ordinary mood is well under 100, and should still smile.
fn face(villager: &Villager, mood: u32) -> Art {
    Art::Face(villager.seed(), (mood * 5 / 4).min(100) as u8)
}

/// Face, name, calling and traits: all that is known of a stranger.
pub fn portrait(villager: &Villager, mood: u32) -> Card {
    let traits: Vec<&str> = villager.traits().map(Named::name).collect();
    Card::new(&format!("villager {}", villager.id().number()), &words::full_name(villager.seed()))
        .art(face(villager, mood))
        .subtitle(&format!("{} · {}", calling(villager), traits.join(", ")))
}

pub fn row(view: &View, villager: &Villager) -> Card {
    let mood = view.village.mood(villager);
    let state = match (villager.is_hungry(), villager.is_resting()) {
        (true, _) => "hungry".into(),
        (_, true) => "resting".into(),
        _ => format!("{}% tired", villager.fatigue_percent()),
    };
    let aside = format!("{}\n{} · {state}", villager.post().name().trim_end_matches('s'), words::mood(mood));
    portrait(villager, mood)
        .look("person")
        .aside(&aside)
        .tone(Tone::bad_if(mood < 30))
        .opens(Sheet::Villager(villager.id()))
}

pub fn villager(view: &View, id: VillagerId) -> Option<Page> {
    let villager = view.village.villager(id)?;
    let (mood, post, name) =
        (view.village.mood(villager), villager.post(), words::first_name(villager.seed()));
    let place = if matches!(post, Post::At(_) | Post::Digger) {
        format!("At {}", words::place(post))
    } else {
        words::capital(&words::place(post))
    };
    let work = Card::new("work", &place).art(face(villager, mood));
    let work = work.subtitle(&format!("Does {}% of a plain worker's share there", villager.effort_at(post)));
    let learned = match villager.training_ticks() {
        0 => "Skill grows with work in their own trade.".into(),
        ticks => format!("Ready {}.", view.due(view.village.working_ticks() + ticks)),
    };
    let fatigue = Card::icon("rest", if villager.is_resting() { "Resting" } else { "Fatigue" })
        .aside(&format!("{}%", villager.fatigue_percent()));
    let mut cards = vec![
        work.button(Button::opening("Change post", Sheet::ChoosePost(vec![id])))
            .button(Button::opening("Set profession", Sheet::ChooseProfession(vec![id]))),
        Card::icon("school", &calling(villager))
            .subtitle(&learned)
            .meter(villager.skill_percent(), Tone::Good),
        fatigue.meter(villager.fatigue_percent(), Tone::Gold),
    ];
    cards.extend(villager.traits().map(|nature| {
        Card::new(nature.key(), nature.name()).subtitle(nature.about()).line(&words::trait_effects(nature))
    }));
    cards.extend(
        Card::table("Mood", words::mood_account(&view.survey, villager))
            .map(|card| card.aside(&format!("{}, {mood}", words::mood(mood)))),
    );
    let terms = words::send_away_terms(&view.survey, villager);
    let send_away =
        view.confirm("Send away", format!("Send {name} away?"), terms, Command::SendAway(id).into());
    cards.push(Card::new("send", "").look("note").button(
        send_away.bringing(emberwire_core::village::Good::Gold, view.survey.dismissal_fee(villager)),
    ));
    Some(Page::new(&words::full_name(villager.seed()), cards))
}

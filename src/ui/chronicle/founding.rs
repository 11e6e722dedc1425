//! The choices that a village begins with.

use emberwire_core::game::{Command, Pace};
use emberwire_core::village::{Land, Perk};
use emberwire_core::words::{self, Named};

use crate::ui::View;
use crate::ui::draft::Typed;
use crate::ui::kit::{Card, Field, Page};

pub fn found(view: &View) -> Page {
    let (founding, legacy) = (&view.draft.founding, view.game.legacy());
    let pace = |pace: Pace, icon, title, about| {
        let card =
            Card::icon(icon, title).subtitle(about).tap(view.edit(&|draft| draft.founding.pace = pace));
        Card { is_chosen: Some(founding.pace == pace), ..card }
    };
    let name =
        Field::Text { label: "Name", placeholder: "Leave it to the founders".into(), typed: Typed::Name };
    let mut cards = vec![
        Card::new("name", "").field(name),
        pace(
            Pace::Real,
            "clock",
            "Real pace",
            "A tick every 15 minutes, also while you are away. A life lasts about a week.",
        ),
        pace(
            Pace::Quick,
            "play",
            "Quick pace",
            "A tick every 5 seconds: a whole life in a sitting. No dig, no ending, and a small legacy.",
        ),
    ];
    if legacy.has_perk(Perk::Surveyors) {
        let option = |land: Option<Land>| {
            (
                land.map_or("Wherever they stop", Named::name).into(),
                founding.land == land,
                view.edit(&|draft| draft.founding.land = land),
            )
        };
        let field = Field::Choice {
            label: "Land",
            options: [None].into_iter().chain(Land::all().map(Some)).map(option).collect(),
        };
        cards.push(
            Card::new("land", "")
                .field(field)
                .line(&founding.land.map(words::land_effects).unwrap_or_default()),
        );
    }
    if legacy.ages_open() > 0 {
        let option = |age: u8| {
            (
                format!("Age {}", u32::from(age) + 1),
                founding.age == age,
                view.edit(&|draft| draft.founding.age = age),
            )
        };
        let field = Field::Choice { label: "Age", options: (0..=legacy.ages_open()).map(option).collect() };
        cards.push(
            Card::new("age", "").field(field).line("A later age is harder, and leaves a larger legacy."),
        );
    }
    Page::new("Found a village", cards)
        .footer(vec![view.button("Found it", Command::Found(founding.clone())).closing().primary()])
}

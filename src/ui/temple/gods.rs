//! The gods: their favour, their voices and their demands.

use emberwire_core::village::{Command, Demand, God, Perk};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Art, Card, Page, Tone};
use crate::ui::{Sheet, View};

fn voice(view: &View, god: God) -> String {
    let is_demanding = view.village.demands().iter().any(|demand| demand.god() == god);
    format!("“{}”", words::god_voice(god, view.village.favour(god), is_demanding))
}

fn standing(view: &View, card: Card, god: God) -> Card {
    let (favour, heading) = (view.village.favour(god), view.survey.deserved_favour(god));
    let trend = ["falling", "steady", "rising"][((heading - favour).signum() + 1) as usize];
    let tone = match favour {
        _ if view.village.is_pleased(god) => Tone::Good,
        ..0 => Tone::Bad,
        _ => Tone::Gold,
    };
    let state = if view.village.is_pleased(god) { "pleased" } else { trend };
    card.art(Art::Emblem(god.key()))
        .aside(&format!("{}\n{state}", words::signed(favour)))
        .meter(((favour + 100) / 2) as u32, tone)
}

pub fn row(view: &View, god: God) -> Card {
    standing(view, Card::new(god.key(), god.name()), god).subtitle(&voice(view, god)).opens(Sheet::God(god))
}

pub fn demand(view: &View, demand: Demand) -> Card {
    let god = demand.god();
    let card = Card::new(&["demand ", god.key()].concat(), god.name())
        .art(Art::Emblem(god.key()))
        .look("notice")
        .tone(Tone::Gold);
    let reward = words::count(view.survey.offering_reward(), "blessing");
    let card = card.subtitle(&format!("Gives {reward} for an offering. Lapses {}.", view.due(demand.due())));
    card.opens(Sheet::God(god)).control(view.button("Offer", Command::Offer(god)).primary())
}

pub fn god(view: &View, god: God) -> Page {
    let village = view.village;
    let mut cards = vec![
        Card::note("voice", &voice(view, god)).look("note voice"),
        standing(view, Card::new("favour", "Favour"), god).line(&words::favour_rule()),
    ];
    if let Some(&waiting) = village.demands().iter().find(|demand| demand.god() == god) {
        let mut card = Card { tap: None, title: "A demand".into(), art: Art::None, ..demand(view, waiting) }
            .line(&words::demand_terms(&view.survey));
        card.buttons
            .extend(village.has_perk(Perk::Pleading).then(|| view.button("Plead", Command::Plead(god))));
        cards.push(card);
    }
    let heading = words::signed(view.survey.deserved_favour(god));
    cards.extend(
        Card::table("Where favour is heading", words::favour_account(&view.survey, god))
            .map(|card| card.aside(&heading)),
    );
    cards.push(Card::icon("blessings", "Gift, while pleased").line(&words::gift_effects(god)));
    cards.push(Card::icon("angry", "Wrath").line(&words::wrath_effects(god)));
    let can_dedicate = village.has_perk(Perk::Patronage) && village.patron().is_none();
    let terms = format!("{}. A village has one patron for life.", words::perk_effects(Perk::Patronage));
    let dedicate = can_dedicate.then(|| {
        view.confirm(
            "Dedicate the village",
            format!("Choose {}?", god.name()),
            terms,
            Command::Dedicate(god).into(),
        )
    });
    let patron = if village.patron() == Some(god) { " · your patron" } else { "" };
    Page::new(god.name(), cards)
        .subtitle(&[god.about(), patron].concat())
        .footer(dedicate.into_iter().collect())
}

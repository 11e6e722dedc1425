//! The temple screen: the gods, and what their blessings buy.

mod gods;
mod icons;

use emberwire_core::game::Step;
use emberwire_core::village::{Command, God, Occasion, Refusal, Spell, Upgrade};
use emberwire_core::words::{self, Named};

pub use gods::{demand, god};

use super::kit::{Art, Card, Page, Tone};
use super::{View, chronicle};

pub fn screen(view: &View) -> Page {
    if !view.village.is_alive() {
        return chronicle::deserted();
    }
    if !view.has_reached(Step::Spell) {
        return Page::new(
            "",
            vec![
                Card::icon("temple", "A ring of mossy stones")
                    .subtitle("No god has noticed the village yet."),
            ],
        );
    }
    let is_open = |command: &Command| !matches!(view.survey.check(command), Err(Refusal::Locked(_)));
    let mut cards: Vec<Card> = view.village.demands().iter().map(|&each| demand(view, each)).collect();
    cards.push(Card::heading("Spells"));
    cards.extend(Spell::all().filter(|&each| is_open(&Command::Cast(each))).map(|each| spell(view, each)));
    cards.push(Card::heading("The gods"));
    cards.extend(God::all().map(|each| gods::row(view, each)));
    cards.push(Card::heading("City upgrades"));
    cards.extend(
        Upgrade::all().filter(|&each| is_open(&Command::Enact(each))).map(|each| upgrade(view, each)),
    );

    let everything = Spell::all()
        .map(|each| (each.name(), Command::Cast(each)))
        .chain(Upgrade::all().map(|each| (each.name(), Command::Enact(each))));
    let later = everything
        .filter(|each| !is_open(&each.1))
        .map(|(name, command)| (name.into(), view.button("", command).refusal.unwrap_or_default()));
    cards.extend(Card::table("Later", later.collect()));
    Page::new("", cards)
}

fn spell(view: &View, spell: Spell) -> Card {
    let cast = view
        .button("Cast", Command::Cast(spell))
        .primary()
        .beckon(view.is_step(Step::Spell) && spell == Spell::Bounty);
    let in_force = view.village.occasions().into_iter().find(|each| each.0 == Occasion::Spell(spell));
    let card = Card::new(spell.key(), spell.name())
        .art(Art::Icon(icons::of_spell(spell)))
        .subtitle(&words::spell_effects(spell, &view.survey));
    card.toned_line(
        &in_force.map(|(_, until)| format!("In force. Ends {}.", view.due(until))).unwrap_or_default(),
        Tone::Good,
    )
    .control(cast)
}

fn upgrade(view: &View, upgrade: Upgrade) -> Card {
    let rank = view.village.rank(upgrade);
    let title = [upgrade.name(), words::roman(rank)].join(" ");
    let effects = format!("{}{}", words::upgrade_effects(upgrade), if rank > 0 { ", each rank" } else { "" });
    let card = Card::new(upgrade.key(), title.trim_end())
        .art(Art::Icon(icons::of_upgrade(upgrade)))
        .subtitle(&effects);
    match rank {
        _ if rank == upgrade.top_rank() => card.aside("Top rank"),
        0 => card.control(view.button("Enact", Command::Enact(upgrade))),
        _ => card.control(view.button(&format!("Rank {}", words::roman(rank + 1)), Command::Enact(upgrade))),
    }
}

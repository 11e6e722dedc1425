//! Perks, achievements and the ending.

use emberwire_core::game::{Achievement, Command};
use emberwire_core::village::{Good, Perk};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Art, Button, Card, Coin, Page, Tone};
use crate::ui::{Intent, Sheet, View};

pub fn card(view: &View) -> Card {
    let can_buy = Perk::all().filter(|&perk| view.game.check(&Command::BuyPerk(perk)).is_ok()).count() as u32;
    let subtitle = if can_buy == 0 {
        "They buy perks for every later village".into()
    } else {
        format!("{} within reach", words::count(can_buy, "perk"))
    };
    let card = Card::icon("blessings", &words::count(view.game.legacy().blessings(), "legacy blessing"))
        .subtitle(&subtitle);
    card.look("notice").tone(Tone::Gold).opens(Sheet::Perks)
}

pub fn perks(view: &View) -> Page {
    let legacy = view.game.legacy();
    let card = |perk: Perk| {
        let card = Card::new(perk.key(), perk.name()).subtitle(perk.about()).line(&words::perk_effects(perk));
        let price = vec![Coin {
            good: Good::Blessings,
            amount: words::number(perk.cost()),
            is_short: legacy.blessings() < perk.cost(),
        }];
        if legacy.has_perk(perk) {
            card.art(Art::Icon("check")).aside("Yours")
        } else {
            card.control(Button { price, ..view.button("Buy", Command::BuyPerk(perk)).primary() })
        }
    };
    let subtitle = format!(
        "{} to spend. A perk counts from the next founding.",
        words::count(legacy.blessings(), "blessing")
    );
    Page::new("Perks", Perk::all().map(card).collect()).subtitle(&subtitle)
}

pub fn achievements(view: &View) -> Page {
    let card = |feat: Achievement| {
        let card = Card::new(feat.key(), feat.name()).subtitle(feat.about());
        if view.game.legacy().has_achieved(feat) {
            card.art(Art::Icon("trophy")).tone(Tone::Gold).aside("Done")
        } else {
            card.art(Art::Icon("lock")).tone(Tone::Quiet)
        }
    };
    Page::new("Achievements", Achievement::all().map(card).collect())
        .subtitle("Each adds to your legacy blessings.")
}

pub fn ending() -> Page {
    let story = words::ENDING
        .iter()
        .fold(Card::new("ending", "").look("note voice story"), |card, line| card.line(line));
    Page::new("The Beacon", vec![story]).footer(vec![Button::new("Carry on", Intent::Close).primary()])
}

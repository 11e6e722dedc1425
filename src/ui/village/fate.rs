//! What waits on the player: boons, dilemmas, omens and demands.

use emberwire_core::village::{Command, Foretelling, Occasion, Omen, Perk, Source, Spell};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Art, Button, Card, Page, Tone};
use crate::ui::{Sheet, View, temple};

pub fn notices(view: &View) -> Vec<Card> {
    let village = view.village;
    let mut cards = Vec::new();
    if !village.boon_offer().is_empty() {
        cards.push(
            Card::icon("boon", "Choose this year's boon").look("notice").tone(Tone::Gold).opens(Sheet::Boon),
        );
    }
    if let Some((dilemma, due)) = village.dilemma() {
        let card = Card::icon("dilemma", dilemma.name())
            .subtitle(&format!("They decide without you {}", view.due(due)));
        cards.push(card.look("notice").tone(Tone::Gold).opens(Sheet::Dilemma));
    }
    cards.extend(village.demands().iter().map(|&demand| temple::demand(view, demand)));
    cards.extend(village.omens().iter().map(|&coming| omen_row(view, coming)));
    for (occasion, until) in village.occasions() {
        let (icon, tone) = match occasion {
            Occasion::Omen(omen) => (omen.key(), Tone::Bad),
            Occasion::Wrath(_) => ("angry", Tone::Bad),
            _ => continue,
        };
        cards.push(passing(view, occasion, until).art(Art::Icon(icon)).look("notice").tone(tone));
    }
    cards
}

pub fn passing(view: &View, occasion: Occasion, until: u32) -> Card {
    let name = words::occasion(occasion);
    let doings = words::doings(&view.survey, Source::Passing(occasion));
    Card::new(&["passing ", &name].concat(), &name).subtitle(&format!("{doings}. Ends {}.", view.due(until)))
}

fn omen_row(view: &View, coming: Foretelling) -> Card {
    let (omen, ward) = (coming.omen(), view.survey.ward(coming));
    let card = Card::icon(omen.key(), &format!("Omen of {}", omen.noun()))
        .subtitle(&format!("Strikes {}", view.due(coming.due())));
    card.aside(&format!("{ward}% ready")).opens(Sheet::Omen(omen))
}

pub fn omen(view: &View, omen: Omen) -> Option<Page> {
    let &coming = view.village.omens().iter().find(|coming| coming.omen() == omen)?;
    let (ward, title) = (view.survey.ward(coming), format!("Strikes {}", view.due(coming.due())));
    let blow = Card::icon(omen.key(), &title)
        .subtitle("As things stand, it will bring:")
        .lines(words::omen_effects(coming, &view.survey));
    let ways = Card::table("Turned aside", words::ward_account(&view.survey, coming))?
        .aside(&format!("{ward}%"))
        .meter(ward, Tone::Good);
    let mut footer = vec![view.button("Take precautions", Command::Prepare(omen)).primary()];
    footer.extend((view.village.omens()[0] == coming).then(|| view.action(Command::Cast(Spell::Aegis))));
    Some(
        Page::new(&format!("Omen of {}", omen.noun()), vec![blow, ways])
            .subtitle(omen.about())
            .footer(footer),
    )
}

pub fn boon(view: &View) -> Page {
    let card = |&boon: &emberwire_core::village::Boon| {
        let card = Card::new(boon.key(), boon.name()).subtitle(boon.about()).line(&words::boon_effects(boon));
        card.control(view.button("Choose", Command::Choose(boon)).closing().primary())
    };
    let redraw = view.village.has_perk(Perk::SecondThoughts).then(|| view.button("Redraw", Command::Redraw));
    let page = Page::new("Choose a boon", view.village.boon_offer().iter().map(card).collect());
    page.subtitle("It lasts as long as the village.").footer(redraw.into_iter().collect())
}

pub fn dilemma(view: &View) -> Option<Page> {
    let (dilemma, due) = view.village.dilemma()?;
    let mut cards = vec![Card::note("question", dilemma.about()).look("note voice")];
    for (index, (label, outcomes)) in words::answers(view.village).into_iter().enumerate() {
        let answer: Button = view.button(label, Command::Answer(index)).closing().primary();
        cards.push(Card::new(label, "").lines(outcomes).button(answer));
    }
    let default = format!("Unanswered, they choose “{}” {}.", words::default_answer(dilemma), view.due(due));
    Some(Page::new(dilemma.name(), cards).subtitle(&default))
}

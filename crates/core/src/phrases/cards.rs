//! The story cards. Their rows hold their keys, which the build checks against the catalogue.

use super::{Argument, Named, Phrase, name_of, outcomes, t};
use crate::village::{
    Card, Cast, Change, Command, Dilemma, Hand, Mark, Origin, Qualification, Telling, Village,
};

/// An answer that is open.
pub struct Reply {
    /// For `Command::Answer`.
    pub answer: usize,
    pub label: Phrase,
    /// What it would do besides costing its price.
    pub effects: Vec<Phrase>,
    /// Why this cast opens it.
    pub reason: Phrase,
}

fn with_cast(key: &'static str, cast: Cast) -> Phrase {
    let [a, b] = cast.map(Option::unwrap_or_default);
    let name = |seed| Argument::Phrase(name_of(seed));
    Phrase::message(
        key,
        [("a", name(a)), ("a_is", Argument::Pronoun(a)), ("b", name(b)), ("b_is", Argument::Pronoun(b))],
    )
}

impl Named for Card {
    fn name(self) -> Phrase {
        Phrase::message(self.row().title, [])
    }
}

impl Named for Dilemma {
    fn name(self) -> Phrase {
        self.card().map_or_else(|| t!(story.untitled), Named::name)
    }

    /// With nobody in it, as the first release told it.
    fn about(self) -> Phrase {
        t!(dilemma.about, of = self)
    }
}

pub fn card_text(hand: Hand) -> Phrase {
    if hand.cast[0].is_some() {
        with_cast(hand.card.row().text, hand.cast)
    } else {
        hand.card.dilemma().about()
    }
}

/// What came of it: a line for a biography, a mark or the report.
pub fn tale(telling: Telling) -> Phrase {
    with_cast(telling.row().after, telling.cast)
}

pub fn mark_tale(mark: Mark) -> Phrase {
    match mark.origin {
        Origin::Told(telling) => tale(telling),
        Origin::Judged(verdict) => super::verdict(verdict),
    }
}

pub fn default_reply(card: Card) -> Phrase {
    Phrase::message(card.row().answers[1].label, [])
}

pub fn default_answer(dilemma: Dilemma) -> Phrase {
    dilemma.card().map_or_else(|| t!(story.default), default_reply)
}

/// The title of the card that opened its story, unless this is that card.
pub fn story_so_far(card: Card) -> Phrase {
    let first = Card::all().find(|other| card.story().is_some() && other.story() == card.story());
    match first.filter(|&first| first != card) {
        Some(first) => t!(story.goes_on, title = first.name(), is_legend = card.remembers()),
        None => Phrase::default(),
    }
}

/// To the card that waits.
pub fn replies(village: &Village) -> Vec<Reply> {
    let Some(hand) = village.hand() else { return Vec::new() };
    let reply = |answer| {
        let row = village.open_answer(hand, answer)?;
        let mut twists = village.survey().preview(&Command::Answer(answer)).changes;
        twists.retain(|&change| !row.twists.is_empty() && is_twist(change));
        let reason = match row.needs.and_then(|needs| village.qualification_of(hand, needs)) {
            Some(Qualification::Nature(seed, nature)) => {
                t!(story.for_nature, name = name_of(seed), nature = nature.name())
            }
            Some(Qualification::Bond(bond)) => t!(bond.reason, of = bond),
            None => Phrase::default(),
        };
        let effects = [outcomes(row.outcomes, hand.stature), super::changes::changes(&twists)].concat();
        Some(Reply { answer, label: Phrase::message(row.label, []), effects, reason })
    };
    (0..hand.card.row().answers.len()).filter_map(reply).collect()
}

/// Each label, with what it would do besides costing its price.
pub fn answers(village: &Village) -> Vec<(Phrase, Vec<Phrase>)> {
    replies(village).into_iter().map(|reply| (reply.label, reply.effects)).collect()
}

fn is_twist(change: Change) -> bool {
    use Change::*;
    matches!(change, Leaves(_) | Becomes(..) | Bound(..) | Marked(_) | Cleared(_) | Planted | Effect(..))
        || matches!(change, GainsSkill { people: 1, .. } | LosesSkill { .. })
}

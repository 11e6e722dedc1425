//! The deck in play: the card that waits, stories under way, and what they have left behind.

mod answering;
mod dealing;

use serde::{Deserialize, Serialize};

pub(crate) use answering::Qualification;

use super::content::*;
use super::{Plot, Verdict, Village};
use crate::soundness::{Broken, drop_repeats, keep_last, require};

/// Play never comes near it.
const LONGEST_LIST: usize = 60;

/// The seeds of those who play `a` and `b`.
pub(crate) type Cast = [Option<u32>; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tales {
    /// In this village or any before it, longest ago first.
    pub seen: Vec<Card>,
    pub threads: Vec<Thread>,
    /// For the next village.
    pub legends: Vec<Thread>,
    /// Those whose answers changed something for good.
    pub lasting: Vec<Telling>,
    pub marks: Vec<Mark>,
}

/// A card that an answer has led to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Thread {
    pub card: Card,
    pub cast: Cast,
    /// The working tick from which it can be dealt.
    pub due: u32,
}

/// What one village hands to the next.
#[derive(Default)]
pub(crate) struct Lore {
    seen: Vec<Card>,
    legends: Vec<Thread>,
}

/// The card that waits for an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hand {
    pub card: Card,
    /// The working tick at which it takes its default. A story waits for good.
    pub due: Option<u32>,
    pub(crate) cast: Cast,
    pub(crate) stature: u32,
}

/// A card, who was in it, and how it was answered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Telling {
    pub(crate) card: Card,
    answer: u8,
    pub(crate) cast: Cast,
}

/// It takes up no room, and tells its tale when asked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    pub plot: Plot,
    pub keepsake: Keepsake,
    pub(crate) origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Told(Telling),
    Judged(Verdict),
}

impl Lore {
    /// A legend is of someone who has gone, so none is told of those who come along.
    pub fn without_legends_of(mut self, seeds: &[u32]) -> Self {
        self.legends.retain(|legend| legend.cast[1].is_none_or(|seed| !seeds.contains(&seed)));
        self
    }
}

impl Hand {
    /// Their seeds. One may be of the last village.
    pub fn cast(self) -> impl Iterator<Item = u32> {
        self.cast.into_iter().flatten()
    }
}

impl Telling {
    /// A third answer that a later deck has dropped is told as the default.
    pub(crate) fn row(self) -> &'static AnswerRow {
        let answers = self.card.row().answers;
        answers.get(usize::from(self.answer)).unwrap_or(&answers[1])
    }
}

impl Tales {
    pub fn after(lore: Lore) -> Self {
        Self { seen: lore.seen, threads: lore.legends, ..Self::default() }
    }

    pub fn effects(&self) -> impl Iterator<Item = (Card, Effect)> {
        self.lasting.iter().flat_map(|telling| {
            telling.row().twists.iter().filter_map(|&twist| match twist {
                Twist::Lasting(stat, change) => Some((telling.card, (stat, change))),
                _ => None,
            })
        })
    }
}

impl Village {
    pub fn hand(&self) -> Option<Hand> {
        let question = self.fate.question?;
        Some(Hand {
            card: question.card.or_else(|| question.dilemma.card())?,
            due: Some(question.due).filter(|&due| due != u32::MAX),
            cast: question.cast,
            stature: question.stature,
        })
    }

    /// Oldest first. A plot has one at most.
    pub fn marks(&self) -> &[Mark] {
        &self.tales.marks
    }

    /// The gods of each quarrel in which the village has taken a side: the one favoured, and the other.
    pub fn sides_taken(&self) -> impl Iterator<Item = [God; 2]> {
        self.tales.lasting.iter().filter_map(|telling| {
            telling
                .card
                .gods()
                .map(|[one, other]| if telling.answer == 0 { [one, other] } else { [other, one] })
        })
    }

    /// A false start passes on the legend that it did not live to hear.
    pub(crate) fn lore(&self) -> Lore {
        let unheard = self.tales.threads.iter().filter(|thread| self.year() == 1 && thread.card.remembers());
        Lore { seen: self.tales.seen.clone(), legends: unheard.chain(&self.tales.legends).copied().collect() }
    }

    pub(super) fn end_stories_of_the_gone(&mut self) {
        let roll = &self.people.roll;
        let is_here = |card: Card, cast: Cast| {
            let parts = if card.remembers() { &cast[..1] } else { &cast[..] };
            parts.iter().flatten().all(|&seed| roll.iter().any(|each| each.seed == seed))
        };
        let is_withdrawn = self.hand().is_some_and(|hand| !is_here(hand.card, hand.cast));
        self.tales.threads.retain(|thread| is_here(thread.card, thread.cast));
        if is_withdrawn {
            self.close_question();
        }
    }

    fn close_question(&mut self) {
        self.fate.question = None;
        self.fate.next_dilemma =
            self.working_ticks + self.fate.dilemma_random.between(DILEMMA_GAP.0, DILEMMA_GAP.1);
    }

    pub(super) fn fit_tales(&mut self) -> Result<(), Broken> {
        let Tales { seen, threads, legends, lasting, marks } = &mut self.tales;
        self.fate.asked.clear();
        drop_repeats(seen);
        keep_last(threads, LONGEST_LIST);
        keep_last(legends, LONGEST_LIST);
        keep_last(lasting, LONGEST_LIST);
        keep_last(marks, Plot::all().count());
        require(self.fate.question.is_some() == self.hand().is_some(), "village.fate.question")
    }
}

//! The story cards, which the build makes of `assets/cards/`. See docs/stories.md.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Bond, Building, God, Good, Neighbour, Outcome, Post, Profession, Stat, Trait};
use crate::table::keyed;
use crate::village::Ground;

pub(crate) const FIRST_DILEMMA: u32 = 20;
pub(crate) const DILEMMA_GAP: (u32, u32) = (10, 26);
/// How long a single card waits. A story's waits for good.
pub(crate) const DILEMMA_TICKS: u32 = 48;
/// Working ticks from an answer to the card that it leads to.
pub(crate) const SEQUEL_GAP: (u32, u32) = (44, 84);
/// The working tick from which the last village's story can come.
pub(crate) const LEGEND_TICK: u32 = 50;
pub(crate) const STORIES_AT_ONCE: usize = 2;
/// Working ticks for which a fresh card is waited for, before an old one is dealt again.
pub(crate) const PATIENCE: u32 = 96;

static DECK: &[CardRow] = include!(concat!(env!("OUT_DIR"), "/deck.rs"));

/// One of the deck's. It is saved by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u16);

pub(crate) struct CardRow {
    pub id: &'static str,
    pub story: Option<&'static str>,
    /// 0 for one that is never drawn.
    pub weight: u32,
    pub when: &'static [When],
    /// Empty for one that has the cast of the card before it.
    pub cast: &'static [Casting],
    pub gods: Option<[God; 2]>,
    pub scene: [&'static str; 2],
    pub is_at_night: bool,
    /// A key of the catalogue, as are `text` and an answer's `label` and `after`.
    pub title: &'static str,
    pub text: &'static str,
    /// The second is the default, and never has a price.
    pub answers: &'static [AnswerRow],
}

pub(crate) struct AnswerRow {
    pub label: &'static str,
    pub after: &'static str,
    pub needs: Option<Needs>,
    pub outcomes: &'static [Outcome],
    pub twists: &'static [Twist],
    pub then: Option<Card>,
    pub next_village: Option<Card>,
}

/// What must be so of the village for a card to be drawn.
#[derive(Clone, Copy)]
pub(crate) enum When {
    Staffed(Building),
    Has(Building),
    /// The store is at least two thirds full.
    Rich(Good),
    /// The store is under a quarter full.
    Poor(Good),
    Restless,
    /// A stranger would be let in.
    Welcoming,
    Crowded,
    Constructing,
    Digging,
    Wired,
    Foretold,
    Pleased(God),
    Slighted(God),
    FromYear(u32),
    People(u32),
    Ground(Ground),
}

/// Who can take a part.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Casting {
    Anyone,
    At(Post),
    /// Whoever has one of these bonds with the first, or any bond if none is listed.
    Bond(&'static [Bond]),
    /// The first part of the last village's story.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    A,
    B,
}

/// What opens a third answer: any one of those listed.
#[derive(Clone, Copy)]
pub(crate) enum Needs {
    Is(Role, &'static [Trait]),
    Bond(&'static [Bond]),
}

/// What only a card can do, since it knows its cast and is remembered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Twist {
    Leaves(Role),
    /// Points, in a trade that they take up if they have none.
    Skill(Role, i32),
    /// In place of their second trait.
    Becomes(Role, Trait),
    Bond(Bond),
    /// For the rest of the village's life.
    Lasting(Stat, i32),
    Mark(Keepsake, Neighbour),
    /// Takes away what an earlier card left.
    Unmark(Keepsake),
    /// A wood becomes stumps.
    Fell,
    /// A free plot becomes a wood.
    Grow,
}

keyed! {
    /// What a story or a trial leaves standing in the valley.
    pub enum Keepsake {
        Apple, Bell, Bench, Boat, Cairn, Cat, Garland, Gate, Hive, Idol, Lantern, Ring, Swing, Banner, BrokenPole,
    }
}

impl Card {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..DECK.len() as u16).map(Self)
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|card| card.id() == id)
    }

    pub(crate) fn row(self) -> &'static CardRow {
        &DECK[usize::from(self.0)]
    }

    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// `None` for a single card.
    pub fn story(self) -> Option<&'static str> {
        self.row().story
    }

    /// Those who quarrel on it. The first answer sides with the first, and the third with the other.
    pub fn gods(self) -> Option<[God; 2]> {
        self.row().gods
    }

    /// The names of two drawings: where it happens, and what it is about.
    pub fn scene(self) -> [&'static str; 2] {
        self.row().scene
    }

    pub fn is_at_night(self) -> bool {
        self.row().is_at_night
    }

    pub(crate) fn remembers(self) -> bool {
        self.row().cast.contains(&Casting::Gone)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::with_id(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such card"))
    }
}

//! What rows of content are called.

use crate::game::{Achievement, Goal, Season, Step};
use crate::phrases::english::fixed_english;
use crate::phrases::{self, english};
use crate::village::{
    Boon, Building, Dilemma, God, Good, Grievance, Land, Omen, Perk, Post, Profession, Spell, Trait, Upgrade,
};

/// A row of content, as the player meets it. What it does is worded from its effects, and is not here.
pub trait Named: Copy {
    fn wording(self) -> (&'static str, &'static str);

    fn name(self) -> &'static str {
        self.wording().0
    }

    /// The name as it stands inside a sentence.
    fn noun(self) -> String {
        self.name().to_ascii_lowercase()
    }

    fn about(self) -> &'static str {
        self.wording().1
    }
}

fn wording(row: impl phrases::Named) -> (&'static str, &'static str) {
    (fixed_english(&row.name()), fixed_english(&row.about()))
}

macro_rules! named {
    (with nouns: $($common:ty),+; titles: $($title:ty),+) => {
        $(impl Named for $common {
            fn wording(self) -> (&'static str, &'static str) {
                wording(self)
            }

            fn noun(self) -> String {
                english(&phrases::Named::noun(self))
            }
        })+
        $(impl Named for $title {
            fn wording(self) -> (&'static str, &'static str) {
                wording(self)
            }
        })+
    };
}

named! {
    with nouns: Building, Good, Grievance, Land, Omen, Post, Profession, Season, Trait, Upgrade;
    titles: Achievement, Boon, Dilemma, Goal, God, Perk, Spell, Step
}

//! What rows of content are called.

use super::{Phrase, t};
use crate::game::{Achievement, Burial, Goal, Season, Step};
use crate::village::{
    Boon, Building, Gift, God, Good, Grievance, Ground, Keepsake, Land, Omen, Perk, Post, Profession, Relic,
    Spell, Trait, Trial, Upgrade,
};

/// A row of content, as the player meets it. What it does is worded from its effects, and is not here.
pub trait Named: Copy {
    fn name(self) -> Phrase;

    /// The name as it stands inside a sentence. A title, such as a god's or a spell's, stays as it is.
    fn noun(self) -> Phrase {
        self.name()
    }

    fn about(self) -> Phrase {
        Phrase::default()
    }
}

/// Implements each listed method by the family's field of the same name.
macro_rules! named {
    ($($kind:ty => $family:ident: $($field:ident),+;)+) => {$(
        impl Named for $kind {
            $(fn $field(self) -> Phrase {
                t!($family.$field, of = self)
            })+
        }
    )+};
}

named! {
    Achievement => achievement: name, about;
    Boon => boon: name, about;
    Building => building: name, noun, about;
    Gift => gift: name, about;
    Goal => goal: name, about;
    God => god: name, about;
    Good => good: name, noun, about;
    Grievance => grievance: name, noun, about;
    Ground => ground: name, noun, about;
    Keepsake => keepsake: name;
    Land => land: name, noun, about;
    Omen => omen: name, noun, about;
    Perk => perk: name, about;
    Profession => profession: name, noun, about;
    Burial => burial: name, about;
    Relic => relic: name, about;
    Trial => trial: name, noun, about;
    Season => season: name, noun;
    Spell => spell: name, about;
    Step => step: name, about;
    Trait => nature: name, noun, about;
    Upgrade => upgrade: name, noun;
}

impl Named for Post {
    fn name(self) -> Phrase {
        match self {
            Self::Forager => t!(post.forager.name),
            Self::Builder => t!(post.builder.name),
            Self::Digger => t!(post.digger.name),
            Self::At(building) => building.name(),
        }
    }

    fn noun(self) -> Phrase {
        match self {
            Self::Forager => t!(post.forager.noun),
            Self::Builder => t!(post.builder.noun),
            Self::Digger => t!(post.digger.noun),
            Self::At(building) => building.noun(),
        }
    }

    fn about(self) -> Phrase {
        match self {
            Self::Forager => t!(post.forager.about),
            Self::Builder => t!(post.builder.about),
            Self::Digger => t!(post.digger.about),
            Self::At(building) => building.about(),
        }
    }
}

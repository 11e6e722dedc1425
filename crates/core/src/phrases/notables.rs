//! People by name, and what is told of a notable.

use super::phrase::{Kind, Name};
use super::{Named, Phrase, craft, t, tale};
use crate::village::content::{GLADNESS, WANT_BLESSINGS, WANTED_DEPTH};
use crate::village::{Line, Notable, TICKS_A_YEAR};

/// Their first name, or the one that the player has given them.
pub fn name_of(seed: u32) -> Phrase {
    Phrase(Kind::Name(Name { seed, is_full: false }))
}

pub fn full_name_of(seed: u32) -> Phrase {
    Phrase(Kind::Name(Name { seed, is_full: true }))
}

/// "Married to Davi". Empty for someone who is alone.
pub fn bond(notable: &Notable) -> Phrase {
    notable.bond().map(|(bond, other)| t!(bond.with, of = bond, other = name_of(other))).into()
}

/// "Wants to live by the water".
pub fn want(notable: &Notable) -> Phrase {
    t!(want.name, of = notable.want(), is_met = notable.is_fulfilled())
}

/// What would meet it, and what comes of that.
pub fn want_terms(notable: &Notable) -> Phrase {
    if notable.is_fulfilled() {
        return t!(notable.glad, more = GLADNESS);
    }
    let how = t!(want.how, of = notable.want(), depth = WANTED_DEPTH);
    Phrase::sentences([how, t!(notable.reward, more = GLADNESS, blessings = WANT_BLESSINGS)])
}

/// When, and what.
pub fn biography(notable: &Notable) -> Vec<(Phrase, Phrase)> {
    let name = || name_of(notable.seed());
    let text = |line| match line {
        Line::Founded => t!(want.founder, of = notable.want(), name = name()),
        Line::SteppedForward => t!(notable.stepped_forward, name = name()),
        Line::Mastered(trade) => t!(event.mastered_trade, name = name(), craft = craft(trade, 100)),
        Line::Wrecked(building) => t!(notable.wrecked, name = name(), building = building.noun()),
        Line::Told(telling) => tale(telling),
        Line::WantMet => t!(want.met, of = notable.want(), name = name()),
        Line::Lost(bond, other) => t!(bond.lost, of = bond, name = name(), other = name_of(other)),
    };
    let year = |tick: u32| t!(life.year, year = tick / TICKS_A_YEAR + 1);
    notable.biography().iter().map(|&(tick, line)| (year(tick), text(line))).collect()
}

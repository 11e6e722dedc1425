//! People by name, and what is told of a notable.

use super::phrase::{Kind, Name};
use super::{Named, Phrase, craft, t, tale};
use crate::village::content::{GLADNESS, WANT_BLESSINGS, WANTED_DEPTH};
use crate::village::{Line, Memory, Notable, TICKS_A_YEAR, Village};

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
    let when = |place, tick: u32| match place < notable.lines_from_elsewhere() {
        true => t!(life.earlier),
        false => t!(life.year, year = tick / TICKS_A_YEAR + 1),
    };
    let text = |line| memory(Memory { seed: notable.seed(), want: notable.want(), line });
    let entries = notable.biography().iter().enumerate();
    entries.map(|(place, &(tick, line))| (when(place, tick), text(line))).collect()
}

/// The line that a notable who has walked out is remembered by.
pub fn remembrance(village: &Village, seed: u32) -> Phrase {
    village.memories().into_iter().find(|each| each.seed == seed).map(memory).into()
}

pub(super) fn memory(Memory { seed, want, line }: Memory) -> Phrase {
    let name = name_of(seed);
    match line {
        Line::Founded => t!(want.founder, of = want, name),
        Line::SteppedForward => t!(notable.stepped_forward, name),
        Line::Mastered(trade) => t!(event.mastered_trade, name, craft = craft(trade, 100)),
        Line::Wrecked(building) => t!(notable.wrecked, name, building = building.noun()),
        Line::Told(telling) => tale(telling),
        Line::WantMet => t!(want.met, of = want, name),
        Line::Lost(bond, other) => t!(bond.lost, of = bond, name, other = name_of(other)),
        Line::Emigrated => t!(notable.emigrated, name),
        Line::CameBack => t!(event.came_back, name),
        Line::Tried(verdict) => t!(trial.witness, of = verdict.trial, name),
    }
}

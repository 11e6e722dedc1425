//! Epitaphs, lessons and the ending.

use super::effects::{outcomes, stopped};
use super::notables::memory;
use super::{Named, Phrase, boon_effects, event, in_sentences, life_name, relic_effects, t, years};
use crate::game::{
    AGE_LEGACY, Burden, Burial, CART, Game, LARGEST_SHARE, Life, Pace, QUICK_LEGACY, SHARE_A_YEAR,
};
use crate::village::{Event, Grievance, Memory, TICKS_A_YEAR};

const REMEMBERED: usize = 3;

pub fn epitaph(life: &Life) -> Phrase {
    let (village, years) = (life_name(life), years(life.working_ticks));
    let end = match life.cause {
        Some(cause) => t!(grievance.epitaph, of = cause),
        None => t!(life.given_up),
    };
    Phrase::sentences([t!(life.epitaph, village, years, people = life.peak), end])
}

/// Why the village that has just ended left as many blessings as it did. `None` if it was paid on other terms, as in
/// an earlier release.
pub fn bequest_terms(game: &Game) -> Option<Phrase> {
    let (life, earned, share) = (game.life(), game.village().blessings_earned(), game.share_passed_on());
    game.does_bequest_add_up().then(|| {
        Phrase::sentences([
            Some(t!(life.bequest.share, earned, share, yearly = SHARE_A_YEAR, most = LARGEST_SHARE)),
            (life.pace == Pace::Quick).then(|| t!(life.bequest.quick, share = QUICK_LEGACY)),
            (life.age > 0).then(|| t!(life.bequest.age, more = AGE_LEGACY * u32::from(life.age))),
            game.was_bequest_topped_up().then(|| t!(life.bequest.first_perk)),
        ])
    })
}

/// What its last notables are remembered by.
pub fn memories(life: &Life) -> Vec<(u32, Phrase)> {
    life.memories.iter().take(REMEMBERED).map(|&each| (each.seed, memory(each))).collect()
}

/// Its name, and what it would do for the next village.
pub fn burden(burden: Burden) -> [Phrase; 2] {
    match burden {
        Burden::Cart => [t!(life.cart), in_sentences(outcomes(CART, 100))],
        Burden::Boon(boon) => [boon.name(), stopped(boon_effects(boon))],
        Burden::Relic(relic) => [relic.name(), relic_effects(relic)],
    }
}

pub fn burial_effects(game: &Game, burial: Burial) -> Phrase {
    match burial {
        Burial::Names => t!(life.names_legacy, blessings = game.legacy_for_names()),
        _ => t!(life.next_village, effects = in_sentences(outcomes(burial.row(), 100))),
    }
}

/// What Qat says on finding it.
pub fn burial_thanks(burial: Burial) -> Phrase {
    t!(burial.qat, of = burial)
}

/// "Meadow · quick pace · age 2".
pub fn life_setting(life: &Life) -> Phrase {
    let pace = (life.pace == Pace::Quick).then(|| t!(life.quick_pace));
    let age = (life.age > 0).then(|| t!(life.age, age = u32::from(life.age) + 1));
    Phrase::dotted([Some(life.land.name()), pace, age])
}

/// How the end came, link by link: when, and what.
pub fn chain_of_causes(life: &Life) -> Vec<(Phrase, Phrase)> {
    let year = |tick: u32| t!(life.year, year = tick / TICKS_A_YEAR + 1);
    let has_told = |link: &&(u32, Event)| match link.1 {
        Event::NeedBegan(good) => life.trail.iter().any(|other| other.1 == Event::RanOut(good)),
        _ => true,
    };
    let links = life.trail.iter().filter(has_told).map(|&(tick, link)| (year(tick), event(link)));
    let end = life.cause.map(|_| (year(life.working_ticks), t!(life.last_walkout)));
    links.chain(end).collect()
}

/// What the next village might do otherwise.
pub fn lesson(cause: Grievance) -> Phrase {
    t!(grievance.lesson, of = cause)
}

pub fn ending() -> [Phrase; 4] {
    [t!(ending.wire), t!(ending.light), t!(ending.answer), t!(ending.next_age)]
}

/// A line of the village's story: what left the latest mark, or else the latest news of a notable.
pub fn postcard_line(game: &Game) -> Phrase {
    let village = game.village();
    let news = village.notables().iter().filter_map(|notable| Some((notable.biography().last()?, notable)));
    match (village.marks().last(), news.max_by_key(|((tick, _), _)| *tick)) {
        (_, None) => epitaph(game.life()),
        (Some(&mark), _) => super::mark_tale(mark),
        (None, Some((&(_, line), notable))) => {
            memory(Memory { seed: notable.seed(), want: notable.want(), line })
        }
    }
}

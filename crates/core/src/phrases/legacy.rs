//! Epitaphs, lessons and the ending.

use super::{Named, Phrase, event, life_name, t, years};
use crate::game::{Life, Pace};
use crate::village::{Event, Grievance, TICKS_A_YEAR};

pub fn epitaph(life: &Life) -> Phrase {
    let (village, years) = (life_name(life), years(life.working_ticks));
    let end = match life.cause {
        Some(cause) => t!(grievance.epitaph, of = cause),
        None => t!(life.given_up),
    };
    Phrase::sentences([t!(life.epitaph, village, years, people = life.peak), end])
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

//! The away report's summary: the weightiest news that its scene has not told.

use super::{Named, Phrase, building_at, event_in, scene, t};
use crate::game::Report;
use crate::village::{Event, Village};

const HEADLINES: usize = 3;

/// The bad news, or the good.
pub fn headlines(village: &Village, report: &Report, is_ill: bool) -> Phrase {
    // A verdict's scene is a tale, and does not say in so many words how it went.
    let told =
        scene(village, report).and_then(|scene| scene.event).filter(|told| !matches!(told, Event::Judged(_)));
    let untold = report.entries().iter().map(|entry| entry.1).filter(|&each| Some(each) != told);
    let mut news: Vec<_> = untold
        .filter(|each| each.is_ill() == is_ill)
        .filter_map(|each| Some((place_in_news(each, village.is_alive())?, each)))
        .collect();
    news.sort_by_key(|(place, _)| *place);
    let of_a_kind = news.chunk_by(|one, next| is_listed_with(one.1, next.1));
    Phrase::sentences(
        of_a_kind.take(HEADLINES).map(|run| headline(village, run.iter().map(|each| each.1).collect())),
    )
}

/// The lowest comes first. `None` is left to the log.
fn place_in_news(happened: Event, is_alive: bool) -> Option<u8> {
    Some(match happened {
        // After a fall, only what brought it on is news, and what outlives it.
        Event::RanOut(_) if !is_alive => 0,
        Event::BrokeThrough(_) => 1,
        _ if !is_alive && !happened.is_ill() => return None,
        Event::Judged(_) | Event::VigilEnded { .. } | Event::TrialBegan(_) => 1,
        Event::Struck(..) | Event::Wrath(_) | Event::Foretold(_) => 2,
        Event::Damaged(_) | Event::Built(..) => 3,
        Event::Parted(..) | Event::Unearthed(_) | Event::WantMet(..) => 4,
        Event::Overflowed(_) | Event::StoodEmpty(_) | Event::Switched(..) => 6,
        _ if happened.is_ill() => 5,
        _ => return None,
    })
}

fn is_listed_with(one: Event, next: Event) -> bool {
    matches!((one, next), (Event::Built(..), Event::Built(..)) | (Event::Damaged(_), Event::Damaged(_)))
}

/// Of one event, or of several that are listed together.
fn headline(village: &Village, events: Vec<Event>) -> Phrase {
    let buildings = events.iter().filter_map(|&each| match each {
        Event::Built(building, level) => Some(building_at(building, level)),
        Event::Damaged(building) => Some(building.name()),
        _ => None,
    });
    match events[0] {
        Event::Built(..) => t!(event.built, building = Phrase::semicolons(buildings)),
        Event::Damaged(_) => t!(event.wrecked, buildings = Phrase::commas(buildings)),
        Event::Judged(verdict) => t!(event.judged, trial = verdict.trial.name(), is_won = verdict.is_won),
        only => event_in(village, only),
    }
}

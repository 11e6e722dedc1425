//! When each building in the queue will be ready.

use super::lookahead::{FURTHEST_TICKS, Lookahead};
use super::{Game, Moment};
use crate::village::{Building, Event};

/// What becomes of a queued building if the village is left alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Completion {
    At(Moment),
    /// Nobody is building, or nobody will be by its turn.
    Stalls,
    /// The village falls first, or the work drags on for years.
    OutOfSight,
}

impl Game {
    /// The queue, in order. Like the forecast, it counts from the end of a called winter.
    pub fn build_schedule(&self) -> Vec<(Building, Completion)> {
        let mut ahead = Lookahead::new(self, self.village.clone());
        let mut schedule = Vec::new();
        for _ in 0..FURTHEST_TICKS {
            let village = &ahead.village;
            if village.queue().is_empty() || village.is_queue_stalled() || !village.is_alive() {
                break;
            }
            let (at, _) = ahead.work();
            schedule.extend(ahead.events.iter().filter_map(|event| match *event {
                Event::Built(building, _) => Some((building, Completion::At(at))),
                _ => None,
            }));
        }
        let stalls = ahead.village.is_alive() && ahead.village.is_queue_stalled();
        let unfinished = if stalls { Completion::Stalls } else { Completion::OutOfSight };
        schedule.extend(ahead.village.queue().iter().map(|project| (project.building(), unfinished)));
        schedule
    }
}

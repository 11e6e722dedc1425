//! The end of the story: kindling the Beacon, and its lighting.

use super::{Event, Game, Pace, Refusal};
use crate::village::Building;

impl Game {
    pub(super) fn check_light_beacon(&self) -> Result<(), Refusal> {
        let site = self.village.site(Building::Beacon);
        match () {
            () if self.pace() != Pace::Real => Err(Refusal::NotAtThisPace),
            () if self.life.beacon_lit => Err(Refusal::Already),
            () if !site.is_open() || site.level() < Building::Beacon.top_level() => {
                Err(Refusal::BeaconUnbuilt)
            }
            () if !self.circuit.campaign_finished() => Err(Refusal::QatAsleep),
            () => Ok(()),
        }
    }

    pub(super) fn check_kindle(&self) -> Result<(), Refusal> {
        self.check_light_beacon()?;
        match () {
            () if self.village.vigil().is_some() => Err(Refusal::Already),
            () if !self.village.is_lock_in_step() => Err(Refusal::OutOfStep),
            () => Ok(()),
        }
    }

    pub(super) fn light_beacon(&mut self, events: &mut Vec<Event>) {
        (self.life.beacon_lit, self.is_ending_unseen) = (true, true);
        self.legacy.ages_open = self.legacy.ages_open.max(self.village.age().saturating_add(1));
        events.push(Event::BeaconLit);
    }

    /// The Beacon has been lit, most likely while the player was away, and they have yet to see it.
    pub fn is_ending_unseen(&self) -> bool {
        self.is_ending_unseen
    }

    /// The seeds of every notable whom Qat remembers, from the first village to the living.
    pub fn remembered(&self) -> Vec<u32> {
        let gone = self.legacy.chronicle.iter().flat_map(|life| &life.memories).map(|memory| memory.seed);
        let mut seeds: Vec<u32> =
            gone.chain(self.village.notables().iter().map(|each| each.seed())).collect();
        crate::soundness::drop_repeats(&mut seeds);
        seeds
    }
}

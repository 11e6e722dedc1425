//! From one village to the next.

use super::command::{check_name, require};
use super::{Event, Game, Life, Pace, Refusal, Step, usable};
use crate::typed;
use crate::village::random::Stream;
use crate::village::{self, Charter, Land, Perk, Village};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Founding {
    pub name: String,
    pub pace: Pace,
    /// Choosing one takes the Surveyors perk.
    pub land: Option<Land>,
    pub age: u8,
}

impl Default for Founding {
    fn default() -> Self {
        Self { name: String::new(), pace: Pace::Real, land: None, age: 0 }
    }
}

impl Game {
    /// The opening's ticks take no time, so a false start must leave nothing that could be had again and again.
    pub(super) fn give_up(&mut self, events: &mut Vec<Event>) {
        if self.village.year() == 1 {
            self.village.fill_shaft_to(self.life.founding_depth.unwrap_or(u32::MAX));
        }
        self.village.abandon();
        self.close_life(self.calendar.at, None, events);
    }

    pub(super) fn check_found(&self, founding: &Founding) -> Result<(), Refusal> {
        require(!self.village.is_alive() || self.opening == Some(Step::Gather), Refusal::StillAlive)?;
        let locked = village::Refusal::Locked(village::Unlock::Perk(Perk::Surveyors));
        require(founding.land.is_none() || self.legacy.has_perk(Perk::Surveyors), Refusal::Village(locked))?;
        require(founding.age <= self.legacy.ages_open, Refusal::AgeClosed)?;
        check_name(&founding.name)
    }

    pub(super) fn found(&mut self, founding: &Founding, events: &mut Vec<Event>) {
        self.village = Village::found(self.charter(founding));
        self.kept_postmark = None;
        self.unpack(events);
        self.village.set_amperage(usable(self.circuit.amperage()));
        self.life = Life::begin(&self.village, typed::name(&founding.name), founding.pace);
        self.calendar.restart(founding.pace);
        self.opening = Some(Step::Gather);
        self.report = None;
        events.push(Event::Founded);
    }

    fn charter(&self, founding: &Founding) -> Charter {
        let (old, emigrants, postmark) = (&self.village, self.emigrants(), self.kept_postmark);
        let mut coming: Vec<u32> = emigrants.iter().map(|each| each.villager.seed()).collect();
        let heir =
            self.legacy.heir.filter(|heir| self.legacy.has_perk(Perk::Heirs) && !coming.contains(&heir.0));
        coming.extend(heir.map(|heir| heir.0));
        // A false start rerolls nothing: before the first step it keeps the seed, and in the first year the valley.
        let is_false_start = old.year() == 1;
        let seed =
            if old.is_alive() { old.seed() } else { Stream::new(old.seed(), old.working_ticks()).next() };
        let posted_seed = postmark.map(|postmark| postmark.seed);
        Charter {
            seed: posted_seed.filter(|&seed| self.is_seed_unused(seed)).unwrap_or(seed),
            land: postmark
                .map(|postmark| postmark.land)
                .or(founding.land)
                .or(is_false_start.then(|| old.land())),
            age: founding.age,
            perks: self.legacy.perks.clone(),
            heir,
            depth_centimetres: old.depth_centimetres(),
            can_dig: founding.pace == Pace::Real,
            valley_seed: posted_seed.or(is_false_start.then(|| old.valley().seed())),
            ruins_of: if is_false_start { old.valley().ruins_of() } else { Some(old.seed()) },
            nodes: old.nodes().collect(),
            // Nobody is a legend while they live here.
            lore: old.lore().without_legends_of(&coming),
            emigrants,
        }
    }
}

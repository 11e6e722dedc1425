//! What each notable wants, and when they have it.

use super::{Line, Notable};
use crate::village::content::*;
use crate::village::{Amount, Event, Ground, Village};

impl Village {
    /// One that they lack, can come to have, and share with nobody.
    pub(super) fn draw_want(&mut self, seed: u32) {
        let Some(notable) = self.notable(seed) else { return };
        let is_open = |&want: &Want| {
            let is_possible = match want {
                Want::Company => notable.bond.is_some_and(|(bond, _)| bond != Bond::Rivals),
                Want::Depths => self.can_dig,
                _ => true,
            };
            let is_taken = self.notables().iter().any(|other| other.want == want && other.seed != seed);
            is_possible && !is_taken && !self.has_want(notable, want)
        };
        let open: Vec<Want> = Want::all().filter(is_open).collect();
        if let (Some(want), Some(notable)) =
            (self.fate.dilemma_random.pick(open.into_iter()), self.notable_mut(seed))
        {
            notable.want = want;
        }
    }

    fn has_want(&self, notable: &Notable, want: Want) -> bool {
        let post_of = |seed| self.villager_with_seed(seed).map(|villager| villager.post);
        let stands_by = |building: Building, neighbour| {
            !(self.sites[building].plots.neighbours() & self.layout().plots_of(neighbour)).is_empty()
        };
        match want {
            Want::Waterside => stands_by(Building::Cottages, Neighbour::Ground(Ground::Water)),
            Want::Warmth => self.has_gift(Gift::Hearths),
            Want::Tavern => self.sites[Building::Tavern].is_open(),
            Want::Mastery => {
                self.villager_with_seed(notable.seed).is_some_and(|each| each.skill == FULL_SKILL)
            }
            Want::Trees => !self.valley.plots_of(Ground::Grove).is_empty(),
            Want::Depths => {
                self.depth_metres() >= WANTED_DEPTH && post_of(notable.seed) == Some(Post::Digger)
            }
            Want::Company => notable.bond.is_some_and(|(_, partner)| {
                matches!(post_of(partner), Some(Post::At(_))) && post_of(partner) == post_of(notable.seed)
            }),
            Want::Shrine => stands_by(Building::Shrine, Neighbour::Ground(Ground::Spring)),
            Want::Lookout => post_of(notable.seed) == Some(Post::At(Building::Watchtower)),
            Want::Quiet => {
                self.sites[Building::Cottages].level >= 3 && !stands_by(Building::Cottages, Neighbour::Noise)
            }
            Want::Mill => stands_by(Building::Mill, Neighbour::Ground(Ground::Water)),
            Want::Plenty => self.sites[Building::Granary].level >= 3,
        }
    }

    pub(super) fn meet_wants(&mut self, events: &mut Vec<Event>) {
        let is_met = |village: &Self, each: &Notable| !each.is_fulfilled && village.has_want(each, each.want);
        while let Some(place) = self.notables().iter().position(|each| is_met(self, each)) {
            let notable = &mut self.notables.all[place];
            notable.is_fulfilled = true;
            let (seed, want) = (notable.seed, notable.want);
            self.write_of(seed, Line::WantMet);
            self.receive(Good::Blessings, Amount::whole(WANT_BLESSINGS));
            if let Some(villager) = self.villager_mut(seed) {
                villager.is_glad = true;
                events.push(Event::WantMet(villager.person(), want));
            }
        }
    }
}

#[cfg(test)]
impl Village {
    /// The first notable wants this, and the others nothing more.
    pub(in crate::village) fn have_want(&mut self, want: Want) {
        self.notables.all[0].want = want;
        self.notables.all.iter_mut().skip(1).for_each(|other| other.is_fulfilled = true);
    }
}

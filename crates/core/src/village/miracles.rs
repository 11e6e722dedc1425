//! The outcomes that look at the valley and its people, and choose where to fall.

use std::cmp::Reverse;

use super::content::*;
use super::{Amount, Conditions, Event, Plot, Plots, Village};

impl Village {
    pub(super) fn work_miracle(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        match outcome {
            Outcome::Reap(building, ticks) => self.reap(building, ticks),
            Outcome::Share => self.share_out(),
            Outcome::Recall => self.recall_notable(events),
            Outcome::Helper => {
                let maker = self.needs_by_urgency().first().and_then(|good| good.chief_maker());
                let master = self.people.expert(maker.and_then(|maker| maker.row().trade), 100);
                self.welcome_to_trade(master, events);
            }
            Outcome::Mastery => {
                for worker in self.people.roll.iter_mut().filter(|each| matches!(each.post, Post::At(_))) {
                    (worker.profession, worker.skill, worker.training) = (worker.post.trade(), FULL_SKILL, 0);
                }
            }
            Outcome::Mend => self.valley.damage.clear(),
            Outcome::WallPath => self.wall_greatest_in_path(),
            Outcome::RaiseWalls(plots) => self.raise_walls(plots as usize),
            _ => {}
        }
    }

    fn reap(&mut self, building: Building, ticks: u32) {
        let now = Conditions::of(self);
        let batch = self.batch(building, now.crews[Post::At(building)].strength, &now);
        Good::all().for_each(|good| self.receive(good, batch.makes[good].times(ticks)));
    }

    /// The goods that it needs, those that would last it least long first.
    fn needs_by_urgency(&self) -> Vec<Good> {
        let now = Conditions::of(self);
        let mut goods: Vec<Good> = Good::all().filter(|&good| self.needs(good)).collect();
        goods.sort_by_cached_key(|&good| self.stores[good].share(100, self.average_use(good, &now).0.max(1)));
        goods
    }

    fn share_out(&mut self) {
        let [scarce, .., ample] = self.needs_by_urgency()[..] else { return };
        let room = Conditions::of(self).room(scarce) - self.stores[scarce];
        let given = self.stores[ample].share(1, 3).min(ample.equal_to(room, scarce).share(1, 2));
        self.stores[ample] -= Amount::whole(given.units());
        self.receive(scarce, scarce.equal_to(Amount::whole(given.units()), ample).times(2));
    }

    /// Only one, so that stone and the well's pump still have their use.
    fn wall_greatest_in_path(&mut self) {
        let plan = self.plan();
        let path = self.omens().first().map_or(Plots::NONE, |&coming| plan.footprint(coming));
        let standing =
            |plot| self.building_on(plot).map(|each| (each.is_workplace(), self.sites[each].level));
        let greatest = ((path & plan.taken()) - self.valley.walls).iter().max_by_key(|&plot| standing(plot));
        self.valley.walls = self.valley.walls | greatest.into_iter().collect();
    }

    fn raise_walls(&mut self, count: usize) {
        let mut unwalled: Vec<Plot> = (self.layout().taken() - self.valley.walls).iter().collect();
        unwalled.sort_by_cached_key(|&plot| {
            let perils = self.valley.perils(plot).count();
            Reverse((perils.min(1), self.building_on(plot).is_some_and(Building::is_workplace), perils))
        });
        self.valley.walls = self.valley.walls | unwalled.into_iter().take(count).collect();
    }
}

//! Phase 2: buildings produce or stand empty, and construction and the dig advance.

use super::{Ledger, begins};
use crate::village::content::*;
use crate::village::discontent::EACH_EMPTY;
use crate::village::{Amount, Conditions, Event, Flow, Grievance, Village};

impl Village {
    pub(super) fn run_buildings(&mut self, now: &Conditions, ledger: &mut Ledger, events: &mut Vec<Event>) {
        // Table order is chain order: the mine's ore reaches the smithy in the same tick.
        for building in Building::all().filter(|building| building.is_workplace()) {
            let upset =
                now.scaled(Stat::EmptyGrievance, EACH_EMPTY).times(self.is_empty(building, now).into());
            ledger.grievances[Grievance::EmptyPosts] += upset;
            if begins(&mut self.temper.empty, building, !upset.is_zero()) {
                events.push(Event::StoodEmpty(building));
            }
            let effort = now.crews[Post::At(building)].effort;
            if effort > 0 {
                self.produce(building, effort, now, ledger);
            }
        }
        for post in [Post::Forager, Post::Builder, Post::Digger] {
            let mut stores = self.stores;
            self.gather(post, now.crews[post].effort, now, &mut |good, amount| stores[good] += amount);
            self.stores = stores;
            ledger.enter_as(&self.stores, Flow::From(post));
        }
        self.dig(self.digging_centimetres(now.crews[Post::Digger].effort, now), events);
        self.construct(now, events);
    }

    fn produce(&mut self, building: Building, effort: u32, now: &Conditions, ledger: &mut Ledger) {
        let mut batch = self.batch(building, effort, now);
        ledger.short[building] = batch.limit(&self.stores);
        for good in Good::all() {
            self.stores[good] = self.stores[good] - batch.uses[good] + batch.makes[good];
            ledger.made[good] += batch.makes[good];
        }
        self.temple.earned += batch.makes[Good::Blessings];
        ledger.enter(&self.stores, Flow::From(Post::At(building)), Flow::To(building));
    }

    /// What a job outside the buildings brings in. Builders with nothing to build forage.
    pub(in crate::village) fn gather(
        &self,
        post: Post,
        effort: u32,
        now: &Conditions,
        bring: &mut dyn FnMut(Good, Amount),
    ) {
        let (finds, effort) = match post {
            Post::Digger => (SPOIL, effort),
            Post::Builder if !self.queue.is_empty() => return,
            _ => (FORAGE, now.scale(Stat::Forage, effort)),
        };
        finds.iter().for_each(|&(good, rate)| bring(good, rate.percent(now.scale(Stat::Work, effort))));
    }

    pub(in crate::village) fn building_effort(&self, effort: u32, now: &Conditions) -> u32 {
        now.scale(Stat::BuildSpeed, now.scale(Stat::Work, effort))
    }

    pub(in crate::village) fn digging_centimetres(&self, effort: u32, now: &Conditions) -> u32 {
        now.scale(Stat::DigSpeed, now.scale(Stat::Work, effort * DIG_CENTIMETRES / 100))
            * u32::from(self.can_dig)
    }

    fn construct(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        let mut effort = self.building_effort(now.crews[Post::Builder].effort, now);
        while let Some(&project) = self.queue.first() {
            let left = self.labour(project.building) - project.effort;
            if effort < left {
                self.queue[0].effort += effort;
                return;
            }
            effort -= left;
            self.finish_project(now, events);
        }
    }
}

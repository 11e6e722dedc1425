//! Posts and professions.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Refusal, require};
use crate::village::content::*;
use crate::village::{Conditions, Survey, Village, Villager, VillagerId};

/// Foraging is where people wait for a post, so it teaches nobody unasked.
pub(super) fn trade_to_learn(villager: &Villager) -> Option<Profession> {
    villager.post.trade().filter(|_| villager.profession.is_none() && matches!(villager.post, Post::At(_)))
}

impl Survey<'_> {
    fn check_vacancies(&self, post: Post, count: u32) -> Result<(), Refusal> {
        if let Post::At(building) = post {
            let site = self.village.sites[building];
            require(site.level > 0, Refusal::NotBuilt)?;
            require(!site.boarded, Refusal::Boarded)?;
        }
        require(post != Post::Digger || self.village.can_dig, Refusal::NoDigging)?;
        require(count <= self.posts(post) - self.crew(post), Refusal::PostsFull)
    }

    pub(super) fn check_move(&self, from: Post, to: Post, count: u32) -> Result<(), Refusal> {
        require(from != to && count > 0, Refusal::Already)?;
        self.check_vacancies(to, count)?;
        require(self.crew(from) >= count, Refusal::NobodyAt(from))
    }

    /// How many of those named `would_change`; an error if any is not on the roll.
    fn count_changes(
        &self,
        ids: &[VillagerId],
        would_change: &dyn Fn(&Villager) -> bool,
    ) -> Result<u32, Refusal> {
        // A screen checks hundreds of names against every post at once.
        let ids: BTreeSet<VillagerId> = ids.iter().copied().collect();
        let named: Vec<_> = self.village.villagers().iter().filter(|each| ids.contains(&each.id)).collect();
        require(named.len() >= ids.len(), Refusal::Gone)?;
        let count = named.into_iter().filter(|each| would_change(each)).count();
        require(count > 0, Refusal::Already).and(Ok(count as u32))
    }

    pub(super) fn check_assign(&self, ids: &[VillagerId], post: Post) -> Result<(), Refusal> {
        self.count_changes(ids, &|each| each.post != post)?;
        self.check_vacancies(post, 1)
    }

    pub(super) fn check_train(&self, ids: &[VillagerId], profession: Profession) -> Result<(), Refusal> {
        self.count_changes(ids, &|each| each.profession != Some(profession)).map(drop)
    }

    /// Working ticks that a change of profession takes, and the percent of skill that it costs.
    pub fn retraining(&self) -> (u32, u32) {
        retraining(&self.now)
    }
}

fn retraining(now: &Conditions) -> (u32, u32) {
    (now.scale(Stat::Retraining, RETRAINING_TICKS), now.scale(Stat::Retraining, RETRAINING_LOSS).min(100))
}

impl Village {
    /// How many `TrainForPosts` would train.
    pub fn untrained(&self) -> u32 {
        self.villagers().iter().filter_map(trade_to_learn).count() as u32
    }

    /// If more are named than fit, those who would do the most there take the open posts.
    pub(super) fn execute_assign(&mut self, ids: &[VillagerId], post: Post) {
        let (survey, ids) = (self.survey(), BTreeSet::from_iter(ids));
        let vacancies = (survey.posts(post) - survey.crew(post)) as usize;
        let is_moving = |each: &&mut Villager| each.post != post && ids.contains(&each.id);
        let mut movers: Vec<_> = self.people.roll.iter_mut().filter(is_moving).collect();
        movers.sort_by_key(|each| Reverse(each.effort_at(post)));
        movers.into_iter().take(vacancies).for_each(|each| each.post = post);
    }

    pub(super) fn execute_train(&mut self, choose: &dyn Fn(&Villager) -> Option<Profession>) {
        let (ticks, loss) = retraining(&Conditions::of(self));
        for villager in &mut self.people.roll {
            let chosen = choose(villager);
            villager.follows_post &= chosen.is_none();
            if chosen.is_some() && chosen != villager.profession {
                villager.training =
                    if villager.profession.is_some() { ticks } else { TRAINING_TICKS.min(ticks) };
                villager.skill = villager.skill * (100 - loss) / 100;
                villager.profession = chosen;
            }
        }
    }
}

//! What a player plans by: who is spare, what is missing, and how long the dig will take.

use super::content::{Building, Good, Post, Unlock};
use super::{Outlook, Survey, Village};

/// The buildings that it takes to make a good.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chain {
    pub good: Good,
    /// Those neither built nor queued, in the order that they unlock. Never empty.
    pub missing: Vec<Building>,
}

impl Survey<'_> {
    /// Who can be spared for a post: a forager, or else a builder with nothing to build.
    pub fn spare_hand(&self, to: Post) -> Option<Post> {
        let idle_builders = self.village.queue.is_empty().then_some(Post::Builder);
        [Post::Forager].into_iter().chain(idle_builders).find(|&from| from != to && self.crew(from) > 0)
    }
}

impl Village {
    /// For each crafted good that is needed by next year, and that nothing brings in.
    pub fn missing_chains(&self, outlook: &Outlook) -> Vec<Chain> {
        let is_wanted = |&good: &Good| {
            good.needed_from_year().is_some_and(|year| year <= self.year() + 1)
                && outlook.income(good).is_zero()
        };
        let chain = |good| Some(Chain { good, missing: self.missing_up_to(workshop_for(good)?) });
        Good::all().filter(is_wanted).filter_map(chain).filter(|chain| !chain.missing.is_empty()).collect()
    }

    fn missing_up_to(&self, last: Building) -> Vec<Building> {
        let unlocked_by = |building: &Building| match building.row().unlock {
            Unlock::After(earlier) => Some(earlier),
            Unlock::Always | Unlock::Year(_) | Unlock::Perk(_) | Unlock::Depth(_) => None,
        };
        let mut missing: Vec<_> = std::iter::successors(Some(last), unlocked_by)
            .take_while(|&building| self.sites[building].level == 0)
            .filter(|&building| !self.is_queued(building))
            .collect();
        missing.reverse();
        missing
    }

    /// Working ticks until the dig is so deep, at its crew's average pace. `None` if nobody digs.
    pub fn ticks_to_dig(&self, depth_metres: u32, outlook: &Outlook) -> Option<u32> {
        let left = depth_metres.saturating_mul(100).saturating_sub(self.depth_centimetres);
        let pace = outlook.digging_centimetres();
        (pace > 0).then(|| left.div_ceil(pace))
    }
}

/// The building that makes a good out of others.
fn workshop_for(good: Good) -> Option<Building> {
    Building::all().find(|building| building.makes(good) && !building.row().uses.is_empty())
}

//! A visit without a plan: answer what waits, follow the goals, and mend what the forecast names.

use emberwire_core::game::Goal;
use emberwire_core::village::Building::{self, *};
use emberwire_core::village::Command::{self, *};
use emberwire_core::village::{Good, Order, Post, Refusal, Upgrade};

use super::Player;

/// Taps on the forecast's advice in one visit.
const PATIENCE: usize = 4;

impl Player {
    pub(super) fn muddle_through(&mut self) {
        while let Some(&boon) = self.village().boon_offer().first()
            && self.act(Choose(boon))
        {}
        self.answer_card();
        for demand in self.village().demands().to_vec() {
            self.act_if_spare(Offer(demand.god()));
        }
        self.pay_for_trial(6.0);
        self.follow_goals();
        self.treat_the_village();
        self.fill_posts();
        self.find_a_builder();
        for _ in 0..PATIENCE {
            let steps = self.game.counsel(&self.game.forecast());
            if steps.is_empty() || !steps.into_iter().all(|step| self.act(step)) {
                break;
            }
        }
    }

    /// Nobody empties a store that the village lives on.
    fn act_if_spare(&mut self, command: Command) -> bool {
        self.can_spare(&command, 6.0) && self.act(command)
    }

    fn follow_goals(&mut self) {
        for goal in self.game.goals().collect::<Vec<_>>() {
            match goal {
                Goal::Quarry => self.build_first_of(&[Quarry]),
                Goal::Beds => _ = self.act_if_spare(Build(Cottages)),
                Goal::Town if self.village().population() >= self.village().survey().beds() => {
                    self.act_if_spare(Build(Cottages));
                }
                Goal::Tools => self.build_first_of(&[Quarry, Mine, Smithy]),
                Goal::Cloth => self.build_first_of(&[Weavery]),
                Goal::Stores => self.build_first_of(&[Granary, Storehouse]),
                Goal::Shrine => self.build_first_of(&[Shrine]),
                Goal::Order => {
                    self.build_first_of(&[TradingPost]);
                    self.act(SetOrder(Order::SellAbove(Good::Food, 90)));
                }
                Goal::Sentience | Goal::Enlightenment => self.keep_a_digger(),
                Goal::CityUpgrade => _ = Upgrade::all().any(|upgrade| self.act(Enact(upgrade))),
                _ => {}
            }
        }
    }

    /// Buttons that light up get pressed: a full workplace's next level, and some city upgrade.
    fn treat_the_village(&mut self) {
        let survey = self.village().survey();
        let is_full = |post| survey.posts(post) > 1 && survey.crew(post) == survey.posts(post);
        let full: Vec<Building> = Building::all().filter(|&building| is_full(Post::At(building))).collect();
        _ = full.into_iter().any(|building| self.act_if_spare(Build(building)));
        let fancy = Upgrade::all().nth(self.whim(Upgrade::all().count() as u32) as usize);
        if let Some(upgrade) = fancy {
            self.act(Enact(upgrade));
        }
    }

    fn build_first_of(&mut self, chain: &[Building]) {
        if let Some(&next) = chain.iter().find(|&&building| self.village().site(building).level() == 0) {
            self.act_if_spare(Build(next));
            if let Err(Refusal::Lacks(good, _)) = self.village().survey().check(&Build(next)) {
                self.make_more(good);
            }
        }
    }

    /// The button names what is missing, so someone without a workplace goes to make it.
    fn make_more(&mut self, good: Good) {
        if let Some(to) = Building::all().find(|building| building.makes(good)).map(Post::At) {
            _ = [Post::Forager, Post::Digger].into_iter().any(|from| self.act(Move { from, to, count: 1 }));
        }
    }

    fn keep_a_digger(&mut self) {
        let survey = self.village().survey();
        if survey.crew(Post::Digger) == 0
            && let Some(from) =
                survey.spare_hand(Post::Digger).or(Post::all().max_by_key(|&post| survey.crew(post)))
        {
            self.act(Move { from, to: Post::Digger, count: 1 });
        }
    }

    /// A stalled queue says "needs a builder", and the largest crew gives one.
    fn find_a_builder(&mut self) {
        let survey = self.village().survey();
        if !self.village().queue().is_empty()
            && survey.crew(Post::Builder) == 0
            && let Some(from) = Post::all().max_by_key(|&post| survey.crew(post))
        {
            self.act(Move { from, to: Post::Builder, count: 1 });
        }
    }

    /// Foragers go where there is a vacancy and the store is not filling up. One stays, for the next new building.
    fn fill_posts(&mut self) {
        for building in Building::all().filter(|building| building.is_workplace()) {
            let survey = self.village().survey();
            let is_low = |good| self.village().stock(good).units() < survey.room(good).units() / 2;
            if survey.crew(Post::Forager) > 1 && Good::all().any(|good| building.makes(good) && is_low(good))
            {
                self.act(Move { from: Post::Forager, to: Post::At(building), count: 1 });
            }
        }
    }
}

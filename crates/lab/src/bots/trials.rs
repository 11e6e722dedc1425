//! Winning trials: a planner works towards the cheapest way, and anyone pays if a button lights up.

use emberwire_core::village::Command::{Meet, Plant, Wall};
use emberwire_core::village::{Building, Good, Plot, Post, TICKS_A_YEAR, TrialYear, Way};

use super::Player;
use super::appraisal::Books;

/// Working ticks before its year from which a trial is prepared for.
const PREPARATION: u32 = TICKS_A_YEAR;

impl Player {
    pub(super) fn pay_for_trial(&mut self, spare_for_ticks: f64) {
        let ways = self.village().trial().into_iter().flat_map(TrialYear::ways);
        for (place, _) in ways.enumerate().filter(|(_, way)| matches!(way, Way::Give(..))) {
            _ = self.can_spare(&Meet(place), spare_for_ticks) && self.act(Meet(place));
        }
    }

    pub(super) fn face_trial(&mut self) {
        let village = self.village();
        let near =
            village.trials().next().filter(|next| next.begins() <= village.working_ticks() + PREPARATION);
        self.aim = near.filter(|_| !village.is_trial_secured()).and_then(|year| self.cheapest_way(year));
        self.wall(self.village().hindered());
        let Some(year) = self.village().trial() else { return };
        let is_last_chance = self.is_last_chance(year.ends());
        match self.aim {
            Some(Way::Walls(plots))
                if is_last_chance || self.village().valley().walls().count() + 1 < plots =>
            {
                for plot in Plot::all() {
                    _ = self.village().valley().walls().count() < plots && self.act(Wall(plot));
                }
            }
            Some(Way::Groves(_)) => {
                _ = self.village().best_plot(Building::Kiln).is_some_and(|plot| self.act(Plant(plot)));
            }
            Some(Way::Give(..)) => self.pay_for_trial(self.gap),
            _ => {}
        }
        let is_on_course = (0..year.ways().count())
            .map(|way| self.village().progress(year, way))
            .any(|(done, wanted)| done >= wanted);
        if is_last_chance && !is_on_course {
            if let Some(place) = year.ways().position(|way| matches!(way, Way::Give(..))) {
                self.buy_what_is_missing(self.village().survey().price(&Meet(place)));
            }
            self.pay_for_trial(0.0);
        }
    }

    /// In gold, roughly. It never sends anyone away, and solves no boards.
    fn cheapest_way(&self, year: TrialYear) -> Option<Way> {
        let (village, survey, books) = (self.village(), self.village().survey(), Books::of(self.village()));
        let hand = books.upkeep / f64::from(village.population()) * 40.0;
        let gold = |good: Good, units: u32| f64::from(units) * books[good].price;
        let cost = |place: usize, way: Way| {
            let (done, wanted) = village.progress(year, place);
            let missing = wanted.saturating_sub(done);
            let has_time = missing <= year.ends() - village.working_ticks();
            match way {
                Way::Give(good, units) => (f64::from(units) <= books[good].room).then(|| gold(good, units)),
                Way::Keep(good, units) => {
                    (f64::from(units) * 1.1 <= books[good].room).then(|| gold(good, missing))
                }
                Way::Crew(post, hands) => (has_time && survey.posts(post) >= hands)
                    .then(|| hand * f64::from(hands) * if matches!(post, Post::At(_)) { 0.3 } else { 0.7 }),
                Way::Lit(building) => (has_time && village.gift_of(building).is_some()).then_some(0.0),
                Way::Level(..) => (missing <= 1).then(|| f64::from(missing) * hand),
                Way::Walls(_) | Way::Groves(_) => Some(f64::from(missing) * hand),
                Way::Pleased(_) => (missing == 0).then_some(0.0),
                _ => None,
            }
        };
        let costs = year.ways().enumerate().filter_map(|(place, way)| Some((way, cost(place, way)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|cheapest| cheapest.0)
    }

    /// Units that its aim wants in a store.
    pub(super) fn wanted_for_trial(&self, good: Good) -> f64 {
        match self.aim {
            Some(Way::Give(wanted, units) | Way::Keep(wanted, units)) if wanted == good => f64::from(units),
            _ => 0.0,
        }
    }

    /// Hands that its aim wants at a post now.
    pub(super) fn hands_for_trial(&self, post: Post) -> u32 {
        match self.aim {
            Some(Way::Crew(wanted, hands)) if wanted == post && self.village().trial().is_some() => hands,
            _ => 0,
        }
    }
}

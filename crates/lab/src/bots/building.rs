//! What to build next.

use emberwire_core::village::Building::{self, *};
use emberwire_core::village::Command::{Build, Reopen};
use emberwire_core::village::{Good, Omen, Post, Price, Refusal, Survey, TICKS_A_YEAR, Way};

use super::appraisal::Books;
use super::{Player, Tool};

/// The buildings that the almanac names against each omen.
fn defences(omen: Omen) -> &'static [Building] {
    match omen {
        Omen::Drought | Omen::Wildfire => &[Well],
        Omen::Blight | Omen::Frost => &[Granary, Kiln],
        Omen::Plague => &[Infirmary],
        Omen::Raid => &[Watchtower],
        _ => &[Storehouse],
    }
}

impl Player {
    /// Builds in order of use for the price, and saves for the best thing that it cannot yet afford.
    /// It buys no materials: gold spent so shortens its lives.
    pub(super) fn build(&mut self) {
        let (books, survey) = (Books::of(self.village()), self.village().survey());
        let mut wishes: Vec<(f64, Building, Price)> = Building::all()
            .filter(|&building| self.style.uses(Tool::Building(building)))
            .filter(|&building| matches!(survey.check(&Build(building)), Ok(()) | Err(Refusal::Lacks(..))))
            .map(|building| {
                let price = survey.price(&Build(building));
                let gold: f64 = price.parts().map(|(good, units)| f64::from(units) * books[good].price).sum();
                (self.use_of(building, &survey, &books) * books.upkeep / gold, building, price)
            })
            .filter(|&(merit, _, price)| {
                merit > 0.8 && price.parts().all(|(good, units)| f64::from(units) <= books[good].room)
            })
            .collect();
        wishes.sort_by(|a, b| b.0.total_cmp(&a.0));

        self.saving = Price::default();
        let mut bar = 0.0;
        for (merit, building, price) in wishes {
            if merit < bar {
                break;
            }
            let is_begun = self.can_spare(&Build(building), self.gap) && self.begin(building);
            if !is_begun && bar == 0.0 {
                (self.saving, bar) = (price, merit / 1.3);
            }
        }
        for building in Building::all() {
            if self.village().site(building).is_boarded() && !self.village().is_angry() {
                self.act(Reopen(building));
            }
        }
    }

    pub(super) fn begin(&mut self, building: Building) -> bool {
        self.village().survey().check(&Build(building)).is_ok() && {
            let command = self.build_command(building);
            self.act(command)
        }
    }

    /// Roughly, the ticks of upkeep that the next level will repay.
    fn use_of(&self, building: Building, survey: &Survey, books: &Books) -> f64 {
        let village = self.village();
        let (level, people) = (village.site(building).level(), f64::from(village.population()));
        let (crew, posts) = (survey.crew(Post::At(building)), survey.posts(Post::At(building)));
        let is_near = |good: Good| {
            good.needed_from_year()
                .is_some_and(|year| village.working_ticks() + 70 >= (year - 1) * TICKS_A_YEAR)
        };
        let tightness = |good: Good| (books[good].outgo * 48.0 / books[good].room).min(2.0);
        let has_hands = people >= 14.0;
        let own = match building {
            _ if matches!(self.aim, Some(Way::Level(wanted, top)) if wanted == building && level < top) => {
                90.0
            }
            Cottages if village.population() + 3 >= survey.beds() && !village.is_angry() => 90.0,
            Granary => 14.0 * tightness(Good::Food),
            Storehouse => 4.0 + 14.0 * Good::wares().skip(1).map(tightness).fold(0.0, f64::max),
            Mill | Kiln => 16.0,
            School => 8.0,
            Well => 3.0,
            Beacon if self.game.circuit().campaign_finished() => 30.0,
            Beacon => 8.0,
            _ if level > 0 && building.is_workplace() => {
                f64::from(crew) / people * 30.0 + if crew >= posts && crew > 1 { 16.0 } else { 0.0 }
            }
            Farm | Woodlot => 100.0,
            Quarry => 40.0,
            Mine | Smithy if is_near(Good::Tools) => 60.0,
            Weavery if is_near(Good::Cloth) => 60.0,
            TradingPost if people >= 10.0 => 20.0,
            Shrine | Lodge if has_hands => 12.0,
            Infirmary | Tavern if people >= 24.0 => 8.0,
            _ => 0.0,
        };
        let threats = village.omens().iter().filter(|&&coming| survey.ward(coming) < 80);
        let guards = threats.filter(|coming| defences(coming.omen()).contains(&building)).count() as f64;
        let taste = if self.style.favours.contains(&building) { 2.0 } else { 1.0 };
        own * taste + if has_hands || !building.is_workplace() { guards * 8.0 } else { 0.0 }
    }
}

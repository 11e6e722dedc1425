//! The terms that are in force: the rules that they change, and the plots and people that they count.

use enum_map::EnumMap;

use super::content::*;
use super::{Ground, Plot, Plots, Source, Village};

pub(super) type Rules = EnumMap<Rule, bool>;

/// The level from which a building counts as tall.
const TALL: u8 = 3;

impl Village {
    /// Each with how many times it applies.
    pub(super) fn terms(&self) -> impl Iterator<Item = (Source, &'static Terms, u32)> {
        let boons = self.fate.boons.iter().map(|&boon| (Source::Boon(boon), boon.row(), 1));
        let ranked = self.temple.ranks.iter().filter(|(_, rank)| **rank > 0);
        let upgrades =
            ranked.map(|(upgrade, &rank)| (Source::Upgrade(upgrade), &upgrade.row().terms, rank.into()));
        let relics = self.relics.iter().map(|&relic| (Source::Relic(relic), relic.row(), 1));
        let aftermaths = self
            .verdicts()
            .iter()
            .map(|&verdict| (Source::Verdict(verdict), &verdict.trial.aftermath(verdict.is_won).terms, 1));
        let trial = self.trial().map(|year| (Source::Trial(year.trial), &year.trial.row().terms, 1));
        let vigil = self.vigil.map(|_| (Source::Vigil, &VIGIL, 1));
        boons.chain(upgrades).chain(relics).chain(aftermaths).chain(trial).chain(vigil)
    }

    pub(super) fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        self.terms().filter_map(|(_, terms, _)| terms.rule).for_each(|rule| rules[rule] = true);
        rules
    }

    pub(crate) fn count(&self, tally: Tally) -> u32 {
        let (valley, plots) = (&self.valley, |building: Building| self.sites[building].plots);
        let built = || self.sites.values().fold(Plots::NONE, |all, site| all | site.plots);
        let beside = |ground| valley.plots_of(ground).neighbours();
        match tally {
            Tally::Fields => plots(Building::Farm).count(),
            Tally::WateredFields => (plots(Building::Farm) & self.watered()).count(),
            Tally::SharedWalls => (plots(Building::Cottages).neighbours() & built()).count(),
            Tally::ByRock => (beside(Ground::Rock) & built()).count(),
            Tally::ByWater => (beside(Ground::Water) & built()).count(),
            Tally::OnRoad => (valley.reach(Omen::Raid) & built()).count(),
            Tally::NearShrine => {
                (plots(Building::Shrine).within(NEAR) & (built() - plots(Building::Shrine))).count()
            }
            Tally::TallBuildings => self.sites.values().filter(|site| site.level >= TALL).count() as u32,
            Tally::Rocks => valley.plots_of(Ground::Rock).count(),
            Tally::Woods => valley.woods().count(),
            Tally::Walls => valley.walls.count(),
            Tally::Marks => self.marks().len() as u32,
            Tally::Masters => self.villagers().iter().filter(|each| each.skill == FULL_SKILL).count() as u32,
            Tally::GladNotables => self.notables().iter().filter(|each| each.is_fulfilled()).count() as u32,
            Tally::Bonds => self.notables().iter().filter(|each| each.bond().is_some()).count() as u32 / 2,
        }
    }

    fn watered(&self) -> Plots {
        let sources = self.valley.plots_of(Ground::Water) | self.valley.plots_of(Ground::Spring);
        (sources | self.sites[Building::Well].plots).neighbours()
    }

    /// The plots on which this year's trial takes part of the work.
    pub fn hindered(&self) -> Plots {
        self.hindered_under(&self.rules())
    }

    fn hindered_under(&self, rules: &Rules) -> Plots {
        let exposed = if rules[Rule::Parched] {
            self.sites[Building::Farm].plots - self.watered()
        } else if rules[Rule::Soaked] && !rules[Rule::Stilts] {
            self.valley.plots_of(Ground::Water).neighbours()
        } else if rules[Rule::Prowled] {
            self.valley.woods().neighbours()
        } else {
            return Plots::NONE;
        };
        let makes_goods =
            |plot: &Plot| self.open_building_on(*plot).is_some_and(|each| !each.row().makes.is_empty());
        (exposed - self.valley.walls).iter().filter(makes_goods).collect()
    }

    /// Percent of a workplace's work that this year's trial leaves it.
    pub(super) fn unhindered_percent(&self, building: Building, heads: u32, rules: &Rules) -> u32 {
        let plots = self.sites[building].plots;
        let (hindered, all) = if rules[Rule::Crowding] {
            (heads.saturating_sub(UNCROWDED * self.sprawl), heads)
        } else {
            ((plots & self.hindered_under(rules)).count(), plots.count())
        };
        100 - (HINDRANCE * hindered).checked_div(all).unwrap_or(0)
    }
}

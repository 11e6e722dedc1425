//! The years that try a village: what each changes, how it can be won, and what it leaves behind.

use super::Building::{self, Cottages, Infirmary, Lodge, Shrine, Watchtower, Well};
use super::Good::{self, *};
use super::Outcome::{self, Dig, Expert, Land};
use super::Post::{self, At};
use super::Stat::*;
use super::Upheaval::*;
use super::{God, Profession, Rule, Terms, terms};
use crate::table::table;
use crate::village::Amount;

pub(crate) const FIRST_TRIAL_YEAR: u32 = 3;
/// From the start of one to the start of the next.
pub(crate) const YEARS_BETWEEN_TRIALS: u32 = 2;
pub(crate) const MOST_WAYS: usize = 3;
/// Working ticks of the year for which a crew or a current must be kept up.
pub(crate) const KEPT_TICKS: u32 = 40;
/// Discontent a tick, while the village is on course to win it in none of its ways.
pub(crate) const DREAD: Amount = Amount(150);
/// Percent of the first trial's goods that each later one asks for besides.
const GOODS_GROWTH: u32 = 65;

/// A way to win a trial. Any one will do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Way {
    Give(Good, u32),
    /// The most skilled notable goes for good.
    Send,
    /// Win a map or a board for the first time.
    Board,
    Crew(Post, u32),
    Lit(Building),
    /// This and those below are judged as the year ends.
    Keep(Good, u32),
    Level(Building, u8),
    Walls(u32),
    Groves(u32),
    Pleased(God),
}
use Way::{Board, Crew, Give, Groves, Keep, Level, Lit, Pleased, Walls};

impl Way {
    /// Rows are written for a village's first trial. It goes by nothing else, so that it can be planned for.
    pub(crate) fn after_trials(self, earlier: u32) -> Self {
        let earlier = earlier.min(100);
        let more = |units: u32| (units * (100 + GOODS_GROWTH * earlier) / 100).next_multiple_of(5);
        match self {
            Give(good, units) => Give(good, more(units)),
            Keep(good, units) => Keep(good, more(units)),
            Crew(At(building), hands) => Crew(
                At(building),
                (hands + earlier).min(building.row().posts * u32::from(building.top_level())),
            ),
            Crew(post, hands) => Crew(post, hands + earlier),
            Level(building, level) => Level(building, (level + earlier as u8).min(building.top_level())),
            Walls(plots) => Walls(plots + earlier.min(2)),
            Groves(plots) => Groves(plots + earlier.min(2)),
            Self::Send | Board | Lit(_) | Pleased(_) => self,
        }
    }
}

pub(crate) struct TrialRow {
    /// Whether a village can meet it as its first.
    pub can_be_first: bool,
    /// For its year.
    pub terms: Terms,
    pub ways: &'static [Way],
    pub prize: Aftermath,
    pub scar: Aftermath,
}

pub(crate) struct Aftermath {
    /// For good.
    pub terms: Terms,
    pub outcomes: &'static [Outcome],
}

const fn leaves(terms: Terms, outcomes: &'static [Outcome]) -> Aftermath {
    Aftermath { terms, outcomes }
}

table! {
    pub enum Trial: TrialRow {
        LongFrost = TrialRow { can_be_first: true, terms: terms(&[(WoodUsed, 90)]).with(Rule::Frozen),
            ways: &[Lit(Cottages), Keep(Wood, 500), Give(Cloth, 70)],
            prize: leaves(terms(&[(WoodUsed, -8)]), &[]),
            scar: leaves(terms(&[]), &[Land(Fell), Land(Fell)]) },
        Levy = TrialRow { can_be_first: true, terms: terms(&[(ToolsUsed, 50)]).with(Rule::Tithe),
            ways: &[Give(Gold, 450), Way::Send, Crew(At(Watchtower), 1)],
            prize: leaves(terms(&[(Spread, -30), (GoldMade, 10)]), &[]),
            scar: leaves(terms(&[(Spread, 40)]), &[]) },
        ClosedRoad = TrialRow { can_be_first: false, terms: terms(&[(Work, -10)]).with(Rule::MarketShut),
            ways: &[Crew(Post::Builder, 2), Board, Give(Stone, 190)],
            prize: leaves(terms(&[(CaravanStock, 60), (Arrivals, 25)]), &[]),
            scar: leaves(terms(&[(Arrivals, -30)]), &[Land(Rockfall)]) },
        Fever = TrialRow { can_be_first: false, terms: terms(&[(Rest, -20), (ClothUsed, 60)]).with(Rule::Crowding),
            ways: &[Crew(At(Infirmary), 1), Pleased(God::Hearth), Give(Cloth, 60)],
            prize: leaves(terms(&[(Rest, 6)]), &[]),
            scar: leaves(terms(&[(Rest, -5)]), &[]) },
        DryYear = TrialRow { can_be_first: true, terms: terms(&[(FoodMade, -25)]).with(Rule::Parched),
            ways: &[Level(Well, 2), Keep(Food, 700), Pleased(God::Road)],
            prize: leaves(terms(&[(FoodMade, 4)]), &[Land(Pond)]),
            scar: leaves(terms(&[]), &[Land(Dry)]) },
        Wanderers = TrialRow { can_be_first: true, terms: terms(&[(FoodUsed, 55), (WoodUsed, 25)]).with(Rule::Lodgers),
            ways: &[Level(Cottages, 4), Give(Food, 650)],
            prize: leaves(terms(&[]), &[Expert(Profession::Farmer), Expert(Profession::Weaver), Land(Grow)]),
            scar: leaves(terms(&[(Grievances, 10)]), &[Land(Fell)]) },
        DarkYear = TrialRow { can_be_first: true, terms: terms(&[(FoodMade, -25), (WoodUsed, 40)]).with(Rule::Brownout),
            ways: &[Board, Crew(Post::Digger, 2), Give(Ore, 140)],
            prize: leaves(terms(&[(WirePower, 10)]), &[Dig(10)]),
            scar: leaves(terms(&[(WirePower, -10)]), &[]) },
        Silence = TrialRow { can_be_first: false, terms: terms(&[(Work, -20), (Grievances, 40)]).with(Rule::Silence),
            ways: &[Crew(At(Shrine), 2), Give(Blessings, 20), Groves(1)],
            prize: leaves(terms(&[(SpellCost, -15)]), &[]),
            scar: leaves(terms(&[(SpellCost, 20)]), &[]) },
        HighWater = TrialRow { can_be_first: true, terms: terms(&[(WoodUsed, 35), (Spoilage, 400)]).with(Rule::Soaked),
            ways: &[Walls(3), Lit(Well), Give(Stone, 260)],
            prize: leaves(terms(&[(FoodMade, 8)]), &[]),
            scar: leaves(terms(&[]), &[Land(Drown)]) },
        WolfYear = TrialRow { can_be_first: true, terms: terms(&[(Forage, -60), (FoodUsed, 20)]).with(Rule::Prowled),
            ways: &[Crew(At(Lodge), 2), Lit(Watchtower), Give(Tools, 60)],
            prize: leaves(terms(&[(ClothUsed, -15), (WoodUsed, -4)]), &[]),
            scar: leaves(terms(&[(Forage, -30), (WoodMade, -5)]), &[]) },
    }
}

impl Trial {
    pub(crate) fn aftermath(self, is_won: bool) -> &'static Aftermath {
        if is_won { &self.row().prize } else { &self.row().scar }
    }
}

/// The last trial, which the player begins by kindling the Beacon.
pub(crate) static VIGIL: Terms = terms(&[(WoodUsed, 25), (Fatigue, 15)]).with(Rule::Vigil);
/// Working ticks of its year for which the lock must be in step.
pub(crate) const VIGIL_HELD_TICKS: u32 = 48;

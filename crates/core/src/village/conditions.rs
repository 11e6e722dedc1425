//! Gathers everything that changes a stat into one value a stat, and counts the crews.

use enum_map::EnumMap;

use super::amount::saturate;
use super::content::*;
use super::fate::Passing;
use super::terms::Rules;
use super::{Amount, MOST_PIPS, Occasion, Verdict, Village};

/// Where an effect comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Source {
    Land(Land),
    Age,
    Perk(Perk),
    Boon(Boon),
    Upgrade(Upgrade),
    Building(Building),
    Crew(Building),
    Gift(God),
    Lack(Good),
    Passing(Occasion),
    /// What a building can do while it has current.
    Current(Gift),
    /// What an answer changed for good.
    Tale(Card),
    Trial(Trial),
    /// A trial's prize or scar.
    Verdict(Verdict),
    Relic(Relic),
    Vigil,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Crew {
    pub heads: u32,
    pub resting: u32,
    /// The effort of all who are assigned.
    pub strength: u32,
    /// The effort of those not on a break.
    pub effort: u32,
}

/// The village's stats and crews at one instant. Never saved: it follows from the state.
pub(crate) struct Conditions {
    /// Factors are in ten-thousandths.
    values: EnumMap<Stat, i32>,
    pub(super) rules: Rules,
    pub crews: EnumMap<Post, Crew>,
    pub cheer: i32,
    /// Percent.
    pub hardship: u32,
    /// Percent. Buildings cannot change it, since it changes them.
    pub wire_power: u32,
    pub pips: EnumMap<Building, i32>,
    /// Percent of its plain self that each building is, by its pips and its copper.
    /// A lit node adds only to output, so that no switch can shrink a store.
    pub vigour: EnumMap<Building, u32>,
    sprawl: u32,
    is_resettled: bool,
    first_trial_year: Option<u32>,
}

const ONE: i32 = 10_000;
// Far beyond what content reaches, and low enough that no product of a stat and a count overflows.
const LARGEST_FACTOR: i64 = 1000 * ONE as i64;
const LARGEST_SUM: i64 = 1_000_000;
const MOST_WIRE_POWER: u32 = 1000;

impl Conditions {
    fn plain(village: &Village) -> Self {
        Self {
            values: EnumMap::from_fn(|stat: Stat| if stat.is_factor() { ONE } else { 0 }),
            rules: village.rules(),
            crews: EnumMap::default(),
            cheer: 0,
            hardship: 100,
            wire_power: 100,
            pips: EnumMap::default(),
            vigour: EnumMap::default(),
            sprawl: village.sprawl,
            is_resettled: village.is_resettled(),
            first_trial_year: village.trials.first_year(),
        }
    }

    /// With all that holds whatever the buildings do.
    fn lasting(village: &Village) -> Self {
        let mut now = Self::plain(village);
        village.lasting_effects(&mut |_, effect| now.apply(effect));
        now.wire_power = now.percent(Stat::WirePower).min(MOST_WIRE_POWER);
        now
    }

    pub fn wire_power_of(village: &Village) -> u32 {
        Self::lasting(village).wire_power
    }

    pub fn of(village: &Village) -> Self {
        let mut now = Self::lasting(village);
        for villager in village.villagers() {
            let (crew, effort) = (&mut now.crews[villager.post], villager.effort_at(villager.post));
            crew.heads += 1;
            crew.strength += effort;
            crew.resting += u32::from(villager.resting);
            crew.effort += if villager.resting { 0 } else { effort };
            now.cheer += villager.trait_sum(|row| row.cheer);
        }
        now.cheer = now.cheer * 10 / village.population().max(10) as i32;

        let layout = village.layout();
        for (building, site) in village.sites.iter().filter(|(_, site)| site.level > 0) {
            now.pips[building] = match layout.pips(building) {
                _ if building == Building::Mill && village.has_gift(Gift::Motor) => MOST_PIPS,
                pips if site.moves_free => pips.max(0),
                pips => pips,
            };
            let placed = (100 + PIP * now.pips[building]) as u32;
            now.vigour[building] = placed * wired_percent(site.wires, now.wire_power) / 100;
        }
        let (crews, vigour) = (now.crews, now.vigour);
        village.building_effects(&crews, &vigour, &mut |_, effect| now.apply(effect));
        now.hardship = now.hardship_at(village.working_ticks);
        now
    }

    fn apply(&mut self, (stat, change): Effect) {
        let value = i64::from(self.values[stat]);
        self.values[stat] = if stat.is_factor() {
            (value * (100 + i64::from(change)) / 100).clamp(0, LARGEST_FACTOR)
        } else {
            (value + i64::from(change)).clamp(-LARGEST_SUM, LARGEST_SUM)
        } as i32;
    }

    pub fn scale(&self, stat: Stat, quantity: u32) -> u32 {
        saturate(u64::from(quantity) * self.values[stat] as u64 / ONE as u64)
    }

    pub fn scaled(&self, stat: Stat, amount: Amount) -> Amount {
        Amount(self.scale(stat, amount.0))
    }

    pub fn percent(&self, stat: Stat) -> u32 {
        self.scale(stat, 100)
    }

    pub fn signed(&self, stat: Stat) -> i32 {
        self.values[stat]
    }

    pub fn sum(&self, stat: Stat) -> u32 {
        self.values[stat].max(0) as u32
    }

    pub fn hardship_at(&self, working_ticks: u32) -> u32 {
        let usual =
            self.scale(Stat::Hardship, hardship_growth(working_ticks, self.is_resettled)).saturating_add(100);
        let since_first =
            self.first_trial_year.and_then(|first| (working_ticks / TICKS_A_YEAR + 1).checked_sub(first));
        let is_tried = since_first.is_some_and(|years| years.is_multiple_of(YEARS_BETWEEN_TRIALS));
        if is_tried { saturate(u64::from(usual) * u64::from(TRIAL_HARDSHIP) / 100) } else { usual }
    }

    pub fn room(&self, good: Good) -> Amount {
        let base = good.row().room;
        Amount::whole(match good {
            Good::Food => self.scale(Stat::FoodRoom, base * self.sprawl),
            _ if good.is_ware() => self.scale(Stat::GoodsRoom, base * self.sprawl),
            _ => base,
        })
    }

    /// Camps hold the founders even when every cottage is gone.
    pub fn beds(&self) -> u32 {
        (self.sum(Stat::Housing).max(FOUNDERS) * self.sprawl).min(super::MOST_VILLAGERS)
    }
}

fn nearest_whole(hundredths: i32) -> i32 {
    (hundredths + 50 * hundredths.signum()) / 100
}

/// Percent of its unwired self that a building is.
pub(super) fn wired_percent(wires: u8, wire_power: u32) -> u32 {
    100 + u32::from(wires) * WIRE_POWER * wire_power / 100
}

impl Village {
    /// Every number on the screens comes from here.
    pub fn survey(&self) -> Survey<'_> {
        Survey { village: self, now: Conditions::of(self) }
    }

    fn lasting_effects(&self, apply: &mut impl FnMut(Source, Effect)) {
        let mut all = |source, effects: &[Effect], times: i32| {
            effects.iter().for_each(|&(stat, change)| apply(source, (stat, change * times)));
        };
        all(Source::Land(self.land), self.land.row(), 1);
        if self.age > 0 {
            all(Source::Age, &[(Stat::Hardship, AGE_HARDSHIP)], self.age.into());
        }
        self.perks.iter().for_each(|&perk| all(Source::Perk(perk), perk.row().effects, 1));
        for (source, terms, times) in self.terms() {
            all(source, terms.effects, times as i32);
            if let Some((tally, effects)) = terms.each {
                all(source, effects, self.count(tally).min(times * terms.most_counted) as i32);
            }
        }
        God::all()
            .filter(|&god| self.is_pleased(god))
            .for_each(|god| all(Source::Gift(god), god.row().gift, 1));
        self.tales.effects().for_each(|(card, effect)| all(Source::Tale(card), &[effect], 1));
        for &good in &self.temper.lacking {
            all(Source::Lack(good), good.row().need.as_ref().map_or(&[], |need| need.lack), 1);
        }
        let felt =
            |passing: &&Passing| !self.is_proof_against(passing.occasion, (passing.stat, passing.change));
        for passing in self.fate.passing.iter().filter(felt) {
            all(Source::Passing(passing.occasion), &[(passing.stat, passing.change)], 1);
        }
    }

    fn building_effects(
        &self,
        crews: &EnumMap<Post, Crew>,
        vigour: &EnumMap<Building, u32>,
        apply: &mut impl FnMut(Source, Effect),
    ) {
        // However strong a building grows, it does not take a need or a cost to nothing.
        const STRONGEST_CUT: i32 = -80;
        // Pips and skill multiply. Past half, a tavern would keep a village with nothing to eat content for ever.
        let strongest_service = if self.is_resettled() { STRONGEST_CUT } else { -50 };
        for (building, site) in self.sites.iter().filter(|(_, site)| site.is_open()) {
            // Damage takes half of what a building does by standing there.
            let vigour = (vigour[building] * (200 - self.damaged_percent(building)) / 200) as i32;
            for &(stat, change) in building.row().effects {
                let change = nearest_whole(change * i32::from(site.level) * vigour);
                apply(Source::Building(building), (stat, change.max(STRONGEST_CUT)));
            }
            let strength = (crews[Post::At(building)].strength / self.sprawl) as i32;
            for &(stat, change) in building.row().service.iter().filter(|_| strength > 0) {
                apply(
                    Source::Crew(building),
                    (stat, (change * strength / 100 * vigour / 100).max(strongest_service)),
                );
            }
            if let Some(gift) = self.gift_of(building) {
                gift.row().effects.iter().for_each(|&effect| apply(Source::Current(gift), effect));
            }
        }
    }
}

/// A village with its stats worked out: the read-only view that screens and bots use.
pub struct Survey<'a> {
    pub(crate) village: &'a Village,
    pub(crate) now: Conditions,
}

impl<'a> Survey<'a> {
    pub fn village(&self) -> &'a Village {
        self.village
    }

    pub fn room(&self, good: Good) -> Amount {
        self.now.room(good)
    }

    pub fn beds(&self) -> u32 {
        self.now.beds()
    }

    pub fn crew(&self, post: Post) -> u32 {
        self.now.crews[post].heads
    }

    pub fn resting(&self, post: Post) -> u32 {
        self.now.crews[post].resting
    }

    /// Percent of the first day's needs.
    pub fn hardship(&self) -> u32 {
        self.now.hardship
    }

    pub fn hardship_in_year(&self, year: u32) -> u32 {
        self.now.hardship_at(year.saturating_sub(1).saturating_mul(TICKS_A_YEAR))
    }

    /// Every effect in force, so that any number can explain itself.
    pub fn effects(&self) -> Vec<(Source, Stat, i32)> {
        let mut effects = Vec::new();
        let mut list = |source, (stat, change)| effects.push((source, stat, change));
        self.village.lasting_effects(&mut list);
        self.village.building_effects(&self.now.crews, &self.now.vigour, &mut list);
        effects
    }

    /// Percent by which gifts, prices and demands grow: 100 for a village of ten on its first day.
    pub(crate) fn stature(&self) -> u32 {
        self.village.stature(&self.now)
    }
}

impl Village {
    pub(super) fn stature(&self, now: &Conditions) -> u32 {
        saturate(u64::from(self.population() + 5) * u64::from(now.hardship) / 15)
    }
}

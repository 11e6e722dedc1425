//! What outlives a village: its page in the chronicle, and the blessings that buy perks.

use serde::{Deserialize, Serialize};

use super::{
    Achievement, Event, Find, Game, GivenName, LONGEST_NAME, LastNight, Moment, Pace, Series, Step, Tip,
};
use crate::soundness::{drop_repeats, keep_last};
use crate::typed;
use crate::village::content::NOTABLES;
use crate::village::{
    self, Boon, Grievance, LONGEST_TRAIL, Land, Memory, Perk, Person, TICKS_A_YEAR, Verdict,
};

const PAGES_KEPT: usize = 24;
/// Percent of a life's blessings that pass on: this much for each full year lived, up to a limit.
/// Nothing passes from a first year, so founding and giving up over and over earns nothing.
pub(crate) const SHARE_A_YEAR: u32 = 4;
pub(crate) const LARGEST_SHARE: u32 = 50;
pub(crate) const AGE_LEGACY: u32 = 25;
pub(crate) const QUICK_LEGACY: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Legacy {
    pub(super) blessings: u32,
    pub(super) perks: Vec<Perk>,
    pub(super) achievements: Vec<Achievement>,
    /// Those met only at the quick pace, which pay once they are met at the real one.
    #[serde(default)]
    pub(super) unpaid: Vec<Achievement>,
    #[serde(default)]
    pub(super) finds: Vec<Find>,
    #[serde(default)]
    pub(super) tips_read: Vec<Tip>,
    #[serde(default)]
    pub(super) given_names: Vec<GivenName>,
    /// Oldest first.
    pub(super) chronicle: Vec<Life>,
    pub(super) villages_ended: u32,
    /// Working ticks.
    pub(super) longest_real: u32,
    pub(super) longest_quick: u32,
    /// The hardest age that may be founded. Above 0 once the story has ended.
    pub(super) ages_open: u8,
    pub(super) heir: Option<Person>,
}

impl Legacy {
    pub fn blessings(&self) -> u32 {
        self.blessings
    }

    pub fn has_perk(&self, perk: Perk) -> bool {
        self.perks.contains(&perk)
    }

    pub fn has_achieved(&self, achievement: Achievement) -> bool {
        self.achievements.contains(&achievement)
    }

    /// Whether it was met only at the quick pace, and so has not paid yet.
    pub fn is_unpaid(&self, achievement: Achievement) -> bool {
        self.unpaid.contains(&achievement)
    }

    pub fn chronicle(&self) -> &[Life] {
        &self.chronicle
    }

    pub fn villages_ended(&self) -> u32 {
        self.villages_ended
    }

    /// In working ticks.
    pub fn longest_life(&self, pace: Pace) -> u32 {
        if pace == Pace::Quick { self.longest_quick } else { self.longest_real }
    }

    pub fn ages_open(&self) -> u8 {
        self.ages_open
    }

    pub(super) fn fit(&mut self) {
        drop_repeats(&mut self.perks);
        drop_repeats(&mut self.achievements);
        drop_repeats(&mut self.unpaid);
        drop_repeats(&mut self.finds);
        drop_repeats(&mut self.tips_read);
        self.chronicle.iter_mut().for_each(Life::fit);
        self.trim_chronicle();
    }

    /// The oldest of the least played goes first, so that false starts never push out a real life.
    fn trim_chronicle(&mut self) {
        while self.chronicle.len() > PAGES_KEPT {
            let least = (0..self.chronicle.len()).min_by_key(|&page| self.chronicle[page].signs_of_play());
            self.chronicle.remove(least.unwrap_or(0));
        }
    }
}

/// One village's story: kept up while it lives, and its page in the chronicle afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Life {
    pub(crate) seed: u32,
    /// As the player typed it.
    pub(crate) name: Option<String>,
    pub(crate) land: Land,
    pub(crate) pace: Pace,
    pub(crate) age: u8,
    pub(crate) working_ticks: u32,
    pub(crate) peak: u32,
    /// The last working tick at which the population stood at its peak.
    pub(crate) peak_tick: u32,
    pub(crate) population: Series,
    pub(crate) discontent: Series,
    pub(crate) last_to_leave: Option<Person>,
    pub(crate) beacon_lit: bool,
    pub(crate) boons: Vec<Boon>,
    /// `None` for a village that was given up, or that still lives.
    pub(crate) cause: Option<Grievance>,
    pub(crate) trail: Vec<(u32, village::Event)>,
    pub(crate) legacy: u32,
    /// Centimetres. `None` for a village of the first release.
    #[serde(default)]
    pub(crate) founding_depth: Option<u32>,
    /// Of the notables who saw its end, the weightiest first.
    #[serde(default)]
    pub(crate) memories: Vec<Memory>,
    #[serde(default)]
    pub(crate) verdicts: Vec<Verdict>,
}

impl Life {
    pub(super) fn begin(village: &village::Village, name: Option<String>, pace: Pace) -> Self {
        Self {
            seed: village.seed(),
            name,
            land: village.land(),
            pace,
            age: village.age(),
            working_ticks: 0,
            peak: village.population(),
            peak_tick: 0,
            population: Series::default(),
            discontent: Series::default(),
            last_to_leave: None,
            beacon_lit: false,
            boons: Vec::new(),
            cause: None,
            trail: Vec::new(),
            legacy: 0,
            founding_depth: Some(village.depth_centimetres()),
            memories: Vec::new(),
            verdicts: Vec::new(),
        }
    }

    pub(super) fn fit(&mut self) {
        self.name = self.name.as_deref().and_then(|name| typed::fitted_name(name, LONGEST_NAME));
        self.population.fit();
        self.discontent.fit();
        drop_repeats(&mut self.boons);
        self.memories.truncate(NOTABLES);
        keep_last(&mut self.verdicts, LONGEST_TRAIL);
        keep_last(&mut self.trail, LONGEST_TRAIL);
    }

    /// None for a village given up as its opening ended, and all for one that its player came back to.
    fn signs_of_play(&self) -> usize {
        let outlived_opening = self.working_ticks as usize > Step::all().count();
        let signs = [outlived_opening, self.working_ticks >= TICKS_A_YEAR, !self.boons.is_empty()];
        signs.into_iter().filter(|&is_shown| is_shown).count()
    }

    pub(super) fn count_heads(&mut self, village: &village::Village) {
        if village.population() >= self.peak {
            (self.peak, self.peak_tick) = (village.population(), village.working_ticks());
        }
    }

    pub(super) fn record(&mut self, village: &village::Village, events: &[village::Event]) {
        self.working_ticks = village.working_ticks();
        self.count_heads(village);
        self.population.push(village.population());
        self.discontent.push(village.discontent());
        for event in events {
            if let &village::Event::Left(person, _) = event {
                self.last_to_leave = Some(person);
            }
        }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn working_ticks(&self) -> u32 {
        self.working_ticks
    }

    pub fn peak(&self) -> u32 {
        self.peak
    }

    /// Working ticks from the last peak of population to the end.
    pub fn decline(&self) -> u32 {
        self.working_ticks.saturating_sub(self.peak_tick)
    }

    pub fn population(&self) -> &Series {
        &self.population
    }

    pub fn discontent(&self) -> &Series {
        &self.discontent
    }

    pub fn cause(&self) -> Option<Grievance> {
        self.cause
    }

    pub fn boons(&self) -> &[Boon] {
        &self.boons
    }

    /// The latest of its trials.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn is_beacon_lit(&self) -> bool {
        self.beacon_lit
    }

    /// The blessings that it passed on.
    pub fn legacy(&self) -> u32 {
        self.legacy
    }
}

fn cheapest_perk() -> u32 {
    Perk::all().map(Perk::cost).min().unwrap_or(0)
}

impl Game {
    /// The blessings that this village would pass on if it ended now.
    pub fn bequest(&self) -> u32 {
        self.bequest_at(self.calendar.at)
    }

    fn bequest_at(&self, moment: Moment) -> u32 {
        let has_had_one_today = self.quick_legacy_day >= Some(self.calendar.day(moment));
        if self.pace() == Pace::Quick && has_had_one_today { 0 } else { self.usual_bequest() }
    }

    /// The percent of its blessings that this village's years have earned for the next.
    pub(crate) fn share_passed_on(&self) -> u32 {
        (self.village.working_ticks() / TICKS_A_YEAR * SHARE_A_YEAR).min(LARGEST_SHARE)
    }

    fn usual_bequest(&self) -> u32 {
        let pace = if self.pace() == Pace::Quick { QUICK_LEGACY } else { 100 };
        let age = 100 + AGE_LEGACY * u32::from(self.village.age());
        let percents = [self.share_passed_on(), pace, age].into_iter().map(u64::from).product::<u64>();
        (u64::from(self.village.blessings_earned()) * percents / 1_000_000) as u32
    }

    /// A fall that finds the player with no perk always leaves enough for one.
    fn lacking_for_first_perk(&self) -> u32 {
        if self.legacy.perks.is_empty() { cheapest_perk().saturating_sub(self.legacy.blessings) } else { 0 }
    }

    /// Whether the village that has just ended left more than its share, for the sake of a first perk.
    pub(crate) fn was_bequest_topped_up(&self) -> bool {
        (self.usual_bequest() + 1..=cheapest_perk()).contains(&self.life.legacy)
    }

    /// Whether today's terms give what it left. Those of an earlier release may not.
    pub(crate) fn does_bequest_add_up(&self) -> bool {
        let was_a_second_today = self.pace() == Pace::Quick && self.life.legacy == 0;
        self.life.legacy == self.usual_bequest() || self.was_bequest_topped_up() || was_a_second_today
    }

    /// Each new year names the most skilled villager, since nobody is left to choose from at the end.
    pub(super) fn name_heir(&mut self) {
        if self.pace() == Pace::Real && self.village.working_ticks().is_multiple_of(TICKS_A_YEAR) {
            self.legacy.heir = self.village.most_skilled().map(village::Villager::person);
        }
    }

    /// Writes the village's page and pays its legacy.
    pub(super) fn close_life(&mut self, moment: Moment, cause: Option<Grievance>, events: &mut Vec<Event>) {
        let bequest = self.bequest_at(moment).max(cause.map_or(0, |_| self.lacking_for_first_perk()));
        let (life, legacy) = (&mut self.life, &mut self.legacy);
        life.population.close(0);
        life.discontent.close(if cause.is_some() { 100 } else { self.village.discontent() });
        life.boons = self.village.boons().to_vec();
        life.cause = cause;
        life.trail = self.village.trail().to_vec();
        life.legacy = bequest;
        life.memories = self.village.memories();
        life.verdicts = self.village.verdicts().to_vec();
        life.fit();
        if life.pace == Pace::Quick && bequest > 0 {
            self.quick_legacy_day = Some(self.calendar.day(moment));
        }
        let longest =
            if life.pace == Pace::Quick { &mut legacy.longest_quick } else { &mut legacy.longest_real };
        *longest = life.working_ticks.max(*longest);
        legacy.blessings = legacy.blessings.saturating_add(bequest);
        legacy.villages_ended = legacy.villages_ended.saturating_add(1);
        legacy.chronicle.push(life.clone());
        legacy.trim_chronicle();
        self.opening = None;
        self.last_night = cause.and(self.village.leavers().next()).map(|_| LastNight::default());
        events.push(Event::Ended);
    }
}

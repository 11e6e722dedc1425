//! Trials in play: when each comes, how near it is to being won, and the verdict as its year ends.

use serde::{Deserialize, Serialize};

use super::content::*;
use super::random::Stream;
use super::validate::OLDEST_TICK;
use super::{
    Conditions, Event, Ground, Line, Notable, Occasion, Origin, Price, Refusal, Survey, Village, Villager,
};
use crate::soundness::keep_last;

/// The trials' own stream, apart from the valley's.
const PURPOSE: u32 = 8;
const PERIOD: u32 = YEARS_BETWEEN_TRIALS * TICKS_A_YEAR;
/// Play never comes near it.
const LONGEST_LIST: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trials {
    /// Drawn at the founding, and gone through again and again.
    order: Vec<Trial>,
    first_year: u32,
    /// For each way of the trial under way: the ticks for which it has been kept up, or 1 once it is done.
    progress: [u32; MOST_WAYS],
    verdicts: Vec<Verdict>,
}

/// A trial, and when it comes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrialYear {
    pub trial: Trial,
    pub year: u32,
    earlier_trials: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    pub trial: Trial,
    pub is_won: bool,
}

impl Trials {
    pub fn drawn(valley_seed: u32, first_year: u32) -> Self {
        let (mut dice, mut order) = (Stream::new(valley_seed, PURPOSE), Vec::new());
        while let Some(next) = dice.pick(
            Trial::all()
                .filter(|trial| !order.contains(trial) && (trial.row().can_be_first || !order.is_empty())),
        ) {
            order.push(next);
        }
        Self { order, first_year, ..Self::default() }
    }

    #[cfg(test)]
    pub fn only(trial: Trial, first_year: u32) -> Self {
        Self { order: vec![trial], first_year, ..Self::default() }
    }

    pub fn first_year(&self) -> Option<u32> {
        self.order.first().map(|_| self.first_year)
    }

    fn nth(&self, index: u32) -> Option<TrialYear> {
        let trial = self.order[(index as usize).checked_rem(self.order.len())?];
        Some(TrialYear { trial, year: self.first_year + index * YEARS_BETWEEN_TRIALS, earlier_trials: index })
    }

    pub fn fit(&mut self) {
        self.order.truncate(LONGEST_LIST);
        self.first_year = self
            .first_year
            .clamp(self.order.len().min(1) as u32, OLDEST_TICK / TICKS_A_YEAR + FIRST_TRIAL_YEAR);
        self.progress = self.progress.map(|ticks| ticks.min(TICKS_A_YEAR));
        keep_last(&mut self.verdicts, LONGEST_LIST);
    }
}

impl TrialYear {
    /// A working tick, as is `ends`.
    pub fn begins(self) -> u32 {
        (self.year - 1) * TICKS_A_YEAR
    }

    pub fn ends(self) -> u32 {
        self.year * TICKS_A_YEAR
    }

    /// `Command::Meet` takes a place in this list.
    pub fn ways(self) -> impl Iterator<Item = Way> + Clone {
        self.trial.row().ways.iter().map(move |way| way.after_trials(self.earlier_trials))
    }
}

impl Village {
    /// The one under way, if there is one, and then all that are to come.
    pub fn trials(&self) -> impl Iterator<Item = TrialYear> {
        let since_first_ended =
            (self.working_ticks + PERIOD).saturating_sub(self.trials.first_year * TICKS_A_YEAR);
        (since_first_ended / PERIOD..).map_while(|index| self.trials.nth(index))
    }

    /// The one under way.
    pub fn trial(&self) -> Option<TrialYear> {
        self.trials().next().filter(|next| next.year == self.year())
    }

    /// Oldest first.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.trials.verdicts
    }

    /// How much of a way is done as things stand, and how much it asks for.
    pub fn progress(&self, year: TrialYear, way: usize) -> (u32, u32) {
        let kept = if self.trial() == Some(year) { self.trials.progress.get(way).copied() } else { None };
        self.measure(year.ways().nth(way), kept.unwrap_or(0))
    }

    fn measure(&self, way: Option<Way>, kept: u32) -> (u32, u32) {
        match way {
            None | Some(Way::Give(..) | Way::Send | Way::Board) => (kept, 1),
            Some(Way::Crew(..) | Way::Lit(_)) => (kept, KEPT_TICKS),
            Some(Way::Keep(good, units)) => (self.stores[good].units(), units),
            Some(Way::Level(building, level)) => (self.sites[building].level.into(), level.into()),
            Some(Way::Walls(plots)) => (self.valley.walls.count(), plots),
            Some(Way::Groves(plots)) => (self.valley.plots_of(Ground::Grove).count(), plots),
            Some(Way::Pleased(god)) => (self.favour(god).max(0) as u32, PLEASED as u32),
        }
    }

    /// Whether the trial under way is won, whatever happens in the rest of its year.
    pub fn is_trial_secured(&self) -> bool {
        let is_secured = |(way, kept): (Way, u32)| kept > 0 && kept >= self.measure(Some(way), kept).1;
        self.trial().is_some_and(|year| year.ways().zip(self.trials.progress).any(is_secured))
    }

    fn is_keeping_up(&self, way: Way, now: &Conditions) -> bool {
        match way {
            Way::Crew(post, hands) => now.crews[post].heads >= hands,
            Way::Lit(building) => self.gift_of(building).is_some(),
            _ => false,
        }
    }

    /// A trial is under way, and as things stand it would be lost.
    pub(super) fn is_in_dread(&self, now: &Conditions) -> bool {
        let Some(year) = self.trial() else { return false };
        let is_on_course = |(way, kept)| {
            let (done, wanted) = self.measure(Some(way), kept);
            let to_come = if self.is_keeping_up(way, now) { year.ends() - self.working_ticks } else { 0 };
            done + to_come >= wanted
        };
        !year.ways().zip(self.trials.progress).any(is_on_course)
    }

    fn open_way(&self, way: usize) -> Option<Way> {
        self.trial()?.ways().nth(way)
    }

    pub(super) fn meeting_price(&self, way: usize) -> Price {
        if let Some(Way::Give(good, units)) = self.open_way(way) {
            Price::of(good, units)
        } else {
            Price::default()
        }
    }

    pub(super) fn check_meet(&self, way: usize) -> Result<(), Refusal> {
        match self.open_way(way) {
            None => Err(Refusal::NoTrial),
            _ if self.is_trial_secured() => Err(Refusal::Already),
            Some(Way::Give(..)) => Ok(()),
            Some(Way::Send) if self.population() == 1 => Err(Refusal::LastVillager),
            Some(Way::Send) if self.champion().is_some() => Ok(()),
            Some(_) => Err(Refusal::Gone),
        }
    }

    fn champion(&self) -> Option<&Villager> {
        let notables = self.notables().iter().filter_map(|each| self.villager_with_seed(each.seed()));
        notables.max_by_key(|each| each.skill)
    }

    pub(super) fn execute_meet(&mut self, way: usize) {
        let sent = self.champion().map(Villager::id).filter(|_| self.open_way(way) == Some(Way::Send));
        self.people.roll.retain(|each| Some(each.id) != sent);
        self.trials.progress[way] = 1;
    }

    pub(crate) fn note_board_won(&mut self) {
        if let Some(way) = self.trial().and_then(|year| year.ways().position(|way| way == Way::Board)) {
            self.trials.progress[way] = 1;
        }
    }

    /// `under_way` is the trial that this tick was worked under.
    pub(super) fn turn_trials(
        &mut self,
        under_way: Option<TrialYear>,
        now: &Conditions,
        events: &mut Vec<Event>,
    ) {
        let Some(year) = under_way else {
            events.extend(self.trial().map(|year| Event::TrialBegan(year.trial)));
            return;
        };
        for (place, way) in year.ways().enumerate() {
            self.trials.progress[place] += u32::from(self.is_keeping_up(way, now));
        }
        if self.working_ticks >= year.ends() {
            self.judge(year, now, events);
        }
    }

    fn judge(&mut self, year: TrialYear, now: &Conditions, events: &mut Vec<Event>) {
        let progress = std::mem::take(&mut self.trials.progress);
        let mut measures = year.ways().zip(progress).map(|(way, kept)| self.measure(Some(way), kept));
        let verdict = Verdict { trial: year.trial, is_won: measures.any(|(done, wanted)| done >= wanted) };
        self.trials.verdicts.push(verdict);
        keep_last(&mut self.trials.verdicts, LONGEST_LIST);
        events.push(Event::Judged(verdict));
        let stature = self.stature(now);
        for &outcome in year.trial.aftermath(verdict.is_won).outcomes {
            self.bring_about(outcome, Occasion::Trial(year.trial), stature, events);
        }
        let witness = self.notables().get(year.earlier_trials as usize % self.notables().len().max(1));
        witness.map(Notable::seed).into_iter().for_each(|seed| self.write_of(seed, Line::Tried(verdict)));
        let keepsake = if verdict.is_won { Keepsake::Banner } else { Keepsake::BrokenPole };
        self.leave_mark(keepsake, Neighbour::Ground(Ground::Shaft), Origin::Judged(verdict));
        if verdict.is_won {
            self.owe_boon();
        }
    }
}

impl Survey<'_> {
    /// A trial is under way, and as things stand it would be lost.
    pub fn is_in_dread(&self) -> bool {
        self.village.is_in_dread(&self.now)
    }
}

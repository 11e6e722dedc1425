//! The six people whom the player comes to know: their bonds, their wants and their biographies.

mod leavers;
mod wants;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub(crate) use leavers::{Leaver, Memory};

use super::content::*;
use super::{Event, Grievance, Person, Telling, Verdict, Village, Villager, VillagerId};
use crate::soundness::keep_last;

const LONGEST_BIOGRAPHY: usize = 16;
const FIRST_BONDS: [Bond; 4] = [Bond::Siblings, Bond::Friends, Bond::Rivals, Bond::Sweethearts];
/// Nobody turns out to have had a sister all along.
const LATER_BONDS: [Bond; 3] = [Bond::Friends, Bond::Rivals, Bond::Sweethearts];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Notables {
    all: Vec<Notable>,
    /// Left by those who have gone, until the village is calm enough for others to step forward.
    vacancies: u8,
    /// The last few who walked out, earliest first.
    #[serde(default)]
    leavers: Vec<Leaver>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notable {
    id: VillagerId,
    seed: u32,
    want: Want,
    is_fulfilled: bool,
    /// With the other's seed.
    bond: Option<(Bond, u32)>,
    /// By working tick.
    biography: Vec<(u32, Line)>,
}

/// Of a biography.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Line {
    Founded,
    SteppedForward,
    Mastered(Profession),
    Wrecked(Building),
    Told(Telling),
    WantMet,
    /// With the seed of the one who went.
    Lost(Bond, u32),
    /// From the last village.
    Emigrated,
    CameBack,
    Tried(Verdict),
}

impl Notable {
    pub fn id(&self) -> VillagerId {
        self.id
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn want(&self) -> Want {
        self.want
    }

    pub fn is_fulfilled(&self) -> bool {
        self.is_fulfilled
    }

    /// With the other's seed.
    pub fn bond(&self) -> Option<(Bond, u32)> {
        self.bond
    }

    pub(crate) fn biography(&self) -> &[(u32, Line)] {
        &self.biography
    }

    /// The first line is never dropped.
    fn write(&mut self, tick: u32, line: Line) {
        self.biography.push((tick, line));
        if self.biography.len() > LONGEST_BIOGRAPHY {
            self.biography.remove(1);
        }
    }
}

impl Village {
    pub fn notables(&self) -> &[Notable] {
        &self.notables.all
    }

    pub fn notable(&self, seed: u32) -> Option<&Notable> {
        self.notables.all.iter().find(|each| each.seed == seed)
    }

    fn notable_mut(&mut self, seed: u32) -> Option<&mut Notable> {
        self.notables.all.iter_mut().find(|each| each.seed == seed)
    }

    /// Nothing is written of anyone but a notable.
    pub(super) fn write_of(&mut self, seed: u32, line: Line) {
        let tick = self.working_ticks;
        self.notable_mut(seed).into_iter().for_each(|notable| notable.write(tick, line));
    }

    pub(super) fn bind(&mut self, [one, other]: [u32; 2], bond: Bond) {
        for (seed, partner) in [(one, other), (other, one)] {
            self.notable_mut(seed).into_iter().for_each(|notable| notable.bond = Some((bond, partner)));
        }
    }

    /// The first six.
    pub(super) fn name_notables(&mut self, line: Line) {
        self.notables = Notables { vacancies: NOTABLES as u8, ..Notables::default() };
        self.fill_vacancies(line, &FIRST_BONDS, &mut Vec::new());
    }

    pub(super) fn turn_notables(&mut self, events: &mut Vec<Event>) {
        if self.notables.vacancies > 0 && !self.is_angry() {
            self.fill_vacancies(Line::SteppedForward, &LATER_BONDS, events);
        }
        self.meet_wants(events);
    }

    /// The most skilled step forward, and whoever is alone finds someone.
    fn fill_vacancies(&mut self, line: Line, bonds: &[Bond], events: &mut Vec<Event>) {
        let mut newcomers = Vec::new();
        while self.notables.vacancies > 0
            && let Some(&next) = self.most_skilled_of_the_rest()
        {
            let biography = vec![(self.working_ticks, line)];
            let (id, seed) = (next.id, next.seed);
            self.notables.all.push(Notable {
                id,
                seed,
                want: Want::Mastery,
                is_fulfilled: false,
                bond: None,
                biography,
            });
            self.notables.vacancies -= 1;
            newcomers.push(seed);
            events.push(Event::SteppedForward(next.person()));
        }
        if !newcomers.is_empty() {
            self.pair_off(bonds);
        }
        newcomers.into_iter().for_each(|seed| self.draw_want(seed));
    }

    fn most_skilled_of_the_rest(&self) -> Option<&Villager> {
        let rest = self.villagers().iter().filter(|each| self.notable(each.seed).is_none());
        rest.min_by_key(|each| Reverse(each.skill))
    }

    /// No two pairs are alike, since each kind of bond has its own stories.
    fn pair_off(&mut self, bonds: &[Bond]) {
        let alone: Vec<u32> =
            self.notables().iter().filter(|each| each.bond.is_none()).map(Notable::seed).collect();
        for &pair in alone.as_chunks().0 {
            let all = &self.notables.all;
            let is_new = |&bond: &Bond| all.iter().all(|each| each.bond.is_none_or(|own| own.0 != bond));
            let bond = self.fate.dilemma_random.pick(bonds.iter().copied().filter(is_new));
            self.bind(pair, bond.unwrap_or(Bond::Friends));
        }
    }

    /// Writes what this tick's events, from `first` on, have meant to them.
    pub(super) fn chronicle_notables(&mut self, first: usize, events: &mut Vec<Event>) {
        for index in first..events.len() {
            match events[index] {
                Event::Mastered(Person(seed, Some(trade), _)) => self.write_of(seed, Line::Mastered(trade)),
                Event::Left(..) => self.part_with_the_gone(self.chief_grievance(), events),
                _ => {}
            }
        }
    }

    pub(super) fn chronicle_damage(&mut self, building: Building) {
        let crew = self.villagers().iter().filter(|each| each.post == Post::At(building));
        for seed in crew.map(Villager::seed).collect::<Vec<_>>() {
            self.write_of(seed, Line::Wrecked(building));
        }
    }

    /// Whoever is no longer on the roll is mourned, and their stories end.
    pub(super) fn part_with_the_gone(&mut self, over: Option<Grievance>, events: &mut Vec<Event>) {
        while let Some(place) =
            self.notables().iter().position(|each| self.villager_with_seed(each.seed).is_none())
        {
            let gone = self.notables.all.remove(place);
            self.notables.vacancies += 1;
            events.push(Event::Parted(Person(gone.seed, None, 0), over));
            if let Some((bond, partner)) = gone.bond {
                self.write_of(partner, Line::Lost(bond, gone.seed));
                self.notable_mut(partner).into_iter().for_each(|partner| partner.bond = None);
            }
        }
        self.end_stories_of_the_gone();
    }

    pub(super) fn fit_notables(&mut self) {
        let Notables { all, vacancies, leavers } = &mut self.notables;
        all.truncate(NOTABLES);
        keep_last(leavers, NOTABLES);
        leavers.iter_mut().for_each(|leaver| leaver.villager.skill = leaver.villager.skill.min(FULL_SKILL));
        let everyone = all.iter_mut().chain(leavers.iter_mut().map(|leaver| &mut leaver.notable));
        everyone.for_each(|notable| keep_last(&mut notable.biography, LONGEST_BIOGRAPHY));
        *vacancies = (*vacancies).min((NOTABLES - all.len()) as u8);
    }
}

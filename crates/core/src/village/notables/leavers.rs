//! Notables who have walked out. One may be called back, and after a fall two go on to the next village.

use serde::{Deserialize, Serialize};

use super::{Line, Notable};
use crate::soundness::keep_last;
use crate::village::content::*;
use crate::village::{Event, MOST_VILLAGERS, Village, Villager};

/// How many of their tales an emigrant brings to the next village.
const TALES_CARRIED: usize = 4;

/// Someone as they were when they went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Leaver {
    pub villager: Villager,
    pub notable: Notable,
}

/// The line of a biography that someone is remembered by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub seed: u32,
    pub want: Want,
    pub line: Line,
}

impl Notable {
    /// How many lines, at the start of their biography, are of an earlier village.
    pub(crate) fn lines_from_elsewhere(&self) -> usize {
        self.biography.iter().position(|entry| entry.1 == Line::Emigrated).unwrap_or(0)
    }
}

impl Line {
    fn weight(self) -> u32 {
        match self {
            Self::Told(telling) if telling.card.story().is_some() => 5,
            Self::WantMet | Self::CameBack => 4,
            Self::Told(_) => 3,
            Self::Tried(_) | Self::Wrecked(_) => 2,
            Self::Founded | Self::Emigrated | Self::Mastered(_) => 1,
            Self::SteppedForward | Self::Lost(..) => 0,
        }
    }
}

impl Village {
    /// The notables as they stand.
    pub(in crate::village) fn company(&self) -> Vec<Leaver> {
        let leaver = |notable: &Notable| {
            Some(Leaver { villager: *self.villager_with_seed(notable.seed)?, notable: notable.clone() })
        };
        self.notables().iter().filter_map(leaver).collect()
    }

    /// Remembers whichever of them is no longer on the roll.
    pub(in crate::village) fn see_off(&mut self, mut company: Vec<Leaver>) {
        company.retain(|each| self.villager(each.villager.id).is_none());
        self.notables.leavers.extend(company);
        keep_last(&mut self.notables.leavers, NOTABLES);
    }

    /// The last notables who walked out, earliest first, each as they were then.
    pub fn leavers(&self) -> impl Iterator<Item = (&Villager, &Notable)> + Clone {
        self.notables.leavers.iter().map(|leaver| (&leaver.villager, &leaver.notable))
    }

    pub(crate) fn leaver(&self, seed: u32) -> Option<&Leaver> {
        self.notables.leavers.iter().find(|leaver| leaver.notable.seed == seed)
    }

    /// One for each of them, the weightiest first. Two who were in a story do not both tell it.
    pub(crate) fn memories(&self) -> Vec<Memory> {
        let memory = |notable: &Notable| {
            // A tale is of whoever leads it, and may not so much as name the other.
            let is_theirs =
                |line: &Line| !matches!(line, Line::Told(tale) if tale.cast[0] != Some(notable.seed));
            let lines = notable.biography[notable.lines_from_elsewhere()..].iter().map(|entry| entry.1);
            let line = lines.filter(is_theirs).max_by_key(|line| line.weight())?;
            Some(Memory { seed: notable.seed, want: notable.want, line })
        };
        let mut memories: Vec<_> = self.leavers().filter_map(|(_, notable)| memory(notable)).collect();
        memories.sort_by_key(|memory| std::cmp::Reverse(memory.line.weight()));
        memories
    }

    /// Only while nobody has stepped forward in their place.
    pub(in crate::village) fn recall_notable(&mut self, events: &mut Vec<Event>) {
        let has_place = self.notables.vacancies > 0 && self.population() < MOST_VILLAGERS;
        let Some(Leaver { villager, mut notable }) = self.notables.leavers.pop_if(|_| has_place) else {
            return;
        };
        let is_alone = |seed| self.notable(seed).is_some_and(|partner| partner.bond.is_none());
        let bond = notable.bond.take().filter(|&(_, partner)| is_alone(partner));
        notable.write(self.working_ticks, Line::CameBack);
        let returned = Villager { id: self.people.new_id(), ..villager.rested() };
        self.notables.all.push(Notable { id: returned.id, ..notable });
        self.notables.vacancies -= 1;
        bond.into_iter().for_each(|(bond, partner)| self.bind([returned.seed, partner], bond));
        self.people.roll.push(returned);
        events.push(Event::CameBack(returned.person()));
    }

    /// At a founding. Two who were nothing to each other have become friends on the road.
    pub(in crate::village) fn honour_emigrants(&mut self, emigrants: &[Leaver]) {
        for emigrant in emigrants {
            let lines = emigrant.notable.biography.iter().map(|entry| entry.1);
            let mut tales: Vec<_> = lines.filter(|line| matches!(line, Line::Told(_))).collect();
            keep_last(&mut tales, TALES_CARRIED);
            if let Some(notable) = self.notable_mut(emigrant.notable.seed) {
                notable.biography =
                    tales.into_iter().chain([Line::Emigrated]).map(|line| (0, line)).collect();
            }
        }
        let is_emigrant = |seed| emigrants.iter().any(|each| each.notable.seed == seed);
        let shared = |each: &Leaver| Some(each.notable.bond.filter(|bond| is_emigrant(bond.1))?.0);
        if let [one, other] = emigrants {
            let bond = emigrants.iter().find_map(shared).unwrap_or(Bond::Friends);
            self.notables.all.iter_mut().for_each(|notable| notable.bond = None);
            self.bind([one.notable.seed, other.notable.seed], bond);
            self.pair_off(&super::FIRST_BONDS);
            self.notables()
                .iter()
                .map(Notable::seed)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|seed| self.draw_want(seed));
        }
    }
}

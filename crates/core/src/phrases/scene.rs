//! The scene that opens the away report: one person, and something that really happened.

use super::{Named, Phrase, event, event_in, name_of, t};
use crate::game::Report;
use crate::village::content::NOTABLES;
use crate::village::random::Stream;
use crate::village::{Building, Event, Line, Notable, Post, Signal, Verdict, Village, Villager};

pub struct Scene {
    /// The seed of whoever it is about. They may have gone.
    pub who: u32,
    pub text: Phrase,
    /// What it tells of, if anything happened.
    pub event: Option<Event>,
}

pub fn scene(village: &Village, report: &Report) -> Option<Scene> {
    let witnesses =
        Witnesses { village, turn: Stream::new(village.seed(), village.working_ticks()).next() as usize };
    let told = report.entries().iter().filter_map(|&(_, each)| Some((witnesses.tell(each)?, each)));
    match told.max_by_key(|((weight, ..), _)| *weight) {
        Some(((_, who, text), event)) => Some(Scene { who, text, event: Some(event) }),
        None => witnesses.at_their_ease(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Routine,
    Welcome,
    Worrying,
    Personal,
    Dramatic,
    Leaving,
    Verdict,
    Parting,
}

struct Witnesses<'a> {
    village: &'a Village,
    /// So that it is not always the same one.
    turn: usize,
}

impl Witnesses<'_> {
    fn tell(&self, happened: Event) -> Option<(Weight, u32, Phrase)> {
        let seen_by =
            |weight, who: u32, text: &dyn Fn(Phrase) -> Phrase| Some((weight, who, text(name_of(who))));
        let told = |weight, who| Some((weight, who, event_in(self.village, happened)));
        match happened {
            Event::Parted(who, _) => told(Weight::Parting, who.0),
            Event::Left(who, _) => told(Weight::Leaving, who.0),
            Event::Judged(verdict) => seen_by(Weight::Verdict, self.witness_of(verdict)?, &|name| {
                Phrase::sentences([t!(trial.witness, of = verdict.trial, name), event(happened)])
            }),
            Event::WantMet(who, _) => told(Weight::Dramatic, who.0),
            Event::Told(telling) => told(Weight::Personal, telling.cast[0]?),
            Event::Mastered(who) | Event::SteppedForward(who) => told(Weight::Welcome, who.0),
            Event::Switched(signal, lit, _) => {
                // Any other switch is thrown most days.
                let weight = if signal == Signal::Omen { Weight::Dramatic } else { Weight::Routine };
                seen_by(weight, self.at(lit)?, &|name| self.switched(signal, lit, name))
            }
            Event::Damaged(building) => seen_by(Weight::Dramatic, self.at(building)?, &|name| {
                t!(scene.damaged, name, building = building.noun())
            }),
            Event::Spared(building) => seen_by(Weight::Dramatic, self.at(building)?, &|name| {
                t!(scene.spared, name, building = building.noun())
            }),
            Event::Struck(omen, _) => {
                seen_by(Weight::Worrying, self.anyone()?.seed(), &|name| t!(omen.scene, of = omen, name))
            }
            Event::RanOut(good) => seen_by(Weight::Worrying, self.anyone()?.seed(), &|name| {
                t!(scene.ran_out, name, good = good.noun())
            }),
            Event::Built(building, level) => {
                seen_by(Weight::Welcome, self.at(building)?, &|name| match level {
                    1 => t!(building.scene, of = building, name),
                    _ => grown(building, level, name),
                })
            }
            Event::Arrived(who) => {
                let host = name_of(self.anyone().filter(|host| host.seed() != who.0)?.seed());
                seen_by(Weight::Routine, who.0, &|name| self.arrived(name, host.clone()))
            }
            _ => None,
        }
    }

    fn switched(&self, signal: Signal, lit: Building, name: Phrase) -> Phrase {
        let (when, building) = (t!(signal.came, of = signal), lit.noun());
        match self.turn / NOTABLES % 4 {
            0 => t!(scene.switched, name, when, building),
            1 => t!(scene.switched_cough, name, when, building),
            2 => t!(scene.switched_biscuit, name, when, building),
            _ => t!(scene.switched_early, name, when, building),
        }
    }

    fn arrived(&self, name: Phrase, host: Phrase) -> Phrase {
        match self.turn / NOTABLES % 4 {
            0 => t!(scene.arrived, name, host),
            1 => t!(scene.arrived_hen, name, host),
            2 => t!(scene.arrived_rain, name, host),
            _ => t!(scene.arrived_way, name, host),
        }
    }

    fn at_their_ease(&self) -> Option<Scene> {
        let who = self.anyone()?;
        let habit = t!(nature.habit, of = who.traits().next()?, name = name_of(who.seed()));
        Some(Scene { who: who.seed(), text: habit, event: None })
    }

    fn notables(&self) -> impl Iterator<Item = &Villager> + Clone {
        self.village.notables().iter().filter_map(|each| self.village.villager_with_seed(each.seed()))
    }

    fn anyone(&self) -> Option<&Villager> {
        self.notables().nth(self.turn % self.notables().count().max(1))
    }

    /// The one whose biography tells of it.
    fn witness_of(&self, verdict: Verdict) -> Option<u32> {
        let told_at = |notable: &Notable| {
            let entry = notable.biography().iter().rfind(|entry| entry.1 == Line::Tried(verdict))?;
            Some((entry.0, notable.seed()))
        };
        let latest = self.village.notables().iter().filter_map(told_at).max();
        latest.map(|(_, seed)| seed).or_else(|| self.anyone().map(Villager::seed))
    }

    /// Someone who works there, and a notable if one does.
    fn at(&self, building: Building) -> Option<u32> {
        let mut everyone = self.notables().chain(self.village.villagers());
        everyone.find(|each| each.post() == Post::At(building)).or_else(|| self.anyone()).map(Villager::seed)
    }
}

/// Most buildings reach their second level within days of each other, so the level alone would tell one tale.
fn grown(building: Building, level: u8, name: Phrase) -> Phrase {
    // A step of 3 in 8 gives each level of one building another remark.
    let remark = match (building as usize + 3 * usize::from(level)) % 8 {
        0 => t!(scene.grown_used, name),
        1 => t!(scene.grown_ladder, name),
        2 => t!(scene.grown_grass, name),
        3 => t!(scene.grown_lost, name),
        4 => t!(scene.grown_nail, name),
        5 => t!(scene.grown_beam, name),
        6 => t!(scene.grown_cat, name),
        _ => t!(scene.grown_speech, name),
    };
    Phrase::sentences([t!(scene.grown, building = building.noun()), remark])
}

//! A villager, and the roll of them all.

use serde::{Deserialize, Serialize};

use super::content::*;
use super::random::Stream;
use super::{Conditions, Grievance, Survey, Village};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct VillagerId(pub(super) u32);

impl VillagerId {
    pub fn number(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Villager {
    pub(super) id: VillagerId,
    /// Name, face and rate of tiring all come from this.
    pub(super) seed: u32,
    pub(super) traits: (Trait, Option<Trait>),
    pub(super) post: Post,
    /// Overshoots both ends, so that a small change of rate is not rounded away.
    pub(super) fatigue: i32,
    pub(super) resting: bool,
    pub(super) hungry: bool,
    pub(super) profession: Option<Profession>,
    pub(super) skill: u32,
    /// Working ticks until the profession counts.
    pub(super) training: u32,
    /// Nobody has told them what to be, so while they are a novice they learn the trade of their post.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) follows_post: bool,
    /// They have what they wanted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_glad: bool,
}

/// Enough of a villager to speak of them after they have gone: seed, profession and percent skill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person(pub(crate) u32, pub(crate) Option<Profession>, pub(crate) u32);

/// One reason for a villager's mood.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Feeling {
    Nature(Trait),
    Hungry,
    Weary,
    OwnTrade,
    WrongTrade,
    Hardship(Grievance),
    Discontent,
    Fulfilled,
}

/// What keeps newcomers from walking in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deterrent {
    Anger,
    Hunger,
    NoBed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct People {
    pub roll: Vec<Villager>,
    pub next_id: u32,
    /// Hundredths of a calm tick since the last newcomer.
    pub arrival: u32,
    pub random: Stream,
}

/// The low bits of a seed choose among this many first names.
pub(crate) const FIRST_NAMES: u32 = 128;
pub(crate) const EVEN_MOOD: i32 = 65;

// The release is built for size, which inlines almost nothing: what a tick calls for each villager is marked.
impl Villager {
    pub fn id(&self) -> VillagerId {
        self.id
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn traits(&self) -> impl Iterator<Item = Trait> + use<> {
        [Some(self.traits.0), self.traits.1].into_iter().flatten()
    }

    pub fn post(&self) -> Post {
        self.post
    }

    pub fn fatigue_percent(&self) -> u32 {
        (self.fatigue.clamp(0, EXHAUSTED) * 100 / EXHAUSTED) as u32
    }

    pub fn is_resting(&self) -> bool {
        self.resting
    }

    pub fn is_hungry(&self) -> bool {
        self.hungry
    }

    pub fn profession(&self) -> Option<Profession> {
        self.profession
    }

    /// Whether they have a profession that their post has no use for.
    pub fn is_out_of_trade(&self) -> bool {
        self.profession.is_some() && self.profession != self.post.trade()
    }

    pub fn skill_percent(&self) -> u32 {
        self.skill * 100 / FULL_SKILL
    }

    pub fn training_ticks(&self) -> u32 {
        self.training
    }

    pub fn person(&self) -> Person {
        Person(self.seed, self.profession, self.skill_percent())
    }

    /// Percent of a plain villager's work that this one would give there.
    #[inline(always)]
    pub fn effort_at(&self, post: Post) -> u32 {
        let trade = post.trade();
        let mut effort = self.nature(|row| row.effort + i32::from(row.knack == trade) * KNACK_EFFORT as i32);
        if self.profession == trade && self.training == 0 {
            effort += TRAINED_EFFORT + self.skill * SKILL_EFFORT / FULL_SKILL;
        }
        effort += GLADNESS * u32::from(self.is_glad);
        if self.hungry { effort * HUNGRY_EFFORT / 100 } else { effort }
    }

    #[inline(always)]
    pub(super) fn trait_sum(&self, change: impl Fn(&TraitRow) -> i32) -> i32 {
        change(self.traits.0.row()) + self.traits.1.map_or(0, |second| change(second.row()))
    }

    /// 100, changed by the villager's traits.
    #[inline(always)]
    pub(super) fn nature(&self, change: impl Fn(&TraitRow) -> i32) -> u32 {
        (100 + self.trait_sum(change)).max(0) as u32
    }

    /// Fatigue gained in a tick of work.
    #[inline(always)]
    pub(super) fn tiring(&self) -> u32 {
        let own = TIRING.0 + (self.seed >> 8) % (TIRING.1 - TIRING.0 + 1);
        own * self.nature(|row| row.tiring) / 100
    }

    /// Foraging, building and digging are where people wait for a post, so they teach nobody unasked.
    #[inline(always)]
    pub(super) fn follow_post(&mut self) {
        let is_free = self.follows_post && self.skill < NOVICE * FULL_SKILL / 100;
        if is_free && matches!(self.post, Post::At(_)) && self.profession != self.post.trade() {
            (self.profession, self.skill, self.training) = (self.post.trade(), 0, TRAINING_TICKS);
        }
    }

    /// As they come in from the road.
    pub(super) fn rested(self) -> Self {
        let (fatigue, skill) = (self.rested_fatigue(), self.skill.min(FULL_SKILL));
        Self { post: Post::Forager, fatigue, skill, resting: false, hungry: false, training: 0, ..self }
    }

    /// Their fatigue when fresh. It differs, so that first breaks do not fall together.
    pub(super) fn rested_fatigue(&self) -> i32 {
        (self.seed >> 20) as i32 % EXHAUSTED - EXHAUSTED / 2
    }
}

impl People {
    pub fn new_id(&mut self) -> VillagerId {
        let id = VillagerId(self.next_id);
        self.next_id = self.next_id.saturating_add(1);
        id
    }

    /// Someone new, not yet on the roll, with a first name that nobody on it has.
    pub fn stranger(&mut self) -> Villager {
        let taken = self.roll.iter().fold(0u128, |taken, each| taken | 1 << (each.seed % FIRST_NAMES));
        let drawn = self.random.next();
        let free = (0..FIRST_NAMES)
            .map(|step| (drawn % FIRST_NAMES + step) % FIRST_NAMES)
            .find(|name| taken >> name & 1 == 0);
        let first = self.random.pick(Trait::all()).unwrap_or(Trait::Hardy);
        let second =
            self.random.pick(Trait::all()).filter(|&second| second != first && self.random.below(2) == 0);
        let id = self.new_id();
        let mut stranger = Villager {
            id,
            seed: free.map_or(drawn, |name| drawn - drawn % FIRST_NAMES + name),
            traits: (first, second),
            post: Post::Forager,
            fatigue: 0,
            resting: false,
            hungry: false,
            profession: None,
            skill: 0,
            training: 0,
            follows_post: true,
            is_glad: false,
        };
        stranger.fatigue = stranger.rested_fatigue();
        stranger
    }

    pub fn expert(&mut self, profession: Option<Profession>, skill_percent: u32) -> Villager {
        let profession = profession.or_else(|| self.random.pick(Profession::all()));
        Villager {
            profession,
            skill: skill_percent.min(100) * FULL_SKILL / 100,
            follows_post: false,
            ..self.stranger()
        }
    }
}

impl Village {
    pub fn villagers(&self) -> &[Villager] {
        &self.people.roll
    }

    pub fn villager(&self, id: VillagerId) -> Option<&Villager> {
        self.people.roll.iter().find(|each| each.id == id)
    }

    /// Stories know people by their seeds, which outlast them.
    pub fn villager_with_seed(&self, seed: u32) -> Option<&Villager> {
        self.people.roll.iter().find(|each| each.seed == seed)
    }

    pub(super) fn villager_mut(&mut self, seed: u32) -> Option<&mut Villager> {
        self.people.roll.iter_mut().find(|each| each.seed == seed)
    }

    pub fn population(&self) -> u32 {
        self.people.roll.len() as u32
    }

    /// From 0 to 100. The lowest is the first to leave.
    pub fn mood(&self, villager: &Villager) -> u32 {
        let mut mood = EVEN_MOOD;
        self.feelings(villager, &mut |_, points| mood += points);
        mood.clamp(0, 100) as u32
    }

    pub(crate) fn feelings(&self, villager: &Villager, felt: &mut dyn FnMut(Feeling, i32)) {
        let mut feel = |feeling, points| {
            if points != 0 {
                felt(feeling, points);
            }
        };
        for nature in villager.traits() {
            feel(Feeling::Nature(nature), nature.row().mood);
        }
        feel(Feeling::Fulfilled, GLADNESS as i32 * i32::from(villager.is_glad));
        feel(Feeling::Hungry, -25 * i32::from(villager.hungry));
        feel(Feeling::Weary, -(villager.fatigue_percent() as i32) / 10);
        match villager.profession {
            None => {}
            Some(_) if villager.is_out_of_trade() => feel(Feeling::WrongTrade, -10),
            Some(_) => feel(Feeling::OwnTrade, 12),
        }
        for &good in &self.temper.lacking {
            if let Some(need) = &good.row().need {
                feel(Feeling::Hardship(need.grievance), -6);
            }
        }
        feel(Feeling::Discontent, -(self.discontent() as i32) / 4);
    }

    pub(super) fn deterrent(&self, now: &Conditions) -> Option<Deterrent> {
        if self.is_angry() && !self.has_gift(Gift::Signal) {
            Some(Deterrent::Anger)
        } else if self.lacks(Good::Food) {
            Some(Deterrent::Hunger)
        } else {
            (self.population() >= now.beds() || now.rules[Rule::Lodgers]).then_some(Deterrent::NoBed)
        }
    }

    pub(super) fn welcome(&mut self, newcomer: Villager, events: &mut Vec<super::Event>) {
        if self.population() < super::MOST_VILLAGERS {
            events.push(super::Event::Arrived(newcomer.person()));
            self.people.roll.push(newcomer);
        }
    }

    /// Someone who was sent for goes to a workplace of their trade, if one has an open post.
    pub(super) fn welcome_to_trade(&mut self, newcomer: Villager, events: &mut Vec<super::Event>) {
        let survey = self.survey();
        let suits = |&post: &Post| {
            matches!(post, Post::At(_))
                && post.trade() == newcomer.profession
                && survey.crew(post) < survey.posts(post)
        };
        let post = Post::all().find(suits).unwrap_or(Post::Forager);
        self.welcome(Villager { post, ..newcomer }, events);
    }

    pub(crate) fn most_skilled(&self) -> Option<&Villager> {
        self.people.roll.iter().max_by_key(|each| each.skill)
    }
}

impl Survey<'_> {
    /// `None` while newcomers are on their way.
    pub fn deterrent(&self) -> Option<Deterrent> {
        self.village.deterrent(&self.now)
    }

    /// Strangers fill every spare bed, however many there are.
    pub fn has_lodgers(&self) -> bool {
        self.now.rules[Rule::Lodgers]
    }
}

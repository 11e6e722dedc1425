//! Which card comes next, and who is in it.

use super::Cast;
use crate::village::content::*;
use crate::village::fate::Question;
use crate::village::{Conditions, Event, Village, Villager};

/// How much likelier a card is for having a notable in it.
const NOTABLE_WEIGHT: u32 = 4;

impl Village {
    pub(in crate::village) fn turn_cards(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        match self.hand() {
            Some(hand) if hand.due.is_some_and(|due| due <= self.working_ticks) => {
                events.push(Event::Lapsed(hand.card.dilemma()));
                self.settle_hand(hand, 1, events);
            }
            None if self.working_ticks >= self.fate.next_dilemma => {
                let turn = self.fate.dilemma_random.next() as usize;
                if let Some((card, cast)) = self.take_up_thread(turn).or_else(|| self.draw_card(turn, now)) {
                    self.deal(card, cast, now, events);
                }
            }
            _ => {}
        }
    }

    pub(in crate::village) fn deal(
        &mut self,
        card: Card,
        cast: Cast,
        now: &Conditions,
        events: &mut Vec<Event>,
    ) {
        let due = if card.story().is_some() { u32::MAX } else { self.working_ticks + DILEMMA_TICKS };
        let dilemma = card.dilemma();
        self.fate.question =
            Some(Question { dilemma, due, stature: self.stature(now), card: Some(card), cast });
        self.tales.seen.retain(|&other| other != card);
        self.tales.seen.push(card);
        events.push(Event::Asked(dilemma));
        events.extend((dilemma == Dilemma::Story).then_some(Event::Dealt(card)));
    }

    fn take_up_thread(&mut self, turn: usize) -> Option<(Card, Cast)> {
        let place = self.tales.threads.iter().position(|thread| thread.due <= self.working_ticks)?;
        let [first, second] = self.tales.threads[place].cast;
        let mut notables = self.notables_from(turn).into_iter().map(Villager::seed);
        let first = first.or_else(|| notables.find(|&seed| !self.is_in_a_story(seed)))?;
        Some((self.tales.threads.remove(place).card, [Some(first), second]))
    }

    fn is_in_a_story(&self, seed: u32) -> bool {
        self.tales.threads.iter().any(|thread| thread.cast.contains(&Some(seed)))
    }

    /// One that the player has never seen, by weight. If none has fitted for long, the one seen longest ago.
    fn draw_card(&mut self, turn: usize, now: &Conditions) -> Option<(Card, Cast)> {
        let notables = self.notables_from(turn);
        let can_open_story = self.tales.threads.len() < STORIES_AT_ONCE;
        let fitting = |card: Card| {
            let row = card.row();
            let fits = row.weight > 0
                && (can_open_story || row.story.is_none())
                && row.when.iter().all(|&when| self.fits(when, now));
            Some((card, fits.then(|| self.cast_for(card, &notables))??))
        };
        let fresh: Vec<_> =
            Card::all().filter(|card| !self.tales.seen.contains(card)).filter_map(fitting).collect();
        if fresh.is_empty() {
            let has_waited = self.working_ticks - self.fate.next_dilemma >= PATIENCE || self.has_seen_most();
            let is_running =
                |card: &Card| self.tales.threads.iter().any(|each| each.card.story() == card.story());
            return self
                .tales
                .seen
                .iter()
                .copied()
                .filter(|card| has_waited && !is_running(card))
                .find_map(fitting);
        }
        let weight = |&(card, cast): &(Card, Cast)| {
            let has_notable = cast.into_iter().flatten().any(|seed| self.notable(seed).is_some());
            card.row().weight * if has_notable { NOTABLE_WEIGHT } else { 1 }
        };
        let lots: Vec<_> = fresh.iter().flat_map(|each| (0..weight(each)).map(move |_| *each)).collect();
        self.fate.dilemma_random.pick(lots.into_iter())
    }

    /// Then what is left is too particular to wait for.
    fn has_seen_most(&self) -> bool {
        self.tales.seen.len() * 4 >= Card::all().count() * 3
    }

    /// Each turn puts another first.
    fn notables_from(&self, turn: usize) -> Vec<&Villager> {
        let mut all: Vec<_> =
            self.notables().iter().filter_map(|each| self.villager_with_seed(each.seed())).collect();
        let first = turn % all.len().max(1);
        all.rotate_left(first);
        all
    }

    /// Notables, though a single card about a trade takes whoever has it. Nobody is in two stories at once,
    /// or has a bond changed in the middle of one.
    fn cast_for(&self, card: Card, notables: &[&Villager]) -> Option<Cast> {
        let row = card.row();
        let mut twists = row.answers.iter().flat_map(|answer| answer.twists);
        let is_exclusive = row.story.is_some() || twists.any(|twist| matches!(twist, Twist::Bond(_)));
        let is_free = |each: &&Villager| !is_exclusive || !self.is_in_a_story(each.seed);
        let plays = |part: Casting, each: &Villager, opposite: u32| match part {
            Casting::Anyone => true,
            Casting::At(post) => each.post == post,
            Casting::Bond(kinds) => self
                .notable(opposite)
                .and_then(|other| other.bond())
                .is_some_and(|(bond, seed)| seed == each.seed && (kinds.is_empty() || kinds.contains(&bond))),
            Casting::Gone => false,
        };
        let (&lead, support) = row.cast.split_first()?;
        let others = if row.story.is_none() && lead != Casting::Anyone { self.villagers() } else { &[] };
        let leads = notables.iter().copied().chain(others).filter(is_free);
        leads.filter(|each| plays(lead, each, each.seed)).find_map(|first| {
            let Some(&part) = support.first() else { return Some([Some(first.seed), None]) };
            let mut seconds = notables.iter().copied().filter(is_free).filter(|each| each.seed != first.seed);
            Some([Some(first.seed), Some(seconds.find(|each| plays(part, each, first.seed))?.seed)])
        })
    }

    /// For a village of the first release: what it was asked counts as seen, and what waits is cast if it can be.
    pub(in crate::village) fn take_up_old_questions(&mut self) {
        self.tales.seen.extend(self.fate.asked.iter().filter_map(|dilemma| dilemma.card()));
        let cast = self.hand().and_then(|hand| self.cast_for(hand.card, &self.notables_from(0)));
        self.fate.question.iter_mut().for_each(|question| question.cast = cast.unwrap_or_default());
    }

    pub(in crate::village) fn fits(&self, when: When, now: &Conditions) -> bool {
        let fill = |good| self.stores[good].share(100, now.room(good).0.max(1)).0;
        match when {
            When::Staffed(building) => now.crews[Post::At(building)].heads > 0,
            When::Has(building) => self.sites[building].is_open(),
            When::Rich(good) => fill(good) >= 67,
            When::Poor(good) => fill(good) < 25,
            When::Restless => self.discontent() >= 40,
            When::Welcoming => !self.is_angry(),
            When::Crowded => self.population() >= now.beds(),
            When::Constructing => !self.queue.is_empty(),
            When::Digging => now.crews[Post::Digger].heads > 0 && self.can_dig,
            When::Wired => self.draw() > 0,
            When::Foretold => {
                self.fate.omens.iter().any(|omen| omen.due > self.working_ticks + DILEMMA_TICKS)
            }
            When::Pleased(god) => self.is_pleased(god),
            When::Slighted(god) => self.favour(god) < -15,
            When::FromYear(year) => self.year() >= year,
            When::People(people) => self.population() >= people,
            When::Ground(ground) => !self.valley.plots_of(ground).is_empty(),
        }
    }
}

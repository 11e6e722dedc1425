//! Also phase 4: the year turns, omens come and strike, dilemmas arise and lapse, and newcomers arrive.

use crate::village::content::*;
use crate::village::fate::Question;
use crate::village::{Amount, Conditions, Deed, Event, Foretelling, Occasion, Village};

/// The first year's boon comes as the opening ends.
const FIRST_BOON: u32 = 12;
/// Percent turned aside that counts as being ready.
const WELL_WARDED: u32 = 60;

impl Village {
    /// Says whether any ended, since stores and posts can shrink when one does.
    pub(super) fn end_passing_effects(&mut self) -> bool {
        let before = self.fate.passing.len();
        self.fate.passing.retain(|passing| passing.until > self.working_ticks);
        self.fate.passing.len() < before
    }

    pub(super) fn turn_fate(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        let tick = self.working_ticks;
        let is_new_year = tick.is_multiple_of(TICKS_A_YEAR);
        if is_new_year {
            self.temple.cast_this_year.clear();
            events.push(Event::NewYear(self.year()));
            events.extend(
                Good::all().filter(|good| good.needed_from_year() == Some(self.year())).map(Event::NeedBegan),
            );
        }
        if is_new_year || tick == FIRST_BOON {
            self.fate.boons_owed = self.fate.boons_owed.saturating_add(1);
            if self.fate.offer.is_empty() {
                self.draw_boons();
            }
        }
        self.turn_omens(now, events);
        self.turn_dilemmas(now, events);
        self.admit_newcomer(now, events);
    }

    fn turn_omens(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        if let Some(&coming) = self.fate.omens.first().filter(|coming| coming.due <= self.working_ticks) {
            self.fate.omens.remove(0);
            let ward = self.ward(coming, now);
            self.record(Deed::OmensWarded, (ward >= WELL_WARDED).into());
            events.push(Event::Struck(coming.omen, ward));
            for outcome in coming.omen.row().outcomes {
                let outcome = outcome.at_force(coming.force() * (100 - ward) / 100);
                self.bring_about(outcome, Occasion::Omen(coming.omen), 100, events);
            }
            self.receive(Good::Blessings, Amount::whole(now.sum(Stat::OmenBounty)));
        }
        let fate = &mut self.fate;
        if self.working_ticks >= fate.next_omen {
            fate.next_omen = self.working_ticks + fate.omen_random.between(OMEN_GAP.0, OMEN_GAP.1);
            fate.last_omen = fate.omen_random.pick(Omen::all().filter(|&omen| Some(omen) != fate.last_omen));
            if let Some(omen) = fate.last_omen {
                let due = self.working_ticks + TICKS_A_YEAR;
                fate.omens.push(Foretelling { omen, due, prepared: 0, precautions_taken: false });
                events.push(Event::Foretold(omen));
            }
        }
    }

    pub(in crate::village) fn turn_dilemmas(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        match self.fate.question {
            Some(question) if question.due <= self.working_ticks => {
                events.push(Event::Lapsed(question.dilemma));
                self.settle_question(question, 1, events);
            }
            None if self.working_ticks >= self.fate.next_dilemma => {
                let mut random = self.fate.dilemma_random;
                let fitting = Dilemma::all()
                    .filter(|each| !self.fate.asked.contains(each) && self.fits(each.row().when, now));
                let drawn = random.pick(fitting);
                self.fate.dilemma_random = random;
                let Some(dilemma) = drawn else { return self.fate.asked.clear() };
                let due = self.working_ticks + DILEMMA_TICKS;
                self.fate.question = Some(Question { dilemma, due, stature: self.stature(now) });
                self.fate.asked.push(dilemma);
                events.push(Event::Asked(dilemma));
            }
            _ => {}
        }
    }

    pub(in crate::village) fn settle_question(
        &mut self,
        question: Question,
        answer: usize,
        events: &mut Vec<Event>,
    ) {
        self.fate.question = None;
        self.fate.next_dilemma =
            self.working_ticks + self.fate.dilemma_random.between(DILEMMA_GAP.0, DILEMMA_GAP.1);
        for &outcome in question.dilemma.row().answers[answer] {
            self.bring_about(outcome, Occasion::Dilemma(question.dilemma), question.stature, events);
        }
    }
}

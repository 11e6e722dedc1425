//! Answering dilemmas, choosing boons and preparing for omens.

use super::{Refusal, require};
use crate::village::content::*;
use crate::village::{Deed, Event, Survey, Village};

impl Survey<'_> {
    /// The answer's outcomes, and the stature that they are scaled by.
    pub(super) fn answer(&self, answer: usize) -> Result<(&'static [Outcome], u32), Refusal> {
        let question = self.village.fate.question.ok_or(Refusal::Gone)?;
        Ok((question.dilemma.row().answers.get(answer).ok_or(Refusal::Gone)?, question.stature))
    }

    pub(super) fn check_redraw(&self) -> Result<(), Refusal> {
        self.check_perk(Perk::SecondThoughts)?;
        require(!self.village.fate.offer.is_empty(), Refusal::Gone)?;
        require(!self.village.fate.redrawn, Refusal::Already)
    }

    pub(super) fn check_prepare(&self, omen: Omen) -> Result<(), Refusal> {
        let coming = self.village.omens().iter().find(|coming| coming.omen == omen).ok_or(Refusal::NoOmen)?;
        require(!coming.precautions_taken && self.ward(*coming) < MOST_WARD, Refusal::Already)
    }
}

impl Village {
    pub(super) fn execute_answer(&mut self, answer: usize, events: &mut Vec<Event>) {
        if let Some(question) = self.fate.question {
            self.record(Deed::Answers, 1);
            self.settle_question(question, answer, events);
        }
    }

    pub(super) fn execute_choose(&mut self, boon: Boon) {
        self.fate.boons.push(boon);
        self.fate.offer.clear();
        self.fate.boons_owed -= 1;
        self.fate.redrawn = false;
        self.draw_boons();
    }

    pub(super) fn execute_redraw(&mut self) {
        self.fate.redrawn = true;
        self.draw_boons();
    }

    pub(super) fn execute_prepare(&mut self, omen: Omen) {
        if let Some(coming) = self.fate.omens.iter_mut().find(|coming| coming.omen == omen) {
            coming.precautions_taken = true;
            coming.prepared = (coming.prepared + PRECAUTIONS_WARD).min(100);
        }
    }
}

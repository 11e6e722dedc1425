//! Answering cards, choosing boons and preparing for omens.

use super::{Refusal, require};
use crate::village::content::*;
use crate::village::outcomes::price;
use crate::village::{Deed, Event, Hand, Price, Survey, Village};

impl Survey<'_> {
    pub(super) fn answer_price(&self, answer: usize) -> Price {
        let priced = |hand: Hand| Some(price(self.village.open_answer(hand, answer)?.outcomes, hand.stature));
        self.village.hand().and_then(priced).unwrap_or_default()
    }

    pub(super) fn check_answer(&self, answer: usize) -> Result<(), Refusal> {
        let village = self.village;
        let row = village.hand().and_then(|hand| village.open_answer(hand, answer)).ok_or(Refusal::Gone)?;
        let leavers = row.twists.iter().filter(|twist| matches!(twist, Twist::Leaves(_))).count();
        require(village.population() > leavers as u32, Refusal::LastVillager)?;
        village.check_outcomes(row.outcomes)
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
        if let Some(hand) = self.hand() {
            self.record(Deed::Answers, 1);
            self.settle_hand(hand, answer, events);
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

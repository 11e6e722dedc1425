//! Boons and dilemmas.

use emberwire_core::village::Boon;
use emberwire_core::village::Command::{Answer, Choose, Redraw};

use super::Player;
use super::appraisal::Books;
use super::worship::YEARS_AHEAD;

/// Ticks of upkeep below which an offer of boons is worth drawing again.
const POOR_OFFER: f64 = 16.0;

impl Player {
    pub(super) fn choose_boons(&mut self) {
        while let Some((boon, worth)) = self.best_boon() {
            let is_redrawn = worth < POOR_OFFER && self.act(Redraw);
            if !is_redrawn && !self.act(Choose(boon)) {
                return;
            }
        }
    }

    fn best_boon(&self) -> Option<(Boon, f64)> {
        let offer = Some(self.village().boon_offer()).filter(|offer| !offer.is_empty())?;
        let books = Books::of(self.village());
        let worth = |boon: Boon| {
            let taste = if self.style.boons.contains(&boon) { 20.0 } else { 0.0 };
            self.gain(&Choose(boon), YEARS_AHEAD, &books).unwrap_or(0.0) + self.hidden_worth(boon) + taste
        };
        offer.iter().map(|&boon| (boon, worth(boon))).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Ticks of upkeep that a boon is worth for what today's accounts do not show.
    fn hidden_worth(&self, boon: Boon) -> f64 {
        let is_young = self.village().year() <= 4;
        match boon {
            Boon::LiveWires if self.village().amperage() == 0 => 0.0,
            Boon::Watchful | Boon::Oath | Boon::FreePort | Boon::Truce | Boon::HardLessons => 14.0,
            Boon::Menders | Boon::DryStone | Boon::Furs if is_young => 14.0,
            Boon::OpenGates | Boon::Apprentices | Boon::BarnRaising if is_young => 14.0,
            Boon::Caretakers | Boon::Journeymen | Boon::Strongbox => 8.0,
            Boon::Fasting => -8.0,
            _ => 3.0,
        }
    }

    /// A price that cannot be met yet may be met by the next visit, so that dilemma waits.
    pub(super) fn answer_dilemma(&mut self) {
        if self.village().dilemma().is_none() {
            return;
        }
        let books = Books::of(self.village());
        let [first, default] = [0, 1].map(|answer| self.gain(&Answer(answer), 32.0, &books));
        if first.is_some() && self.can_spare(&Answer(0), self.gap) {
            self.act(Answer(usize::from(first <= default)));
        }
    }
}

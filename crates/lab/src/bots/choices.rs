//! Boons and cards.

use emberwire_core::village::Command::{Answer, Choose, Redraw};
use emberwire_core::village::{Boon, Change};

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
            Boon::Godparents | Boon::Stilts => 14.0,
            Boon::Menders | Boon::DryStone | Boon::Furs if is_young => 14.0,
            Boon::OpenGates | Boon::Apprentices | Boon::BarnRaising if is_young => 14.0,
            Boon::Caretakers | Boon::Journeymen | Boon::Strongbox => 8.0,
            Boon::Fasting => -8.0,
            _ => 3.0,
        }
    }

    /// The best of the answers that it can afford.
    pub(super) fn answer_card(&mut self) {
        let Some(hand) = self.village().hand() else { return };
        self.hands.push(hand);
        let books = Books::of(self.village());
        let worth = |answer| {
            let changes = self.village().survey().preview(&Answer(answer)).changes;
            let lasts = changes.iter().any(|change| matches!(change, Change::Effect(..)));
            let gain = self.gain(&Answer(answer), if lasts { YEARS_AHEAD / 2.0 } else { 32.0 }, &books)?;
            self.can_spare(&Answer(answer), self.gap).then_some((answer, gain))
        };
        if let Some((best, _)) = (0..3).filter_map(worth).max_by(|a, b| a.1.total_cmp(&b.1)) {
            self.act(Answer(best));
        }
    }
}

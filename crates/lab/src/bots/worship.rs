//! The temple: demands, omens, spells and city upgrades.

use emberwire_core::village::Command::{Cast, Dedicate, Enact, Offer, Plead, Prepare};
use emberwire_core::village::{Change, Command, Good, Occasion, Spell, Upgrade};

use super::Player;
use super::appraisal::Books;

/// Working ticks for which a lasting gain is counted.
pub(super) const YEARS_AHEAD: f64 = 256.0;

/// Ticks of upkeep that a rank is worth for what the accounts do not show.
fn hidden_worth(upgrade: Upgrade) -> f64 {
    match upgrade {
        Upgrade::Festivals | Upgrade::Terraces | Upgrade::Bells => 8.0,
        Upgrade::Cellars | Upgrade::Walls | Upgrade::Library | Upgrade::Council => 6.0,
        _ => 4.0,
    }
}

impl Player {
    pub(super) fn meet_demands(&mut self) {
        self.act(Dedicate(self.style.patron));
        for demand in self.village().demands().to_vec() {
            let offer = Offer(demand.god());
            if self.would_offend(&offer) {
                continue;
            }
            let is_last_chance = self.is_last_chance(demand.due());
            if is_last_chance {
                self.buy_what_is_missing(self.village().survey().price(&offer));
            }
            let is_met = self.can_spare(&offer, self.gap) && self.act(offer);
            if !is_met && is_last_chance {
                self.act(Plead(demand.god()));
            }
        }
    }

    /// Whether it would bring another god's wrath, or lose one god's gift without winning another's.
    fn would_offend(&self, offer: &Command) -> bool {
        let changes = self.village().survey().preview(offer).changes;
        let has = |is: fn(&Change) -> bool| changes.iter().any(is);
        has(|change| matches!(change, Change::Wrath(_)))
            || has(|change| matches!(change, Change::Displeased(_)))
                && !has(|change| matches!(change, Change::Pleased(_)))
    }

    pub(super) fn prepare_for_omens(&mut self) {
        let Some(&coming) = self.village().omens().first() else { return };
        let is_near = coming.due() <= self.village().working_ticks() + 32;
        if self.is_last_chance(coming.due()) {
            self.wall(self.village().plan().footprint(coming) - self.village().guarded_from(coming.omen()));
        }
        let prepare = Prepare(coming.omen());
        if is_near && self.village().survey().ward(coming) < 75 {
            if self.is_last_chance(coming.due()) {
                self.buy_what_is_missing(self.village().survey().price(&prepare));
            }
            _ = self.can_spare(&prepare, self.gap) && self.act(prepare);
        }
    }

    pub(super) fn is_last_chance(&self, due: u32) -> bool {
        f64::from(due) <= f64::from(self.village().working_ticks()) + self.gap + 2.0
    }

    /// Spells when there is trouble to meet, and otherwise upgrades, keeping a spell's worth in hand.
    pub(super) fn spend_blessings(&mut self) {
        while let Some(spell) = self.best_spell()
            && self.act(Cast(spell))
        {
            self.trade();
        }
        let (books, survey) = (Books::of(self.village()), self.village().survey());
        let reserve = f64::from(self.village().year() * 2);
        let merit = |upgrade| {
            let price = f64::from(survey.price(&Enact(upgrade)).units(Good::Blessings));
            let gain = (price + reserve <= books[Good::Blessings].stock)
                .then(|| self.gain(&Enact(upgrade), YEARS_AHEAD, &books))??;
            let gain = gain + hidden_worth(upgrade);
            (gain > 0.0).then_some((upgrade, gain / price))
        };
        // With few blessings only the cheapest would be in reach, so it saves until there is a choice.
        if books[Good::Blessings].stock >= reserve + 16.0
            && let Some((best, _)) = Upgrade::all().filter_map(merit).max_by(|a, b| a.1.total_cmp(&b.1))
        {
            self.act(Enact(best));
        }
    }

    fn best_spell(&self) -> Option<Spell> {
        let (village, books) = (self.village(), Books::of(self.village()));
        let is_pressed = Good::wares().any(|good| village.needs(good) && books[good].after(24.0) < 0.0);
        let is_rich = books[Good::Blessings].stock > 70.0;
        let gain = |spell: Spell| {
            let (is_called_for, ticks, hidden) = match spell {
                Spell::Hasten => (false, 0.0, 0.0),
                Spell::Solace => (village.discontent() >= 60, 0.0, 0.0),
                Spell::Aegis => {
                    (village.omens().first().is_some_and(|next| self.is_last_chance(next.due())), 0.0, 0.0)
                }
                Spell::Raise => {
                    let next = village.queue().first().map_or(0, |&next| {
                        village.labour(next.building()) * (100 - village.progress_percent(next)) / 100
                    });
                    (
                        next >= 2000 || is_pressed,
                        24.0,
                        f64::from(next) / 60.0 / f64::from(village.population()),
                    )
                }
                Spell::Plenty => {
                    let is_glutted = Good::wares().any(|good| books[good].after(self.gap) > books[good].room);
                    (
                        is_pressed || is_glutted,
                        24.0,
                        if is_glutted { f64::from(village.discontent()) / 10.0 } else { 0.0 },
                    )
                }
                // Later on, one more mouth costs more than one more pair of hands brings.
                Spell::Beckon => (village.year() <= 5 && village.population() < 30, 64.0, 0.0),
                Spell::Ember => (is_pressed || is_rich, 8.0, 0.0),
                Spell::OpenRoad => (is_pressed, 0.0, books[Good::Gold].stock * 0.15 / books.upkeep),
                Spell::Insight => (is_pressed || is_rich, 40.0, 0.0),
                Spell::SecondWind => (is_pressed || is_rich, 24.0, 0.0),
                _ => (is_pressed || is_rich, 32.0, 0.0),
            };
            let is_in_force = village.occasions().iter().any(|&(occasion, until)| {
                occasion == Occasion::Spell(spell) && until > village.working_ticks() + 4
            });
            let gain =
                (is_called_for && !is_in_force).then(|| self.gain(&Cast(spell), ticks, &books))?? + hidden;
            (gain > 0.0).then_some((spell, gain))
        };
        Spell::all().filter_map(gain).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }
}

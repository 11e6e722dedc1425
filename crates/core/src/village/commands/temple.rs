//! Spells, city upgrades and offerings.

use super::{Refusal, require};
use crate::village::content::*;
use crate::village::{Amount, Deed, Demand, Event, Occasion, Price, Survey, Village};

const MOST_DOUBLINGS: u32 = 16;
pub(super) const PLEA_BLESSINGS: u32 = 1;

impl Survey<'_> {
    pub(super) fn spell_price(&self, spell: Spell) -> Price {
        if self.now.rules[Rule::FreeSpell] && self.village.temple.cast_this_year.is_empty() {
            return Price::default();
        }
        let casts = self.village.temple.cast_this_year.iter().filter(|&&cast| cast == spell).count() as u32;
        // It doubles, or a rich shrine could cast Second wind so often that nobody ever stopped to eat.
        let hundredths =
            self.now.scale(Stat::SpellCost, (spell.row().cost * 100) << casts.min(MOST_DOUBLINGS));
        // To the nearest, since rounding up would swallow a small discount whole.
        Price::of(Good::Blessings, (hundredths.saturating_add(50) / 100).max(hundredths.min(1)))
    }

    pub(super) fn demand(&self, god: God) -> Result<Demand, Refusal> {
        self.village.demands().iter().copied().find(|demand| demand.god == god).ok_or(Refusal::Gone)
    }

    pub(super) fn check_cast(&self, spell: Spell) -> Result<(), Refusal> {
        self.check_unlocked(spell.row().unlock)?;
        self.village.check_outcomes(spell.row().outcomes)
    }

    pub(super) fn check_enact(&self, upgrade: Upgrade) -> Result<(), Refusal> {
        self.check_unlocked(Unlock::Year(upgrade.row().from_year))?;
        require(self.village.rank(upgrade) < UPGRADE_RANKS, Refusal::TopLevel)
    }
}

impl Village {
    pub(super) fn execute_cast(&mut self, spell: Spell, events: &mut Vec<Event>) {
        self.temple.cast_this_year.push(spell);
        self.record(Deed::Spells, 1);
        events.push(Event::Cast(spell));
        let stature = self.survey().stature();
        for &outcome in spell.row().outcomes {
            self.bring_about(outcome, Occasion::Spell(spell), stature, events);
        }
    }

    pub(super) fn execute_enact(&mut self, upgrade: Upgrade, events: &mut Vec<Event>) {
        self.temple.ranks[upgrade] += 1;
        upgrade.row().outcomes.iter().for_each(|&outcome| self.work_miracle(outcome, events));
    }

    pub(super) fn execute_offer(&mut self, god: God) {
        let survey = self.survey();
        let (reward, jealousy) = (survey.offering_reward(), survey.offering_jealousy(god));
        self.temple.demands.retain(|demand| demand.god != god);
        self.receive(Good::Blessings, Amount::whole(reward));
        self.record(Deed::Offerings, 1);
        self.shift_favour(god, DEMAND_MET_FAVOUR);
        for (jealous, loss) in jealousy {
            self.shift_favour(jealous, -(loss as i32));
        }
    }
}

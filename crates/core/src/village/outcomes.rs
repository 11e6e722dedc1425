//! Carries out what spells, answers, wrath and omens do.

use super::content::*;
use super::fate::Passing;
use super::{Amount, Conditions, Event, Occasion, Price, Refusal, Village};

/// Percent skill of a stranger who comes as an expert.
pub(crate) const EXPERT_SKILL: u32 = 80;
/// No omen stops a kind of work altogether.
const HARSHEST_OMEN: i32 = -85;

/// Units that a `Gain` gives a village of this stature. Blessings are the same for all.
pub(crate) fn gain(good: Good, units: u32, stature: u32) -> u32 {
    Price::scaled(&[(good, units)], if good == Good::Blessings { 100 } else { stature }).units(good)
}

pub(super) fn price(outcomes: &[Outcome], stature: u32) -> Price {
    let mut price = Price::default();
    for outcome in outcomes {
        if let &Outcome::Pay(good, units) = outcome {
            price.0[good] = gain(good, units, stature);
        }
    }
    price
}

impl Outcome {
    /// This part of an omen, at so many percent of its force.
    pub(crate) fn at_force(self, force: u32) -> Self {
        match self {
            Self::Lose(good, percent) => Self::Lose(good, (percent * force / 100).min(95)),
            Self::For(ticks, stat, change) => {
                Self::For(ticks, stat, (change * force as i32 / 100).max(HARSHEST_OMEN))
            }
            other => other,
        }
    }
}

impl Village {
    /// Refuses what would be paid for and do nothing.
    pub(super) fn check_outcomes(&self, outcomes: &[Outcome]) -> Result<(), Refusal> {
        outcomes.iter().try_for_each(|outcome| match outcome {
            Outcome::Join(_) | Outcome::Expert(_) | Outcome::Helper if self.is_angry() => Err(Refusal::Angry),
            Outcome::FinishBuilding if self.queue.is_empty() => Err(Refusal::NothingQueued),
            Outcome::Prepare(_) if self.fate.omens.is_empty() => Err(Refusal::NoOmen),
            &Outcome::Reap(building, _) => {
                let now = Conditions::of(self);
                let full = Good::all().find(|&good| building.makes(good) && self.space(good, &now) == 0);
                full.map_or(Ok(()), |good| Err(Refusal::NoRoom(good)))
            }
            _ => Ok(()),
        })
    }

    pub(super) fn bring_about(
        &mut self,
        outcome: Outcome,
        occasion: Occasion,
        stature: u32,
        events: &mut Vec<Event>,
    ) {
        let now = Conditions::of(self);
        match outcome {
            // The first is part of the command's price, and the calendar runs the second.
            Outcome::Pay(..) | Outcome::NextTick => {}
            Outcome::Gain(good, units) => self.receive(good, Amount::whole(gain(good, units, stature))),
            Outcome::Lose(good, _) if self.is_kept_safe(good) => {}
            Outcome::Lose(good, percent) => self.stores[good] = self.stores[good].percent(100 - percent),
            Outcome::Discontent(points) => self.stir(points),
            Outcome::Favour(god, points) => self.shift_favour(god, points),
            Outcome::For(ticks, stat, change) => {
                // Casting again renews a spell; it does not stack.
                self.fate.passing.retain(|old| (old.occasion, old.stat) != (occasion, stat));
                self.fate.passing.push(Passing { occasion, stat, change, until: self.working_ticks + ticks });
            }
            Outcome::Join(count) => {
                for _ in 0..count {
                    let stranger = self.people.stranger();
                    self.welcome(stranger, events);
                }
            }
            Outcome::Expert(profession) => {
                let expert = self.people.expert(Some(profession), EXPERT_SKILL);
                self.welcome_to_trade(expert, events);
            }
            Outcome::Teach(percent) => {
                for pupil in self.people.roll.iter_mut().filter(|each| each.profession.is_some()) {
                    pupil.skill = (pupil.skill + percent * FULL_SKILL / 100).min(FULL_SKILL);
                }
            }
            Outcome::Refresh => self.people.roll.iter_mut().for_each(super::Villager::refresh),
            Outcome::Exhaust => {
                self.people
                    .roll
                    .iter_mut()
                    .for_each(|each| each.fatigue = each.fatigue.clamp(0, EXHAUSTED) + EXHAUSTED);
            }
            Outcome::Dig(metres) => self.dig(metres * 100, events),
            Outcome::Prepare(percent) => {
                if let Some(next) = self.fate.omens.first_mut() {
                    next.prepared = (next.prepared + percent).min(100);
                }
            }
            Outcome::FinishBuilding => self.finish_project(&now, events),
            Outcome::CallCaravan => self.bring_caravan(&now, events),
            Outcome::GainEach(tally, good, units) => {
                self.receive(good, Amount::whole(gain(good, units * self.count(tally), stature)));
            }
            Outcome::Land(upheaval) => self.upheave(upheaval),
            _ => self.work_miracle(outcome, events),
        }
    }

    pub(crate) fn is_kept_safe(&self, good: Good) -> bool {
        self.has_gift(if good == Good::Food { Gift::Driers } else { Gift::Seal })
    }

    /// Whether a gift cancels this passing effect.
    pub(crate) fn is_proof_against(&self, occasion: Occasion, (stat, change): Effect) -> bool {
        match stat {
            Stat::FoodMade => change < 0 && self.has_gift(Gift::Mist),
            Stat::Spoilage => occasion == Occasion::Omen(Omen::Blight) && self.has_gift(Gift::Driers),
            _ => false,
        }
    }

    pub(super) fn dig(&mut self, centimetres: u32, events: &mut Vec<Event>) {
        if !self.can_dig {
            return;
        }
        let before = self.depth_metres();
        self.depth_centimetres = self.depth_centimetres.saturating_add(centimetres);
        let passed = before + 1..=self.depth_metres();
        for stratum in Stratum::all().filter(|stratum| passed.contains(&stratum.metres())) {
            events.push(match stratum.treasure() {
                Treasure::Area => Event::BrokeThrough(stratum.metres()),
                Treasure::Relic(_) | Treasure::Memory => Event::Unearthed(stratum),
            });
            if let Treasure::Relic(relic) = stratum.treasure()
                && !self.relics.contains(&relic)
            {
                self.relics.push(relic);
            }
        }
    }
}

impl super::Villager {
    /// To nothing or below, by a measure of their own, so that the next breaks do not fall together.
    pub(super) fn refresh(&mut self) {
        self.fatigue = self.fatigue.min((self.rested_fatigue() - EXHAUSTED / 2) / 2);
        self.resting = false;
    }
}

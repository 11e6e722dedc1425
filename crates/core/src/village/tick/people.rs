//! Phase 1: every villager rests and eats, or works and tires.

use super::Ledger;
use crate::village::content::*;
use crate::village::{Amount, Conditions, Event, Flow, Village};

pub(in crate::village) fn rest_rate(now: &Conditions) -> u32 {
    now.scale(Stat::Rest, RESTING).max(1)
}

impl Village {
    pub(in crate::village) fn meal(&self, now: &Conditions) -> Amount {
        now.scaled(Stat::FoodUsed, MEAL.percent(now.hardship))
    }

    pub(super) fn live_villagers(&mut self, now: &Conditions, ledger: &mut Ledger, events: &mut Vec<Event>) {
        let (meal, rest, learning) =
            (self.meal(now), rest_rate(now) as i32, now.scale(Stat::Learning, LEARNING));
        let pantry = &mut self.stores[Good::Food];
        let mut hungry = 0;
        for villager in &mut self.people.roll {
            villager.follow_post();
            // Someone who missed a meal asks again each tick, so hunger lasts until there is food.
            if villager.resting || villager.hungry {
                let wanted = meal.percent(villager.nature(|row| row.appetite));
                villager.hungry = pantry.take(wanted) < wanted;
                hungry += u32::from(villager.hungry);
            }
            if villager.resting {
                villager.fatigue -= rest;
                villager.resting = villager.fatigue > 0;
            } else {
                villager.fatigue += now.scale(Stat::Fatigue, villager.tiring()) as i32;
                villager.resting = villager.fatigue >= EXHAUSTED;
                if villager.training == 0
                    && villager.skill < FULL_SKILL
                    && villager.profession == villager.post.trade()
                {
                    let learned = learning * villager.nature(|row| row.learning) / 100;
                    villager.skill = (villager.skill + learned).min(FULL_SKILL);
                    if villager.skill == FULL_SKILL {
                        events.push(Event::Mastered(villager.person()));
                    }
                }
            }
            villager.training = villager.training.saturating_sub(1);
        }
        ledger.unmet[Good::Food] = (hungry * 100).div_ceil(self.population());
        ledger.enter_as(&self.stores, Flow::ToVillage);
    }

    /// A newcomer walks in from time to time, while there is a bed and the village is fed and calm.
    pub(super) fn admit_newcomer(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        if self.deterrent(now).is_some() {
            return;
        }
        self.people.arrival += now.percent(Stat::Arrivals);
        if self.people.arrival >= 100 * ARRIVAL_TICKS {
            self.people.arrival = 0;
            let newcomer = match now.sum(Stat::NewcomerSkill) {
                0 => self.people.stranger(),
                skill => {
                    // They come trained for the kind of work that the village does.
                    let trade =
                        self.people.random.pick(self.people.roll.iter().filter_map(|each| each.profession));
                    self.people.expert(trade, skill)
                }
            };
            self.welcome(newcomer, events);
        }
    }
}

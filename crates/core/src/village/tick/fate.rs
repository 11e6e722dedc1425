//! Also phase 4: the year turns, omens come and strike, cards are dealt and lapse, and newcomers arrive.

use crate::village::content::*;
use crate::village::{Amount, Conditions, Deed, Event, Foretelling, Occasion, Plots, Village};

/// The first year's boon comes as the opening ends.
const FIRST_BOON: u32 = 12;
/// Percent turned aside that counts as being ready.
const WELL_WARDED: u32 = 60;

impl Village {
    /// Says whether any ended, since stores and posts can shrink when one does.
    pub(super) fn end_passing_effects(&mut self) -> bool {
        let before = self.fate.passing.len();
        self.fate.passing.retain(|passing| passing.until > self.working_ticks);
        if self.weather().is_none() {
            self.valley.struck = Plots::NONE;
        }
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
        if is_new_year && now.rules[Rule::Regrowth] {
            self.regrow();
        }
        let brings_boon = self.year() <= YEARS_OF_BOONS || self.is_resettled();
        if (is_new_year && brings_boon) || tick == FIRST_BOON {
            self.owe_boon();
        }
        self.turn_omens(now, events);
        self.turn_notables(events);
        self.turn_cards(now, events);
        self.admit_newcomer(now, events);
    }

    fn turn_omens(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        if let Some(&coming) = self.fate.omens.first().filter(|coming| coming.due <= self.working_ticks) {
            self.fate.omens.remove(0);
            let ward = self.ward(coming, now);
            self.record(Deed::OmensWarded, (ward >= WELL_WARDED).into());
            events.push(Event::Struck(coming.omen, ward));
            let force = coming.force() * (100 - ward) / 100;
            self.strike_plots(coming, force, events);
            for outcome in coming.omen.row().outcomes {
                let outcome = outcome.at_force(force);
                self.bring_about(outcome, Occasion::Omen(coming.omen), 100, events);
            }
            self.receive(Good::Blessings, Amount::whole(now.sum(Stat::OmenBounty)));
        }
        let fate = &mut self.fate;
        if self.working_ticks >= fate.next_omen {
            fate.next_omen = self.working_ticks + fate.omen_random.between(OMEN_GAP.0, OMEN_GAP.1);
            // The land's own is as likely as all the rest, though none comes twice running.
            let (last, own) = (fate.last_omen, self.land.terrain().omen);
            let is_own = last != Some(own) && fate.omen_random.below(2) == 0;
            fate.last_omen = fate
                .omen_random
                .pick(Omen::all().filter(|&omen| Some(omen) != last && (omen == own) == is_own));
            if let Some(omen) = fate.last_omen {
                let due = self.working_ticks + TICKS_A_YEAR;
                let plots = self.valley.draw_footprint(omen, &mut fate.omen_random);
                fate.omens.push(Foretelling { omen, due, prepared: 0, precautions_taken: false, plots });
                events.push(Event::Foretold(omen));
            }
        }
    }
}

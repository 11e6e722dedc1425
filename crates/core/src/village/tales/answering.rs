//! Which answers are open, and what comes of one.

use super::{Hand, Mark, Origin, Telling, Thread};
use crate::village::content::*;
use crate::village::{Event, Line, Occasion, Plots, Village};

/// Why a third answer is open.
#[derive(Clone, Copy)]
pub(crate) enum Qualification {
    /// With the seed of whoever has the trait.
    Nature(u32, Trait),
    Bond(Bond),
}

impl Village {
    pub(crate) fn open_answer(&self, hand: Hand, answer: usize) -> Option<&'static AnswerRow> {
        let row = hand.card.row().answers.get(answer)?;
        row.needs.is_none_or(|needs| self.qualification_of(hand, needs).is_some()).then_some(row)
    }

    pub(crate) fn qualification_of(&self, hand: Hand, needs: Needs) -> Option<Qualification> {
        match needs {
            Needs::Is(role, natures) => {
                let who = self.villager_with_seed(hand.cast[role as usize]?)?;
                Some(Qualification::Nature(who.seed, who.traits().find(|nature| natures.contains(nature))?))
            }
            Needs::Bond(kinds) => {
                let (bond, partner) = self.notable(hand.cast[0]?)?.bond()?;
                (Some(partner) == hand.cast[1] && kinds.contains(&bond)).then_some(Qualification::Bond(bond))
            }
        }
    }

    pub(in crate::village) fn settle_hand(&mut self, hand: Hand, answer: usize, events: &mut Vec<Event>) {
        self.close_question();
        let telling = Telling { card: hand.card, answer: answer as u8, cast: hand.cast };
        let occasion = match hand.card.dilemma() {
            Dilemma::Story => Occasion::Card(hand.card),
            released => Occasion::Dilemma(released),
        };
        for &outcome in telling.row().outcomes {
            self.bring_about(outcome, occasion, hand.stature, events);
        }
        if hand.cast[0].is_some() {
            self.tell(telling, events);
        }
    }

    fn tell(&mut self, telling: Telling, events: &mut Vec<Event>) {
        let (row, cast) = (telling.row(), telling.cast);
        events.push(Event::Told(telling));
        cast.into_iter().flatten().for_each(|seed| self.write_of(seed, Line::Told(telling)));
        row.twists.iter().for_each(|&twist| self.twist(twist, telling));
        if let Some(card) = row.then {
            let due = self.working_ticks + self.fate.dilemma_random.between(SEQUEL_GAP.0, SEQUEL_GAP.1);
            self.tales.threads.push(Thread { card, cast, due });
        }
        let legend = |card| Thread { card, cast: [None, cast[0]], due: LEGEND_TICK };
        self.tales.legends.retain(|other| Some(other.card) != row.next_village);
        self.tales.legends.extend(row.next_village.map(legend));
    }

    fn twist(&mut self, twist: Twist, telling: Telling) {
        let playing = |role: Role| telling.cast[role as usize];
        match twist {
            Twist::Leaves(role) => self.people.roll.retain(|each| Some(each.seed) != playing(role)),
            Twist::Skill(role, points) => {
                let Some(who) = playing(role).and_then(|seed| self.villager_mut(seed)) else { return };
                who.profession = who.profession.or(who.post.trade());
                who.skill =
                    who.skill.saturating_add_signed(points * (FULL_SKILL / 100) as i32).min(FULL_SKILL);
            }
            Twist::Becomes(role, nature) => {
                let who = playing(role).and_then(|seed| self.villager_mut(seed));
                who.filter(|who| who.traits.0 != nature)
                    .into_iter()
                    .for_each(|who| who.traits.1 = Some(nature));
            }
            Twist::Bond(bond) => {
                let [Some(one), Some(other)] = telling.cast else { return };
                self.bind([one, other], bond);
            }
            Twist::Lasting(..) => {
                self.tales.lasting.retain(|earlier| earlier.card != telling.card);
                self.tales.lasting.push(telling);
            }
            Twist::Mark(keepsake, near) => self.leave_mark(keepsake, near, Origin::Told(telling)),
            Twist::Unmark(keepsake) => self.tales.marks.retain(|mark| mark.keepsake != keepsake),
            Twist::Fell => self.upheave(Upheaval::Fell),
            Twist::Grow => self.upheave(Upheaval::Grow),
        }
    }

    pub(in crate::village) fn leave_mark(&mut self, keepsake: Keepsake, near: Neighbour, origin: Origin) {
        let marked: Plots = self.marks().iter().map(|mark| mark.plot).collect();
        let plot = self.nearest(Plots::ALL - marked, self.plan().plots_of(near));
        self.tales.marks.extend(plot.map(|plot| Mark { plot, keepsake, origin }));
    }
}

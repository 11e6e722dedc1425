//! Who would come, go, move, learn or rest.

use super::{Change, Comparison};
use crate::village::{Post, Villager};

impl Comparison<'_> {
    pub(super) fn compare_people(&self, changes: &mut Vec<Change>) {
        let (before, after) = self.villages();
        // The roll keeps its order, and newcomers join at its end.
        let mut present = after.villagers().iter().peekable();
        let mut stayers = Vec::with_capacity(before.villagers().len());
        for was in before.villagers() {
            match present.next_if(|is| is.id == was.id) {
                Some(is) if is != was => stayers.push(Stayer { was, is }),
                Some(_) => {}
                None => changes.push(Change::Leaves(was.person())),
            }
        }
        changes.extend(present.map(|newcomer| Change::Joins(newcomer.person(), newcomer.post)));
        changes.extend(moves(&stayers));
        changes.extend(skill_lost(&stayers));
        changes.extend(skill_gained(&stayers));
        changes.extend(fatigue(&stayers));
        changes.extend(stayers.iter().filter_map(Stayer::change_of_nature));
        changes.extend(after.notables().iter().find_map(|is| {
            let (bond, partner) = is.bond()?;
            (before.notable(is.seed())?.bond() != is.bond()).then_some(Change::Bound(
                is.seed(),
                partner,
                bond,
            ))
        }));
    }
}

struct Stayer<'a> {
    was: &'a Villager,
    is: &'a Villager,
}

impl Stayer<'_> {
    fn change_of_nature(&self) -> Option<Change> {
        let gained = self.is.traits.1.filter(|_| self.is.traits != self.was.traits)?;
        Some(Change::Becomes(self.is.person(), gained, self.was.traits.1))
    }

    fn skill_lost(&self) -> u32 {
        self.was.skill_percent().saturating_sub(self.is.skill_percent())
    }

    fn skill_gained(&self) -> u32 {
        self.is.skill_percent().saturating_sub(self.was.skill_percent())
    }
}

fn count(stayers: &[Stayer], is_counted: impl Fn(&Stayer) -> bool) -> u32 {
    stayers.iter().filter(|each| is_counted(each)).count() as u32
}

fn moves(stayers: &[Stayer]) -> impl Iterator<Item = Change> {
    let route = |each: &Stayer| (each.was.post, each.is.post);
    let mut routes: Vec<(Post, Post)> = Vec::new();
    for (from, to) in stayers.iter().map(route) {
        if from != to && !routes.contains(&(from, to)) {
            routes.push((from, to));
        }
    }
    routes.into_iter().map(move |(from, to)| {
        let people = count(stayers, |each| route(each) == (from, to));
        Change::Moves { people, from, to }
    })
}

fn skill_lost(stayers: &[Stayer]) -> Option<Change> {
    let worst = stayers.iter().filter(|each| each.skill_lost() > 0).max_by_key(|each| each.skill_lost())?;
    Some(Change::LosesSkill {
        people: count(stayers, |each| each.skill_lost() > 0),
        points: stayers.iter().map(Stayer::skill_lost).sum(),
        worst: worst.was.person(),
        down_to: worst.is.skill_percent(),
    })
}

fn skill_gained(stayers: &[Stayer]) -> Option<Change> {
    let most_points = stayers.iter().map(Stayer::skill_gained).max().filter(|&points| points > 0)?;
    Some(Change::GainsSkill { people: count(stayers, |each| each.skill_gained() > 0), most_points })
}

fn fatigue(stayers: &[Stayer]) -> impl Iterator<Item = Change> {
    let rested = count(stayers, |each| each.is.fatigue_percent() < each.was.fatigue_percent());
    let exhausted = count(stayers, |each| each.is.fatigue_percent() > each.was.fatigue_percent());
    let rested = (rested > 0).then_some(Change::Rested { people: rested });
    rested.into_iter().chain((exhausted > 0).then_some(Change::Exhausted { people: exhausted }))
}

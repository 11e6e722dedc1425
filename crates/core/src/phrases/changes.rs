//! What a command would do, worded from its preview.

use super::{Named, Phrase, building_at, craft, effect, first_name, in_sentences, place, quantity, t};
use crate::village::{Change, Command, Person, Post, Village};

/// A line for each change. Passing effects of equal length share one.
fn changes(changes: &[Change]) -> Vec<Phrase> {
    let lasts = |change: &Change| match *change {
        Change::Passing { ticks, .. } => Some(Some(ticks)),
        Change::Effect(..) => Some(None),
        _ => None,
    };
    let line = |run: &[Change]| {
        let each = run.iter().map(|&each| change(each));
        match lasts(&run[0]).flatten() {
            Some(ticks) => t!(outcome.lasting, effects = Phrase::and(each), ticks),
            None => Phrase::commas(each),
        }
    };
    let runs = changes.chunk_by(|one, next| lasts(one).is_some() && lasts(one) == lasts(next));
    runs.map(line).map(Phrase::capitalised).collect()
}

pub fn changes_as_sentences(all: &[Change]) -> Phrase {
    in_sentences(changes(all))
}

fn change(change: Change) -> Phrase {
    match change {
        Change::Gain(good, units) => t!(outcome.gain, goods = quantity(good, units)),
        Change::Loss(good, units) => t!(change.loss, goods = quantity(good, units)),
        Change::Spill(good, units) => t!(change.spill, goods = quantity(good, units)),
        Change::Discontent(points) => t!(outcome.discontent, points),
        Change::Favour(god, points) => t!(outcome.favour, points, god = god.name()),
        Change::Pleased(god) => t!(change.pleased, god = god.name()),
        Change::Displeased(god) => t!(change.displeased, god = god.name()),
        Change::Wrath(god) => t!(change.wrath, god = god.name()),
        Change::Joins(who, post) => joins(who, post),
        Change::Leaves(who) => t!(change.leaves, person = super::person(who)),
        Change::Moves { people, from, to: Post::Forager } => {
            t!(change.to_foraging, people, from = place(from))
        }
        Change::Moves { people, from, to } => t!(change.moves, people, from = place(from), to = place(to)),
        Change::LosesSkill { people, worst: Person(seed, _, from), down_to, .. } => {
            t!(change.loses_skill, people, name = first_name(seed), from, to = down_to)
        }
        Change::GainsSkill { people, most_points } => t!(change.gains_skill, people, most = most_points),
        Change::Rested { people } => t!(change.rested, people),
        Change::Exhausted { people } => t!(change.exhausted, people),
        Change::Finished(building, level) => t!(change.finished, building = building_at(building, level)),
        Change::Razed(building) => t!(change.razed, building = building.noun()),
        Change::WorkLost { percent } => t!(change.work_lost, percent),
        Change::WiresLost(wires) => t!(change.wires_lost, wires),
        Change::Ward(omen, percent) => t!(change.ward, omen = omen.noun(), percent),
        Change::Dug { metres } => t!(outcome.dig, metres),
        Change::Caravan => t!(outcome.call_caravan),
        Change::Effect(stat, change) | Change::Passing { stat, change, .. } => effect(stat, change),
    }
}

fn joins(Person(seed, profession, skill): Person, post: Post) -> Phrase {
    let name = first_name(seed);
    match (profession, post) {
        (Some(trade), Post::At(_)) => {
            t!(change.joins_at_post, name, craft = craft(trade, skill), place = place(post))
        }
        (Some(trade), _) => t!(change.joins_with_craft, name, craft = craft(trade, skill)),
        (None, _) => t!(change.joins, name),
    }
}

/// What is asked before a command that destroys something.
pub fn question(command: &Command, village: &Village) -> Phrase {
    let name_of = |id| village.villager(id).map(|villager| first_name(villager.seed())).unwrap_or_default();
    match *command {
        Command::BoardUp(building) => t!(question.board_up, building = building.noun()),
        Command::PullDown(building) => t!(question.pull_down, building = building.noun()),
        Command::CancelBuild(building) => t!(question.cancel, building = building.noun()),
        Command::SendAway(id) => t!(question.send_away, name = name_of(id)),
        Command::Train(ref ids, _) => {
            t!(question.retrain, people = ids.len(), name = ids.first().map_or("", |&id| name_of(id)))
        }
        Command::Offer(god) => t!(question.offer, god = god.name()),
        _ => t!(question.other),
    }
}

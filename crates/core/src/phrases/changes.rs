//! What a command would do, worded from its preview.

use super::{Named, Phrase, building_at, craft, effect, in_sentences, name_of, place, quantity, t};
use crate::game::{self, Game};
use crate::village::{Change, Command, Person, Post, Village};

/// A line for each change. Passing effects of equal length share one.
pub(super) fn changes(changes: &[Change]) -> Vec<Phrase> {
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
            t!(change.loses_skill, people, name = name_of(seed), from, to = down_to)
        }
        Change::GainsSkill { people, most_points } => t!(change.gains_skill, people, most = most_points),
        Change::Rested { people } => t!(change.rested, people),
        Change::Exhausted { people } => t!(change.exhausted, people),
        Change::Finished(building, level) => t!(change.finished, building = building_at(building, level)),
        Change::Razed(building) => t!(change.razed, building = building.noun()),
        Change::WorkLost { percent } => t!(change.work_lost, percent),
        Change::WiresLost(wires) => t!(change.wires_lost, wires),
        Change::Lowered(building, 0) => t!(change.taken_down, building = building.noun()),
        Change::Lowered(building, level) => t!(change.lowered, building = building.noun(), level),
        Change::LeftDown(building, level) => t!(change.left_down, building = building.noun(), level),
        Change::Shut(building) => t!(change.shut, building = building.noun()),
        Change::Cleared(ground) => t!(change.cleared, ground = ground.key()),
        Change::Pips(building, pips) => t!(change.pips, building = building.noun(), pips),
        Change::Lit(gift) => t!(change.lit, building = gift.building().noun(), gift = gift.name()),
        Change::Darkened(gift) => t!(change.darkened, building = gift.building().noun(), gift = gift.name()),
        Change::Ward(omen, percent) => t!(change.ward, omen = omen.noun(), percent),
        Change::Dug { metres } => t!(outcome.dig, metres),
        Change::Becomes(who, gained, None) => {
            t!(change.becomes, name = name_of(who.0), gained = gained.name())
        }
        Change::Becomes(who, gained, Some(lost)) => {
            t!(change.becomes_instead, name = name_of(who.0), gained = gained.name(), lost = lost.name())
        }
        Change::Bound(one, other, bond) => {
            t!(bond.made, of = bond, one = name_of(one), other = name_of(other))
        }
        Change::Marked(_) => t!(change.marked),
        Change::Planted => t!(change.planted),
        Change::Mended(building) => t!(change.mended, building = building.noun()),
        Change::Walled { plots } => t!(change.walled, plots),
        Change::TrialSecured => t!(change.trial_secured),
        Change::Caravan => t!(outcome.call_caravan),
        Change::Effect(stat, change) | Change::Passing { stat, change, .. } => effect(stat, change),
    }
}

fn joins(Person(seed, profession, skill): Person, post: Post) -> Phrase {
    let name = name_of(seed);
    match (profession, post) {
        (Some(trade), Post::At(_)) => {
            t!(change.joins_at_post, name, craft = craft(trade, skill), place = place(post))
        }
        (Some(trade), _) => t!(change.joins_with_craft, name, craft = craft(trade, skill)),
        (None, _) => t!(change.joins, name),
    }
}

/// The gods who would take a command ill.
pub fn offence(village: &Village, command: &Command) -> Phrase {
    let mut changes = village.survey().preview(command).changes;
    changes.retain(|change| matches!(change, Change::Favour(_, ..0) | Change::Displeased(_)));
    changes_as_sentences(&changes)
}

/// What is asked before a command that destroys something, and all that it would do.
pub fn loss_question(game: &Game, command: &game::Command) -> Option<(Phrase, Phrase)> {
    match command {
        game::Command::Village(command) => {
            let changes = game.village().survey().preview(command).changes;
            let is_loss = changes.iter().any(|change| change.is_loss());
            is_loss.then(|| (question(command, game.village()), changes_as_sentences(&changes)))
        }
        game::Command::Both(first, second) => {
            let (first, mut between) = (first.clone().into(), game.clone());
            between.execute(&first).ok()?;
            let asked = [loss_question(game, &first), loss_question(&between, &second.clone().into())];
            asked.into_iter().flatten().reduce(|one, other| (one.0, Phrase::sentences([one.1, other.1])))
        }
        _ => None,
    }
}

fn question(command: &Command, village: &Village) -> Phrase {
    let named = |id| Phrase::from(village.villager(id).map(|villager| name_of(villager.seed())));
    match *command {
        Command::BoardUp(building) => t!(question.board_up, building = building.noun()),
        Command::PullDown(building) => t!(question.pull_down, building = building.noun()),
        Command::CancelBuild(building) => t!(question.cancel, building = building.noun()),
        Command::SendAway(id) => t!(question.send_away, name = named(id)),
        Command::Train(ref ids, _) => {
            t!(question.retrain, people = ids.len(), name = ids.first().map(|&id| named(id)))
        }
        Command::Relocate { from, .. } => {
            t!(question.relocate, building = village.building_on(from).map(Named::noun))
        }
        Command::Meet(_) => t!(question.meet),
        Command::Clear(_) => t!(question.clear),
        Command::Offer(god) => t!(question.offer, god = god.name()),
        _ => t!(question.other),
    }
}

//! What content does, worded from its row, so that the words cannot drift from the rules.

use super::{Named, Number, Phrase, craft, place, quantity, t};
use crate::game::Burial;
use crate::village::content::*;
use crate::village::{Amount, EXPERT_SKILL, Foretelling, Occasion, Source, Survey, gain};

pub fn effect(stat: Stat, change: i32) -> Phrase {
    let in_its_unit = |value: i64| match stat {
        Stat::Ease | Stat::Unrest => Number::hundredths(value),
        _ => value.into(),
    };
    let change = i64::from(change);
    let omens = Phrase::and(Omen::all().filter(|omen| omen.row().defence == stat).map(Named::noun));
    t!(stat.effect, of = stat, change = in_its_unit(change), size = in_its_unit(change.abs()), omens)
}

fn each_effect(effects: &[Effect]) -> impl Iterator<Item = Phrase> {
    effects.iter().map(|&(stat, change)| effect(stat, change))
}

pub(super) fn effects(effects: &[Effect]) -> Phrase {
    Phrase::commas(each_effect(effects)).capitalised()
}

pub(super) fn rule_text(rule: Rule) -> Phrase {
    t!(rule.text, of = rule, tithe = TITHE, lost = HINDRANCE, uncrowded = UNCROWDED)
}

/// The rule, what is counted, and then the plain effects, with no full stop after the last.
pub(super) fn terms(terms: &Terms) -> Phrase {
    let rule = terms.rule.map(rule_text);
    let counted = terms.each.map(|(tally, each)| {
        let effects = Phrase::and(each_effect(each));
        t!(effect.for_each, thing = t!(tally.each, of = tally), effects, most = terms.most_counted)
    });
    run_together(
        rule.into_iter()
            .chain(counted)
            .chain([effects(terms.effects)])
            .filter(|line| !line.is_empty())
            .collect(),
    )
}

/// The line with a full stop, if there is a line.
pub(super) fn stopped(line: Phrase) -> Phrase {
    if line.is_empty() { line } else { t!(effect.stopped, line) }
}

/// Each line with its full stop.
pub fn in_sentences(lines: Vec<Phrase>) -> Phrase {
    Phrase::sentences(lines.into_iter().map(stopped))
}

/// Lines as one, with full stops between them and none after the last.
pub(super) fn run_together(mut lines: Vec<Phrase>) -> Phrase {
    let last = lines.pop();
    Phrase::sentences(lines.into_iter().map(stopped).chain(last))
}

/// One line for each outcome; lasting ones of equal length share a line. Prices are left to the button.
pub(super) fn outcomes(outcomes: &[Outcome], stature: u32) -> Vec<Phrase> {
    let lasts = |outcome: &Outcome| if let Outcome::For(ticks, ..) = *outcome { Some(ticks) } else { None };
    let line = |run: &[Outcome]| {
        let effects = Phrase::and(run.iter().map(|&each| outcome(each, stature)));
        match lasts(&run[0]) {
            Some(ticks) => t!(outcome.lasting, effects, ticks),
            None => effects,
        }
    };
    let runs = outcomes.chunk_by(|one, next| lasts(one).is_some() && lasts(one) == lasts(next));
    runs.map(line).filter(|line| !line.is_empty()).map(Phrase::capitalised).collect()
}

fn outcome(outcome: Outcome, stature: u32) -> Phrase {
    match outcome {
        Outcome::Pay(..) => Phrase::default(),
        Outcome::Gain(good, units) => t!(outcome.gain, goods = quantity(good, gain(good, units, stature))),
        Outcome::Lose(good, percent) => t!(outcome.lose, percent, good = good.noun()),
        Outcome::Discontent(points) => t!(outcome.discontent, points),
        Outcome::Favour(god, points) => t!(outcome.favour, points, god = god.name()),
        Outcome::For(_, stat, change) => effect(stat, change),
        Outcome::Join(people) => t!(outcome.join, people),
        Outcome::Expert(trade) => t!(outcome.expert, craft = craft(trade, EXPERT_SKILL)),
        Outcome::Teach(percent) => t!(outcome.teach, percent),
        Outcome::Refresh => t!(outcome.refresh),
        Outcome::Exhaust => t!(outcome.exhaust),
        Outcome::Dig(metres) => t!(outcome.dig, metres),
        Outcome::Prepare(percent) => t!(outcome.prepare, percent),
        Outcome::FinishBuilding => t!(outcome.finish_building),
        Outcome::CallCaravan => t!(outcome.call_caravan),
        Outcome::NextTick => t!(outcome.next_tick),
        Outcome::Reap(building, ticks) => t!(outcome.reap, building = building.noun(), ticks),
        Outcome::GainEach(tally, good, units) => {
            t!(
                outcome.gain_each,
                goods = quantity(good, gain(good, units, stature)),
                thing = t!(tally.each, of = tally)
            )
        }
        Outcome::Share => t!(outcome.share),
        Outcome::Recall => t!(outcome.recall),
        Outcome::Helper => t!(outcome.helper),
        Outcome::Mastery => t!(outcome.mastery),
        Outcome::Mend => t!(outcome.mend),
        Outcome::WallPath => t!(outcome.wall_path),
        Outcome::RaiseWalls(plots) => t!(change.walled, plots),
        Outcome::Land(upheaval) => t!(upheaval.text, of = upheaval),
    }
}

pub fn spell_effects(spell: Spell, survey: &Survey) -> Phrase {
    run_together(outcomes(spell.row().outcomes, survey.stature()))
}

pub fn upgrade_effects(upgrade: Upgrade) -> Phrase {
    run_together([outcomes(upgrade.row().outcomes, 100), vec![terms(&upgrade.row().terms)]].concat())
}

pub fn boon_effects(boon: Boon) -> Phrase {
    terms(boon.row())
}

pub fn relic_effects(relic: Relic) -> Phrase {
    stopped(terms(relic.row()))
}

pub fn land_effects(land: Land) -> Phrase {
    effects(land.row())
}

pub fn gift_effects(god: God) -> Phrase {
    effects(god.row().gift)
}

pub fn wrath_effects(god: God) -> Phrase {
    run_together(outcomes(god.row().wrath, 100))
}

pub fn perk_effects(perk: Perk) -> Phrase {
    match perk {
        Perk::Patronage => t!(effect.patronage, favour = PATRON_FAVOUR),
        _ => effects(perk.row().effects),
    }
}

pub(super) fn loves(god: God) -> Phrase {
    Phrase::and(god.row().loves.iter().map(|&(post, _)| place(post)))
}

/// What the omen would do if it struck a village prepared as this one is.
pub fn omen_effects(coming: Foretelling, survey: &Survey) -> Vec<Phrase> {
    let force = coming.force() * (100 - survey.ward(coming)) / 100;
    let braced = survey.village.braced();
    let takes_effect = |each: &Outcome| match *each {
        Outcome::Lose(good, _) => !braced.is_kept_safe(good),
        Outcome::For(_, stat, change) => {
            !braced.is_proof_against(Occasion::Omen(coming.omen), (stat, change))
        }
        _ => true,
    };
    let blows = coming.omen.row().outcomes.iter().map(|each| each.at_force(force)).filter(takes_effect);
    outcomes(&blows.collect::<Vec<_>>(), 100)
}

/// What each worker adds, and what each level gives.
pub fn building_effects(building: Building) -> Vec<Phrase> {
    let row = building.row();
    let worker = Phrase::commas(production(row.makes, row.uses).into_iter().chain(each_effect(row.service)));
    let level = level_effects(building);
    let lines = [
        (!worker.is_empty()).then(|| t!(effect.each_worker, effects = worker)),
        (!level.is_empty()).then(|| t!(effect.each_level, effects = level)),
    ];
    lines.into_iter().flatten().collect()
}

/// What one more level gives.
pub fn level_effects(building: Building) -> Phrase {
    let row = building.row();
    let posts = (row.posts > 0).then(|| t!(effect.posts, posts = row.posts));
    let output = (!row.makes.is_empty()).then(|| t!(effect.output, percent = LEVEL_OUTPUT));
    Phrase::commas(posts.into_iter().chain(output).chain(each_effect(row.effects)))
}

fn production(makes: &[(Good, Amount)], uses: &[(Good, Amount)]) -> Option<Phrase> {
    let rate = |&(good, rate): &(Good, Amount)| {
        t!(effect.rate, rate = Number::hundredths(rate.0.into()), good = good.noun())
    };
    let (made, used) = (Phrase::and(makes.iter().map(rate)), Phrase::and(uses.iter().map(rate)));
    match (makes, uses) {
        ([], _) => None,
        (_, []) => Some(t!(effect.makes, made)),
        _ => Some(t!(effect.makes_from, made, used)),
    }
}

pub fn trait_effects(nature: Trait) -> Phrase {
    let row = nature.row();
    let changes = [
        (row.effort != 0).then(|| t!(effect.effort, change = row.effort)),
        (row.tiring != 0).then(|| t!(effect.tiring, change = row.tiring)),
        (row.appetite != 0).then(|| t!(effect.appetite, change = row.appetite)),
        (row.learning != 0).then(|| t!(effect.learning, change = row.learning)),
        (row.mood != 0).then(|| t!(effect.mood, change = row.mood)),
        row.knack.map(|trade| t!(effect.knack, percent = KNACK_EFFORT, trade = trade.noun())),
        (row.cheer > 0).then(|| t!(effect.calms_faster)),
        (row.cheer < 0).then(|| t!(effect.calms_slower)),
    ];
    Phrase::commas(changes).capitalised()
}

pub fn occasion(occasion: Occasion) -> Phrase {
    match occasion {
        Occasion::Spell(spell) => spell.name(),
        Occasion::Wrath(god) => t!(source.wrath, god = god.name()),
        Occasion::Omen(omen) => omen.name(),
        Occasion::Dilemma(dilemma) => dilemma.name(),
        Occasion::Card(card) => card.name(),
        Occasion::Trial(trial) => trial.name(),
        Occasion::Hearthstone => Burial::Hearthstone.name(),
    }
}

pub fn source(source: Source) -> Phrase {
    match source {
        Source::Land(land) => land.name(),
        Source::Age => t!(source.age),
        Source::Perk(perk) => perk.name(),
        Source::Boon(boon) => boon.name(),
        Source::Upgrade(upgrade) => upgrade.name(),
        Source::Building(building) => building.name(),
        Source::Crew(building) => t!(source.crew, building = building.name()),
        Source::Gift(god) => t!(source.gift, god = god.name()),
        Source::Lack(good) => t!(source.lack, good = good.noun()),
        Source::Current(gift) => gift.name(),
        Source::Tale(card) => card.name(),
        Source::Trial(trial) => trial.name(),
        Source::Verdict(verdict) => t!(source.verdict, trial = verdict.trial.noun(), is_won = verdict.is_won),
        Source::Relic(relic) => relic.name(),
        Source::Vigil => t!(vigil.name),
        Source::Passing(passing) => occasion(passing),
    }
}

//! Trials, the dig's finds, and the Beacon's lock and vigil.

use super::effects::{outcomes, rule_text, run_together, stopped, terms};
use super::{Named, Number, Phrase, building_at, place, quantity, relic_effects, t};
use crate::circuit::Side;
use crate::village::content::*;
use crate::village::{TrialYear, Verdict, Village};

/// What its year changes.
pub fn trial_rule(trial: Trial) -> Phrase {
    stopped(terms(&trial.row().terms))
}

pub fn trial_hardship() -> Phrase {
    t!(trials.hardship, percent = TRIAL_HARDSHIP - 100)
}

pub fn dread() -> Phrase {
    t!(trials.dread, rise = Number::hundredths(DREAD.hundredths().into()))
}

/// The prize or the scar.
pub fn aftermath(trial: Trial, is_won: bool) -> Phrase {
    let row = trial.aftermath(is_won);
    let lasting =
        Some(terms(&row.terms)).filter(|line| !line.is_empty()).map(|effects| t!(trials.for_good, effects));
    let mut lines = outcomes(row.outcomes, 100);
    let repeats = lines.len() > 1 && lines[0] == lines[1];
    if repeats {
        lines = vec![t!(trials.twice, line = lines.remove(0))];
    }
    lines.extend(lasting.into_iter().chain(is_won.then(|| t!(trials.boon))));
    stopped(run_together(lines))
}

pub fn verdict(verdict: Verdict) -> Phrase {
    if verdict.is_won { t!(trial.won, of = verdict.trial) } else { t!(trial.lost, of = verdict.trial) }
}

pub fn way(way: Way) -> Phrase {
    match way {
        Way::Give(good, units) => t!(way.give, goods = quantity(good, units)),
        Way::Send => t!(way.send),
        Way::Board => t!(way.board),
        Way::Crew(post, hands) => t!(way.crew, hands, place = place(post), ticks = KEPT_TICKS),
        Way::Lit(building) => t!(way.lit, building = building.noun(), ticks = KEPT_TICKS),
        Way::Keep(good, units) => t!(way.keep, goods = quantity(good, units)),
        Way::Level(building, level) => t!(way.level, building = building_at(building, level)),
        Way::Walls(plots) => t!(way.walls, plots),
        Way::Groves(plots) => t!(way.groves, plots),
        Way::Pleased(god) => t!(way.pleased, god = god.name()),
    }
}

/// What the village would be doing, if it took the way with this place in the list.
pub fn way_story(year: TrialYear, way: usize) -> Phrase {
    t!(trial.way, of = year.trial, way = ["first", "second", "third"][way.min(MOST_WAYS - 1)])
}

/// "A ladder".
pub fn stratum_name(stratum: Stratum) -> Phrase {
    t!(stratum.noun, of = stratum).capitalised()
}

/// What Qat says of it, and what it does.
pub fn stratum_tale(stratum: Stratum) -> [Phrase; 2] {
    let does = if let Treasure::Relic(relic) = stratum.treasure() {
        relic_effects(relic)
    } else {
        Phrase::default()
    };
    [t!(stratum.qat, of = stratum), does]
}

fn side_key(side: Side) -> &'static str {
    match side {
        Side::North => "north",
        Side::East => "east",
        Side::South => "south",
        Side::West => "west",
    }
}

/// How the two feeds of the Beacon's lock stand.
pub fn lock(village: &Village) -> Phrase {
    let Some(feeds) = village.lock_feeds() else { return t!(vigil.hemmed_in) };
    let feed = |&(side, steps): &(Side, Option<u8>)| match steps {
        Some(steps) => t!(vigil.fed, side = side_key(side), steps),
        None => t!(vigil.unfed, side = side_key(side)),
    };
    Phrase::sentences(feeds.iter().map(feed).chain(village.is_lock_in_step().then(|| t!(vigil.in_step))))
}

pub fn vigil_terms() -> Phrase {
    Phrase::sentences([
        t!(vigil.terms, held = VIGIL_HELD_TICKS, ticks = TICKS_A_YEAR),
        stopped(terms(&VIGIL)),
    ])
}

/// Why buildings go dark, if it is for no want of amperage.
pub fn rationing(village: &Village) -> Option<Phrase> {
    let rule = if village.vigil().is_some() && village.is_lock_in_step() {
        Rule::Vigil
    } else {
        village.trial()?.trial.row().terms.rule.filter(|&rule| rule == Rule::Brownout)?
    };
    Some(stopped(rule_text(rule)))
}

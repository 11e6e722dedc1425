//! Plots, neighbours, nodes and switches.

use super::{Named, Phrase, circuit, t};
use crate::circuit::Current;
use crate::game::Find;
use crate::village::content::{LOW_STORE, NOISY, SURGE};
use crate::village::{Building, Gift, Land, Neighbour, Node, Signal, Siting, SwitchRule};

fn neighbour(neighbour: Neighbour) -> Phrase {
    match neighbour {
        Neighbour::Ground(ground) => ground.noun(),
        Neighbour::Building(building) => the(building),
        Neighbour::Road => t!(valley.road),
        Neighbour::Noise => t!(valley.noise),
    }
}

fn the(building: Building) -> Phrase {
    t!(post.at.place, building = building.noun())
}

/// "+1 for each side on water, −1 for each side on the smithy".
pub fn neighbour_rules(building: Building) -> Phrase {
    let rule = |&(beside, pips): &(Neighbour, i32)| t!(valley.rule, pips, beside = neighbour(beside));
    t!(valley.rules, rules = Phrase::commas(building.neighbour_rules().iter().map(rule)))
}

pub(super) fn noise_rule() -> Phrase {
    t!(valley.noise_rule, buildings = Phrase::and(NOISY.map(the)))
}

/// "+4 from water, −1 from the smithy".
pub fn pip_reasons(reasons: impl IntoIterator<Item = (Neighbour, i32)>) -> Phrase {
    let felt = reasons.into_iter().filter(|&(_, pips)| pips != 0);
    Phrase::commas(felt.map(|(beside, pips)| t!(valley.reason, pips, beside = neighbour(beside))))
}

/// Where a plot's total comes from.
pub fn siting_pips(siting: &Siting) -> Phrase {
    let others =
        siting.others.iter().map(|&(other, pips)| t!(valley.to_neighbour, pips, building = the(other)));
    let limited = (siting.limited != 0).then(|| t!(valley.limited, pips = siting.limited));
    let own = [pip_reasons(siting.reasons.iter().copied())].into_iter().chain(limited);
    match Phrase::commas(own.chain(others)) {
        parts if parts.is_empty() => t!(valley.no_pips),
        parts => t!(effect.stopped, line = parts),
    }
}

/// What speaks against a plot.
pub fn siting_risks(siting: &Siting) -> Phrase {
    let may = siting.perils.iter().filter(|omen| !siting.foretold.contains(omen));
    let may = Phrase::and(may.map(|omen| omen.noun()));
    let will = siting.foretold.iter().map(|omen| t!(valley.will_strike, omen = omen.noun()));
    let hems = siting.hems_in.iter().map(|&building| t!(valley.hems_in, building = the(building)));
    Phrase::sentences(will.chain((!may.is_empty()).then(|| t!(valley.may_strike, omens = may))).chain(hems))
}

/// "On ember: its crew works through its breaks."
pub fn gift_terms(gift: Gift) -> Phrase {
    t!(valley.gift, is_frost = gift.current() == Current::Frost, about = gift.about())
}

pub fn land_rule(land: Land) -> Phrase {
    t!(land.rule, of = land)
}

pub fn node(node: Node) -> Phrase {
    if node.is_switch() { t!(valley.switch) } else { circuit::tile_name(node.tile()) }
}

pub fn node_rule(node: Node) -> Phrase {
    if node.is_switch() { t!(valley.switch_rule, surge = SURGE) } else { circuit::tooltip(node.tile()) }
}

pub fn surge() -> Phrase {
    t!(valley.surge, surge = SURGE)
}

pub fn find(find: Find) -> Phrase {
    t!(find.news, of = find)
}

/// "food is low".
pub fn signal(signal: Signal) -> Phrase {
    t!(signal.holds, of = signal)
}

/// What counts as low. Empty for a signal that watches no store.
pub fn threshold(signal: Signal) -> Phrase {
    let watches_store = matches!(signal, Signal::LowFood | Signal::LowWood | Signal::LowWares);
    watches_store.then(|| t!(valley.low_store, low = LOW_STORE.0, high = LOW_STORE.1)).into()
}

/// "While an omen strikes, the well takes the current of the farm."
pub fn switch_rule(rule: &SwitchRule) -> Phrase {
    let when = Phrase::and(rule.signals.iter().map(|&each| signal(each)));
    let (lit, darkened) =
        [&rule.lit, &rule.darkened].map(|all| Phrase::and(all.iter().map(|&each| the(each)))).into();
    match (rule.lit.len(), rule.darkened.len()) {
        (0, 0) => t!(valley.switch_idle, when),
        (0, _) => t!(valley.switch_darkens, when, darkened),
        (_, 0) => t!(valley.switch_lights, when, lit),
        _ => t!(valley.switch_moves, when, lit, darkened),
    }
}

pub(super) fn switched(signal: Signal, lit: Building, darkened: Option<Building>) -> Phrase {
    let (when, lit) = (t!(signal.came, of = signal), the(lit));
    match darkened {
        Some(darkened) => t!(event.switched_from, when, lit, darkened = the(darkened)),
        None => t!(event.switched, when, lit),
    }
}

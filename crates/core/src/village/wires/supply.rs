//! Who gets the amperage: the nearest first, and each draws more than the last.

use serde::{Deserialize, Serialize};

use super::Signals;
use crate::village::content::*;
use crate::village::{Conditions, Plot, Village};
use crate::wiring::flow::{Flow, Lane};
use crate::wiring::tile::Current;

/// A building's claim on the current.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Supply {
    pub gift: Gift,
    pub amperes: u32,
    /// How many of its plots lie over a lit node.
    pub plots: u8,
    /// False if those nearer have left too little.
    pub is_met: bool,
    /// It is served only because a switch has closed, and the current that was held back comes with force.
    pub is_surge: bool,
}

/// The buildings that are served in the first and not in the second.
pub(super) fn served_only_in(one: &[Supply], other: &[Supply]) -> Vec<Building> {
    let is_served =
        |supplies: &[Supply], gift| supplies.iter().any(|supply| supply.is_met && supply.gift == gift);
    let gifts = one.iter().map(|supply| supply.gift);
    gifts.filter(|&gift| is_served(one, gift) && !is_served(other, gift)).map(Gift::building).collect()
}

impl Village {
    /// Every building over a lit node, in the order that they are served.
    pub fn supplies(&self) -> Vec<Supply> {
        self.supplies_under(self.wires.signals)
    }

    pub(super) fn supplies_under(&self, signals: Signals) -> Vec<Supply> {
        let mut supplies = self.claims_under(signals);
        if self.switched_signals().any(|signal| signals[signal]) {
            let surging = served_only_in(&supplies, &self.claims_under(Signals::default()));
            supplies
                .iter_mut()
                .for_each(|supply| supply.is_surge = surging.contains(&supply.gift.building()));
        }
        supplies
    }

    fn claims_under(&self, signals: Signals) -> Vec<Supply> {
        if self.wires.laid.is_empty() {
            return Vec::new();
        }
        let flow = Flow::of(&self.sheet_under(signals));
        let nodes = self.wires.laid.iter().map(|&(plot, node)| (plot, node.is_switch()));
        let mut lit: Vec<((u8, bool), Plot, Gift)> = nodes
            .chain(self.lock_plot().map(|plot| (plot, false)))
            .filter_map(|(plot, is_switch)| {
                let lanes = [Lane::first(plot.cell()), Lane::second(plot.cell())];
                let feed =
                    lanes.into_iter().filter_map(|lane| flow.feed(lane)).min_by_key(|feed| feed.rank)?;
                // A building over a switch lets those just behind it go first.
                let turn = if is_switch { (feed.rank + 1, true) } else { (feed.rank, false) };
                Some((turn, plot, Gift::of(self.open_building_on(plot)?, feed.current)?))
            })
            .collect();
        lit.sort_unstable();

        let wire_power = Conditions::wire_power_of(self);
        let mut left = Some(self.amperage.saturating_sub(self.copper_draw()));
        let mut supplies: Vec<Supply> = Vec::new();
        for (_, _, gift) in lit {
            match supplies.iter_mut().find(|supply| supply.gift.building() == gift.building()) {
                Some(supply) => supply.plots += u8::from(supply.gift == gift),
                None => {
                    let amperes = DRAWS[supplies.len().min(DRAWS.len() - 1)] * 100 / wire_power.max(1);
                    left = left.and_then(|left| left.checked_sub(amperes));
                    supplies.push(Supply {
                        gift,
                        amperes,
                        plots: 1,
                        is_met: left.is_some(),
                        is_surge: false,
                    });
                }
            }
        }
        self.ration(&mut supplies);
        supplies
    }

    fn ration(&self, supplies: &mut [Supply]) {
        let rules = self.rules();
        let is_beacon = |supply: &Supply| supply.gift.building() == Building::Beacon;
        if rules[Rule::Vigil] && supplies.iter().any(is_beacon) {
            supplies.iter_mut().for_each(|supply| supply.is_met = false);
        } else if rules[Rule::Brownout] {
            supplies.iter_mut().skip(1).for_each(|supply| supply.is_met = false);
        }
    }

    pub(in crate::village) fn open_building_on(&self, plot: Plot) -> Option<Building> {
        let (building, site) = self.sites.iter().find(|(_, site)| site.plots.contains(plot))?;
        site.is_open().then_some(building)
    }

    /// Notes on each site what it now gets, so that no tick need search the wires again.
    pub(in crate::village) fn share_current(&mut self) {
        let supplies = self.supplies();
        self.sites.values_mut().for_each(|site| site.supply = None);
        for supply in supplies.into_iter().filter(|supply| supply.is_met) {
            self.sites[supply.gift.building()].supply = Some(supply);
        }
    }

    /// From its wires, or else from a spell.
    pub fn gift_of(&self, building: Building) -> Option<Gift> {
        let from_spell = || {
            (self.is_aglow() && self.sites[building].is_open()).then(|| Gift::of(building, Current::Ember))?
        };
        self.wired_gift_of(building).or_else(from_spell)
    }

    pub(in crate::village) fn is_aglow(&self) -> bool {
        self.fate.passing.iter().any(|passing| passing.stat == Stat::Glow)
    }

    /// From the wires beneath it, or else from old copper.
    pub(in crate::village) fn wired_gift_of(&self, building: Building) -> Option<Gift> {
        let site = &self.sites[building];
        let from_copper =
            || (site.is_old_copper && site.is_open()).then(|| Gift::of(building, Current::Ember))?;
        site.supply.map(|supply| supply.gift).or_else(from_copper)
    }

    pub fn has_gift(&self, gift: Gift) -> bool {
        self.gift_of(gift.building()) == Some(gift)
    }
}

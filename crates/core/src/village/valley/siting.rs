//! What building on a plot would mean, and the plot that is taken when the player names none.

use super::{Ground, Layout, Plot, Plots};
use crate::village::content::{Neighbour, SPREADING};
use crate::village::{Building, Omen, Village};

/// Pips that the choice of a plot gives up for each plot of room that it leaves the farm or the cottages.
const PIPS_FOR_ROOM: i32 = 3;

/// It counts on everything in the queue being built.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Siting {
    /// Its own pips and its neighbours', gained less lost.
    pub total: i32,
    /// Pips that it would have there.
    pub own: i32,
    /// What it would gain or lose from each, against the plots that it has.
    pub reasons: Vec<(Neighbour, i32)>,
    /// What the limits on a building's pips add to that, or take from it.
    pub limited: i32,
    /// The pips that others would gain or lose.
    pub others: Vec<(Building, i32)>,
    /// Those that it would leave with less room than they need to grow.
    pub hems_in: Vec<Building>,
    /// Omens that can strike there.
    pub perils: Vec<Omen>,
    /// Those of them that are foretold, and will.
    pub foretold: Vec<Omen>,
    /// How many nodes it would take at the least to light it.
    pub steps_from_shaft: u8,
}

impl Layout<'_> {
    pub fn all_pips(&self) -> i32 {
        Building::all().filter(|&each| !self.plots(each).is_empty()).map(|each| self.pips(each)).sum()
    }

    fn reasons_beyond(&self, before: &Self, building: Building) -> Vec<(Neighbour, i32)> {
        let mut changes: Vec<_> = self.reasons(building).collect();
        for (neighbour, pips) in before.reasons(building) {
            match changes.iter_mut().find(|change| change.0 == neighbour) {
                Some(change) => change.1 -= pips,
                None => changes.push((neighbour, -pips)),
            }
        }
        changes.retain(|change| change.1 != 0);
        changes
    }

    fn steps_from_shaft(&self, plot: Plot) -> u8 {
        self.valley.plots_of(Ground::Shaft).iter().next().map_or(0, |shaft| shaft.distance(plot))
    }

    /// The most pips that leave room to grow, and of those the safest and the nearest to the shaft.
    pub(in crate::village) fn best_of(&self, building: Building, plots: Plots) -> Option<Plot> {
        let reaches: Vec<Plots> = Omen::all().map(|omen| self.valley.reach(omen)).collect();
        plots.iter().min_by_key(|&plot| {
            let after = self.with(building, plot);
            let shortage: u32 = SPREADING.iter().map(|&each| after.shortage_of_room(each)).sum();
            let perils = reaches.iter().filter(|reach| reach.contains(plot)).count();
            (PIPS_FOR_ROOM * shortage as i32 - after.all_pips(), perils, self.steps_from_shaft(plot))
        })
    }
}

impl Village {
    /// For a building's next plot, or for one that is `leaving` another.
    pub fn siting(&self, building: Building, plot: Plot, leaving: Option<Plot>) -> Siting {
        let before = self.plan();
        let after = leaving.map_or(before, |left| before.without(left)).with(building, plot);
        let change = |other| (other, after.pips(other) - before.pips(other));
        let is_hemmed_in = |&each: &Building| after.shortage_of_room(each) > before.shortage_of_room(each);
        let foretold = self.omens().iter().filter(|coming| after.footprint(**coming).contains(plot));
        let reasons = after.reasons_beyond(&before, building);
        Siting {
            total: after.all_pips() - before.all_pips(),
            own: after.pips(building),
            limited: change(building).1 - reasons.iter().map(|reason| reason.1).sum::<i32>(),
            reasons,
            others: Building::all()
                .filter(|&other| other != building)
                .map(change)
                .filter(|each| each.1 != 0)
                .collect(),
            hems_in: SPREADING.into_iter().filter(is_hemmed_in).collect(),
            perils: self.valley.perils(plot).collect(),
            foretold: foretold.map(|coming| coming.omen).collect(),
            steps_from_shaft: after.steps_from_shaft(plot),
        }
    }

    /// Whether its next level takes a plot.
    pub fn needs_plot(&self, building: Building) -> bool {
        building.spreads() || self.sites[building].level == 0
    }

    /// Where `Build` would put it: on open ground if there is any, and else on what can be cleared.
    pub fn best_plot(&self, building: Building) -> Option<Plot> {
        let plan = self.plan();
        plan.best_of(building, plan.legal(building))
            .or_else(|| plan.best_of(building, plan.in_the_way(building)))
    }

    /// Finds plots for whatever stands or is queued without them, as all does in a save of the first release.
    pub(in crate::village) fn house_buildings(&mut self) {
        let others = Building::all().filter(|building| !building.spreads());
        for building in SPREADING.into_iter().chain(others) {
            let level = u32::from(self.sites[building].level);
            let wanted = if building.spreads() { level } else { level.min(1) };
            self.sites[building].plots = self.sites[building].plots.iter().take(wanted as usize).collect();
            while self.sites[building].plots.count() < wanted
                && let Some(plot) = self.take_any_plot(building)
            {
                self.sites[building].plots = self.sites[building].plots | plot.into();
            }
            let place = self.queue.iter().position(|project| project.building == building);
            if let Some(place) =
                place.filter(|&place| self.queue[place].plot.is_none() && self.needs_plot(building))
            {
                self.queue[place].plot = self.take_any_plot(building);
            }
        }
    }

    /// In one piece if it can be, and anywhere if not.
    fn take_any_plot(&mut self, building: Building) -> Option<Plot> {
        let anywhere = || self.plan().best_of(building, self.plan().free() | self.valley.clearable());
        let plot = self.best_plot(building).or_else(anywhere)?;
        self.valley.set(Plots::from(plot) - self.valley.buildable(), Ground::Open);
        Some(plot)
    }
}

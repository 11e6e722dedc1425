//! Placing and moving buildings, and clearing, planting and walling plots.

use super::{Refusal, require};
use crate::village::content::*;
use crate::village::{Amount, Ground, Plot, Price, Survey, Village, gain};

impl Survey<'_> {
    pub(super) fn check_some_plot(&self, building: Building) -> Result<(), Refusal> {
        let (village, plan) = (self.village, self.village.plan());
        let has_plot = || !plan.legal(building).is_empty() || village.best_plot(building).is_some();
        require(!village.needs_plot(building) || has_plot(), Refusal::NoPlot(building))
    }

    pub(super) fn check_free(&self, plot: Plot) -> Result<(), Refusal> {
        let ground = self.village.valley.ground(plot);
        require(ground.can_be_built_on(), Refusal::Unfit(ground))?;
        self.village.building_on(plot).map_or(Ok(()), |building| Err(Refusal::TakenBy(building)))
    }

    pub(super) fn check_build_at(&self, building: Building, plot: Plot) -> Result<(), Refusal> {
        self.check_build(building)?;
        require(self.village.needs_plot(building), Refusal::Already)?;
        self.check_free(plot)?;
        require(self.village.plan().legal(building).contains(plot), Refusal::Apart(building))
    }

    pub(super) fn check_relocate(&self, from: Plot, to: Plot) -> Result<(), Refusal> {
        let village = self.village;
        let building = village.building_on(from).ok_or(Refusal::NothingThere)?;
        self.check_free(to)?;
        let (before, after) = (village.plan(), village.plan().without(from).with(building, to));
        require(
            after.is_in_one_piece(building) || !before.is_in_one_piece(building),
            Refusal::Apart(building),
        )?;
        if village.moves_for_nothing(from) {
            return Ok(());
        }
        require(!village.sites[building].boarded, Refusal::Boarded)?;
        require(!village.is_queued(building), Refusal::Queued)?;
        require((village.queue.len() as u32) < self.queue_slots(), Refusal::QueueFull)
    }

    /// That of the level that must be built again. In the Meadow's soft ground, it only takes the work.
    pub(super) fn relocation_price(&self, from: Plot) -> Price {
        let village = self.village;
        let costs = !village.moves_for_nothing(from) && village.land != Land::Meadow;
        let price = |building| {
            Village::level_price(building, usize::from(village.sites[building].level) - 1, &self.now)
        };
        village.building_on(from).filter(|_| costs).map(price).unwrap_or_default()
    }

    pub(super) fn check_clear(&self, plot: Plot) -> Result<(), Refusal> {
        require(self.village.valley.ground(plot).can_be_cleared(), Refusal::NothingThere)
    }

    pub(super) fn check_wall(&self, plot: Plot) -> Result<(), Refusal> {
        let (village, plan) = (self.village, self.village.plan());
        require(village.building_on(plot).is_some(), Refusal::NothingThere)?;
        require(!village.valley.walls.contains(plot), Refusal::Already)?;
        let is_foretold = village.omens().iter().any(|&coming| plan.footprint(coming).contains(plot));
        require(
            is_foretold || village.hindered().contains(plot) || village.valley.perils(plot).next().is_some(),
            Refusal::NoPeril,
        )
    }
}

impl Village {
    /// Whether what is on a plot is unfinished, or has yet to use the move that a resettled village is given.
    /// So does everything once there are cranes, and a finished Beacon, since not every plot lets its lock be solved.
    pub fn moves_for_nothing(&self, plot: Plot) -> bool {
        let is_whole = !self.valley.damaged().contains(plot);
        self.sites.values().find(|site| site.plots.contains(plot)).is_none_or(|site| site.moves_free)
            || (is_whole && (self.rules()[Rule::FreeMoves] || self.lock_plot() == Some(plot)))
    }

    pub(super) fn execute_build_anywhere(&mut self, building: Building, paid: Price) {
        let plot = self.needs_plot(building).then(|| self.best_plot(building)).flatten();
        if let Some(uncleared) = plot.filter(|&plot| self.valley.ground(plot).can_be_cleared()) {
            self.level_ground(uncleared);
        }
        self.execute_build(building, plot, paid);
    }

    pub(super) fn execute_relocate(&mut self, from: Plot, to: Plot, paid: Price) {
        let Some(building) = self.building_on(from) else { return };
        let is_free = self.moves_for_nothing(from);
        self.valley.walls = self.valley.walls - from.into();
        self.valley.damage.retain(|damage| damage.plot != from);
        if let Some(project) = self.queue.iter_mut().find(|project| project.plot == Some(from)) {
            project.plot = Some(to);
            return;
        }
        let site = &mut self.sites[building];
        site.plots = site.plots - from.into();
        site.moves_free = false;
        if !is_free {
            site.razed = site.razed.max(site.level);
            site.level -= 1;
            let takes_plot = self.needs_plot(building);
            self.execute_build(building, takes_plot.then_some(to), paid);
            if takes_plot {
                return;
            }
        }
        self.sites[building].plots = self.sites[building].plots | to.into();
    }

    pub(super) fn execute_clear(&mut self, plot: Plot) {
        let stature = self.survey().stature();
        for &(good, units) in self.valley.ground(plot).yields() {
            self.receive(good, Amount::whole(gain(good, units, stature)));
        }
        self.level_ground(plot);
    }

    pub(in crate::village) fn level_ground(&mut self, plot: Plot) {
        let was_wooded = self.valley.woods().contains(plot);
        self.valley.set(plot.into(), if was_wooded { Ground::Stumps } else { Ground::Open });
    }
}

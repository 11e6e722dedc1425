//! Laying and lifting nodes, which is free, and the copper that needs none.

use super::{Refusal, require};
use crate::village::content::Rule;
use crate::village::{Building, Node, Plot, Survey, Village};

impl Survey<'_> {
    pub(super) fn check_lay(&self, plot: Plot, node: Node) -> Result<(), Refusal> {
        let village = self.village;
        require(village.can_hold_node(plot), Refusal::Unfit(village.valley.ground(plot)))?;
        require(village.node_on(plot) != Some(node), Refusal::Already)?;
        require(village.spare_nodes().contains(&node), Refusal::Gone)?;
        let mut trial = village.clone();
        trial.execute_lay(plot, node);
        require(!trial.joins_currents(), Refusal::JoinsCurrents)
    }

    /// It must light the building, and put no other out.
    pub(super) fn check_route(&self, building: Building) -> Result<(), Refusal> {
        self.check_open(building)?;
        let village = self.village;
        require(
            village.supplies().iter().all(|supply| supply.gift.building() != building),
            Refusal::Already,
        )?;
        let mut trial = village.clone();
        trial.execute_route(building);
        require(trial.wires != village.wires, Refusal::NoRoute)?;
        let supplies = trial.supplies();
        let is_wanted = |other| other == building || village.sites[other].supply.is_some();
        let served =
            supplies.iter().rposition(|supply| is_wanted(supply.gift.building())).map_or(0, |last| last + 1);
        let wanted: u32 = supplies[..served].iter().map(|supply| supply.amperes).sum();
        let missing = (village.copper_draw() + wanted).saturating_sub(village.amperage);
        require(missing == 0, Refusal::LacksAmperage(missing))?;
        // Amperes are not enough while a trial or the vigil rations them.
        let brownout = village.trial().filter(|_| self.now.rules[Rule::Brownout]);
        let rationed = brownout.map_or(Refusal::NoEffect, |year| Refusal::Forbidden(year.trial));
        require(supplies[..served].iter().all(|supply| supply.is_met), rationed)
    }

    /// Where there is copper already, it is added to.
    fn wires_by_route(&self, building: Building) -> bool {
        self.village.sites[building].wires == 0 && self.check_route(building).is_ok()
    }

    pub(super) fn check_wire(&self, building: Building) -> Result<(), Refusal> {
        if self.wires_by_route(building) {
            return Ok(());
        }
        self.check_open(building)?;
        let more = self.village.sites[building].next_draw().ok_or(Refusal::TopLevel)?;
        let missing = (self.village.draw() + more).saturating_sub(self.village.amperage);
        require(missing == 0, Refusal::LacksAmperage(missing))
    }
}

impl Village {
    pub(super) fn execute_lay(&mut self, plot: Plot, node: Node) {
        self.execute_lift(plot);
        if let Some(place) = self.wires.spare.iter().position(|&spare| spare == node) {
            self.wires.laid.push((plot, self.wires.spare.remove(place)));
        }
    }

    pub(super) fn execute_lift(&mut self, plot: Plot) {
        if let Some(place) = self.wires.laid.iter().position(|laid| laid.0 == plot) {
            self.wires.spare.push(self.wires.laid.remove(place).1);
        }
    }

    pub(super) fn execute_route(&mut self, building: Building) {
        for (plot, node) in self.route_to(building).unwrap_or_default() {
            self.execute_lay(plot, node);
        }
    }

    pub(super) fn execute_wire(&mut self, building: Building) {
        if self.survey().wires_by_route(building) {
            self.execute_route(building);
        } else {
            self.sites[building].wires += 1;
        }
    }

    pub(super) fn execute_unwire(&mut self, building: Building) {
        if self.sites[building].wires > 0 {
            self.cut_copper(building);
        } else {
            self.sites[building].plots.iter().for_each(|plot| self.execute_lift(plot));
        }
    }
}

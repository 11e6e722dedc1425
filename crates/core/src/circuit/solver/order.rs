//! Finds an order in which the chosen nodes can be laid.

use super::{Search, Stop};
use crate::circuit::board::Placement;

impl Search {
    /// An order in which each node goes on a valid cell, and only the last decides the map.
    pub(super) fn playing_order(&mut self) -> Result<Option<Vec<Placement>>, Stop> {
        let nodes = self.chosen.clone();
        nodes.iter().for_each(|_| self.unchoose());
        let found = self.lay(&nodes, 0, &mut vec![false; 1 << nodes.len()])?;
        let order = found.then(|| self.chosen.clone());
        while !self.chosen.is_empty() {
            self.unchoose();
        }
        nodes.iter().for_each(|&placement| self.choose(placement));
        Ok(order)
    }

    /// `laid` has a bit for each of `nodes`. What may follow depends on that set and not on its
    /// order, so each is tried once.
    fn lay(&mut self, nodes: &[Placement], laid: usize, tried: &mut [bool]) -> Result<bool, Stop> {
        if self.chosen.len() == nodes.len() {
            return Ok(true);
        }
        tried[laid] = true;
        let flow = self.judge()?;
        if flow.is_decisive() {
            return Ok(false);
        }
        let valid = flow.valid_cells();
        for (index, &placement) in nodes.iter().enumerate() {
            let next = laid | 1 << index;
            if !tried[next] && placement.cell.is_in(valid) {
                self.choose(placement);
                if self.lay(nodes, next, tried)? {
                    return Ok(true);
                }
                self.unchoose();
            }
        }
        Ok(false)
    }
}

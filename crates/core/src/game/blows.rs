//! What a foretold omen will do to a plot.

use super::Game;
use super::lookahead::Lookahead;
use crate::village::{Foretelling, Plot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Wrecks,
    TakenByWall,
    PassesBy,
}

impl Game {
    /// Found by running on to the omen, since a switch may close for it, or an earlier one take the wall.
    /// `None` if the plot is out of its way, or the village falls first.
    pub fn blow(&self, coming: Foretelling, plot: Plot) -> Option<Blow> {
        if !self.village.plan().footprint(coming).contains(plot) {
            return None;
        }
        let mut ahead = Lookahead::new(self, self.village.clone());
        ahead.until(|village| village.omens().iter().all(|each| each.due() > coming.due()))?;
        let then = &ahead.village;
        if then.valley().struck().contains(plot) {
            Some(Blow::Wrecks)
        } else if then.guarded_from(coming.omen()).contains(plot) {
            Some(Blow::PassesBy)
        } else {
            then.layout().footprint(coming).contains(plot).then_some(Blow::TakenByWall)
        }
    }
}

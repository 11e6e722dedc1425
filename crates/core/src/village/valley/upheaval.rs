//! How stories and trials change the land.

use super::{Ground, Plot, Plots};
use crate::village::Village;
use crate::village::content::*;

impl Village {
    /// Nothing happens where no plot will do.
    pub(in crate::village) fn upheave(&mut self, upheaval: Upheaval) {
        let (plan, of) = (self.plan(), |ground| self.valley.plots_of(ground));
        // The last to be taken are those that the farm, the cottages or the first nodes will want.
        let wanted =
            SPREADING.iter().fold(of(Ground::Shaft), |all, &each| all | plan.plots(each)).neighbours();
        let spare = Some(plan.free() - wanted).filter(|spare| !spare.is_empty()).unwrap_or(plan.free());
        let outskirts = spare - of(Ground::Shaft).neighbours();
        let (plot, ground) = match upheaval {
            Upheaval::Fell => (self.furthest(of(Ground::Wood), Building::Woodlot), Ground::Stumps),
            Upheaval::Grow => (self.nearest(spare, self.valley.woods()), Ground::Grove),
            Upheaval::Pond => (self.plot_for_pond(), Ground::Water),
            Upheaval::Dry => (self.nearest(of(Ground::Water), plan.plots(Building::Farm)), Ground::Open),
            Upheaval::Drown => (self.nearest(outskirts, of(Ground::Water)), Ground::Water),
            Upheaval::Rockfall => (self.nearest(outskirts, self.valley.road), Ground::Rock),
        };
        self.valley.set(plot.into_iter().collect(), ground);
    }

    /// As near the farm as leaves it and the cottages their room.
    fn plot_for_pond(&self) -> Option<Plot> {
        let plan = self.plan();
        let leaves_room = |&plot: &Plot| {
            let taken = plan.with(Building::Well, plot);
            SPREADING.iter().all(|&each| taken.shortage_of_room(each) == plan.shortage_of_room(each))
        };
        let free = plan.free() - self.valley.plots_of(Ground::Shaft).neighbours();
        self.nearest(free.iter().filter(leaves_room).collect(), plan.plots(Building::Farm))
    }

    /// To the shaft, if the goal is nowhere.
    pub(in crate::village) fn nearest(&self, among: Plots, goal: Plots) -> Option<Plot> {
        let goal = if goal.is_empty() { self.valley.plots_of(Ground::Shaft) } else { goal };
        among.iter().min_by_key(|&plot| goal.iter().map(|there| there.distance(plot)).min())
    }

    /// From a building, whose pips should be taken only if they must.
    fn furthest(&self, among: Plots, building: Building) -> Option<Plot> {
        let own = self.sites[building].plots;
        among.iter().max_by_key(|&plot| own.iter().map(|own| own.distance(plot)).min())
    }

    /// One plot of stumps that nobody has built on.
    pub(in crate::village) fn regrow(&mut self) {
        let stumps = self.valley.plots_of(Ground::Stumps) & self.plan().free();
        self.valley.set(stumps.iter().take(1).collect(), Ground::Grove);
    }
}

//! "Wire it for me": the shortest run of spare nodes from lit ember wire to a building.

use super::{Node, Signals};
use crate::village::{Building, Plot, Plots, Village};
use crate::wiring::Wiring;
use crate::wiring::flow::{Flow, Lane};
use crate::wiring::grid::Side;
use crate::wiring::tile::{Current, Part};

type Route = Vec<(Plot, Node)>;

impl Village {
    /// It needs no switch to be closed, and joins no currents.
    pub(in crate::village) fn route_to(&self, building: Building) -> Option<Route> {
        let free: Plots =
            Plot::all().filter(|&plot| self.can_hold_node(plot) && self.node_on(plot).is_none()).collect();
        let mut spare = self.wires.spare.clone();
        spare.retain(|node| !node.is_switch() && node.tile().part() != Part::Gate);
        // The plainest first, so that a splitter is kept for where it is needed.
        spare.sort_by_key(|node| {
            (node.tile().part() != Part::Wire, node.tile().arms().count(), node.tile().arms().bits())
        });
        let search = Search { village: self, free, goal: self.sites[building].plots & free };
        let ends = self.lit_ends();
        let within = |length| {
            ends.iter().find_map(|&(from, side)| search.extend(Vec::new(), from, side, &spare, length))
        };
        (1..=spare.len()).find_map(within)
    }

    /// Each arm that gives ember while every switch is open, nearest to the shaft first.
    fn lit_ends(&self) -> Vec<(Plot, Side)> {
        let sheet = self.sheet_under(Signals::default());
        let flow = Flow::of(&sheet);
        let mut ends = Vec::new();
        for lane in Plot::all().flat_map(|plot| [Lane::first(plot.cell()), Lane::second(plot.cell())]) {
            let Some(feed) = flow.feed(lane).filter(|feed| feed.current == Current::Ember) else { continue };
            let gives = lane.arms(&sheet) & sheet.tile(lane.cell()).gives();
            ends.extend(gives.sides().filter_map(|side| Some((feed.rank, Plot::of(lane.cell())?, side))));
        }
        ends.sort_by_key(|end| end.0);
        ends.into_iter().map(|(_, plot, side)| (plot, side)).collect()
    }
}

struct Search<'a> {
    village: &'a Village,
    free: Plots,
    goal: Plots,
}

impl Search<'_> {
    /// Carries `route` on across one side of its end, with at most `length` more nodes.
    fn extend(&self, route: Route, from: Plot, side: Side, spare: &[Node], length: usize) -> Option<Route> {
        let is_free = |plot: &Plot| self.free.contains(*plot) && route.iter().all(|laid| laid.0 != *plot);
        let plot = from.beside(side).filter(is_free)?;
        let steps_left = self.goal.iter().map(|goal| goal.distance(plot)).min()?;
        if usize::from(steps_left) >= length {
            return None;
        }
        let is_first_of_kind = |&index: &usize| !spare[..index].contains(&spare[index]);
        let fits = |&index: &usize| spare[index].tile().takes().has(side.opposite());
        (0..spare.len()).filter(is_first_of_kind).filter(fits).find_map(|index| {
            let (tile, route) = (spare[index].tile(), [&route[..], &[(plot, spare[index])]].concat());
            if steps_left == 0 {
                return self.is_safe(&route).then_some(route);
            }
            let rest = [&spare[..index], &spare[index + 1..]].concat();
            let mut ways_on = tile.gives().sides().filter(|&way| tile.part() != Part::Bridge || way == side);
            ways_on.find_map(|way| self.extend(route.clone(), plot, way, &rest, length - 1))
        })
    }

    fn is_safe(&self, route: &Route) -> bool {
        let mut trial = self.village.clone();
        trial.wires.laid.extend(route);
        !trial.joins_currents()
    }
}

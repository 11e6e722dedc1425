//! The circuit under the plots. Its tiles, flow and bursts are the puzzle's, from `crate::wiring`.

mod beacon;
mod bursts;
mod node;
mod route;
mod signals;
mod supply;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

pub use beacon::Vigil;
pub use bursts::Bursts;
pub use node::Node;
pub use signals::SwitchRule;
pub use supply::Supply;

use super::content::{SENTIENCE_DEPTH, Signal};
use super::{Ground, Land, Plot, Plots, Village};
use crate::soundness::{Broken, require};
use crate::table::sparse;
use crate::wiring::Wiring;
use crate::wiring::flow::Flow;
use crate::wiring::grid::{Arms, Cell, CellSet};
use crate::wiring::tile::{Current, Part, Tile};

/// However many are won.
pub(crate) const MOST_NODES: usize = 10;

type Signals = EnumMap<Signal, bool>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Wires {
    pub spare: Vec<Node>,
    pub laid: Vec<(Plot, Node)>,
    /// As the last tick read them.
    #[serde(with = "sparse")]
    pub signals: Signals,
    /// As the last working tick read them, so that a store which was low at dusk is still so at dawn.
    #[serde(default, with = "sparse")]
    pub by_day: Signals,
}

/// The tiles under the valley at one instant, with each switch as a wire or as a gap.
#[derive(Clone, PartialEq)]
struct Sheet {
    conductors: Vec<(Plot, Tile)>,
    walls: Plots,
}

impl Wiring for Sheet {
    fn tile(&self, cell: Cell) -> Tile {
        let Some(plot) = Plot::of(cell).filter(|&plot| !self.walls.contains(plot)) else { return Tile::WALL };
        self.conductors.iter().find(|each| each.0 == plot).map_or(Tile::EMPTY, |each| each.1)
    }

    fn contains(&self, cell: Cell) -> bool {
        Plot::of(cell).is_some()
    }

    fn cells_of(&self, part: Part) -> CellSet {
        let plots = self.conductors.iter().filter(|each| each.1.part() == part).map(|each| each.0);
        plots.collect::<Plots>().cells()
    }

    fn placed(&self) -> CellSet {
        0
    }

    fn is_sealed(&self) -> bool {
        false
    }
}

impl Village {
    /// Those that are not laid.
    pub fn spare_nodes(&self) -> &[Node] {
        &self.wires.spare
    }

    /// Laid or not.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.wires.spare.iter().copied().chain(self.wires.laid.iter().map(|laid| laid.1))
    }

    pub fn node_on(&self, plot: Plot) -> Option<Node> {
        self.wires.laid.iter().find(|laid| laid.0 == plot).map(|laid| laid.1)
    }

    /// Whether the spring gives its current yet.
    pub fn has_frost(&self) -> bool {
        self.depth_metres() >= SENTIENCE_DEPTH
    }

    /// What lies under a plot, whether or not it conducts just now.
    pub fn tile_under(&self, plot: Plot) -> Tile {
        self.sheet(&|_| true, self.has_frost()).tile(plot.cell())
    }

    /// Where no node can lie. In the Highland the rock is full of seams, and wire passes through it.
    pub(super) fn walls_below(&self) -> Plots {
        let rock = if self.land == Land::Highland { Plots::NONE } else { self.valley.plots_of(Ground::Rock) };
        self.valley.plots_of(Ground::Water) | rock
    }

    pub fn can_hold_node(&self, plot: Plot) -> bool {
        !self.walls_below().contains(plot)
            && Some(plot) != self.lock_plot()
            && !matches!(self.valley.ground(plot), Ground::Shaft | Ground::Spring)
    }

    /// Those under a plot that has drowned, or that the Beacon's lock has taken, go back to the cache.
    pub(super) fn lift_stranded_nodes(&mut self) {
        while let Some(place) = self.wires.laid.iter().position(|laid| !self.can_hold_node(laid.0)) {
            self.wires.spare.push(self.wires.laid.remove(place).1);
        }
    }

    fn sheet(&self, is_closed: &dyn Fn(Plot) -> bool, has_frost: bool) -> Sheet {
        let entrance = |ground, current| {
            let tile = Tile { current: Some(current), ..Tile::plain(Part::Entrance, Arms::ALL) };
            self.valley.plots_of(ground).iter().map(move |plot| (plot, tile))
        };
        let entrances =
            entrance(Ground::Shaft, Current::Ember).chain(entrance(Ground::Spring, Current::Frost));
        let nodes = self.wires.laid.iter().filter(|(plot, node)| !node.is_switch() || is_closed(*plot));
        let dry_spring = if has_frost { Plots::NONE } else { self.valley.plots_of(Ground::Spring) };
        let walls = self.walls_below() | dry_spring;
        let conductors = entrances.chain(nodes.map(|&(plot, node)| (plot, node.tile()))).chain(self.lock());
        Sheet { conductors: conductors.filter(|each| !walls.contains(each.0)).collect(), walls }
    }

    fn sheet_under(&self, signals: Signals) -> Sheet {
        self.sheet(&|plot| self.signal_over(plot).is_some_and(|signal| signals[signal]), self.has_frost())
    }

    /// Whether ember and frost could ever meet: with every switch closed, and the spring running.
    pub(super) fn joins_currents(&self) -> bool {
        Flow::of(&self.sheet(&|_| true, true)).is_dangerous()
    }

    /// One comes into the cache. Another may go for it, from the cache if it is there.
    pub(crate) fn receive_node(&mut self, node: Node, given_up: Option<Node>) {
        let Wires { spare, laid, .. } = &mut self.wires;
        if let Some(place) = spare.iter().position(|&other| Some(other) == given_up) {
            spare.remove(place);
        } else if let Some(place) = laid.iter().rposition(|other| Some(other.1) == given_up) {
            laid.remove(place);
        }
        spare.push(node);
        self.settle();
    }

    /// For a save from a time when more were allowed. Spare ones go first.
    pub(crate) fn keep_nodes(&mut self, most: usize) {
        self.wires.spare.truncate(most.saturating_sub(self.wires.laid.len()));
        if self.wires.laid.len() > most {
            self.wires.laid.truncate(most);
            self.settle();
        }
    }

    pub(super) fn check_wires(&self) -> Result<(), Broken> {
        let plots: Plots = self.wires.laid.iter().map(|laid| laid.0).collect();
        let lie_well = plots.count() as usize == self.wires.laid.len()
            && plots.iter().all(|plot| self.can_hold_node(plot));
        require(lie_well, "village.wires")
    }
}

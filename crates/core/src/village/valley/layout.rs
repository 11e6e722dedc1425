//! Which building stands where, and the pips that each has from its neighbours.

use enum_map::EnumMap;

use super::{Ground, Plot, Plots, Valley};
use crate::village::content::{NOISY, Neighbour, ROAD_PIPS, Rule};
use crate::village::terms::Rules;
use crate::village::{Building, Land, Village};

/// Either way. With the most, a building does twice what it would alone.
pub(crate) const MOST_PIPS: i32 = 5;
const FEWEST_PIPS: i32 = -3;

/// A way of laying the village out. Changing it changes nothing in the village, so it serves to plan with.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub(super) valley: &'a Valley,
    land: Land,
    rules: Rules,
    plots: EnumMap<Building, Plots>,
}

impl Village {
    /// The buildings that stand.
    pub fn layout(&self) -> Layout<'_> {
        Layout {
            valley: &self.valley,
            land: self.land,
            rules: self.rules(),
            plots: EnumMap::from_fn(|building| self.sites[building].plots),
        }
    }

    /// As it will be once the queue is built, and any ice has gone.
    pub fn plan(&self) -> Layout<'_> {
        let sited = self.queue.iter().filter_map(|project| Some((project.building, project.plot?)));
        let mut thawed = self.layout();
        thawed.rules[Rule::Frozen] = false;
        sited.fold(thawed, |layout, (building, plot)| layout.with(building, plot))
    }
}

impl Layout<'_> {
    pub fn plots(&self, building: Building) -> Plots {
        self.plots[building]
    }

    #[must_use]
    pub fn with(mut self, building: Building, plot: Plot) -> Self {
        self.plots[building] = self.plots[building] | plot.into();
        self
    }

    #[must_use]
    pub fn without(mut self, plot: Plot) -> Self {
        self.plots = self.plots.map(|_, plots| plots - plot.into());
        self
    }

    pub(in crate::village) fn taken(&self) -> Plots {
        self.plots.values().fold(Plots::NONE, |all, &plots| all | plots)
    }

    pub(in crate::village) fn free(&self) -> Plots {
        self.valley.buildable() - self.taken()
    }

    /// Where its next plot could be. One that spreads must keep in one piece.
    pub fn legal(&self, building: Building) -> Plots {
        self.within_reach(building) & self.free()
    }

    /// Where its next plot could be, once that was cleared.
    pub fn in_the_way(&self, building: Building) -> Plots {
        self.within_reach(building) & self.valley.clearable()
    }

    fn within_reach(&self, building: Building) -> Plots {
        let own = self.plots[building];
        if own.is_empty() { Plots::ALL } else { own.neighbours() }
    }

    pub fn pips(&self, building: Building) -> i32 {
        self.reasons(building).map(|(_, pips)| pips).sum::<i32>().clamp(FEWEST_PIPS, MOST_PIPS)
    }

    /// What each of its rules gives it: so many pips for each such plot beside it.
    pub fn reasons(&self, building: Building) -> impl Iterator<Item = (Neighbour, i32)> {
        let own = self.plots[building];
        let around = if self.rules[Rule::Corners] { own.surroundings() } else { own.neighbours() };
        let holds = |&&(neighbour, each): &&(Neighbour, i32)| match each {
            ..0 => !self.rules[Rule::Forbearance],
            _ => !(self.rules[Rule::Frozen] && neighbour == Neighbour::Ground(Ground::Water)),
        };
        let pips = move |&(neighbour, each): &(Neighbour, i32)| {
            (neighbour, each * (around & self.plots_of(neighbour)).count() as i32)
        };
        let is_on_road = matches!(building, Building::TradingPost | Building::Tavern)
            && !(self.plots[building] & self.valley.road).is_empty();
        let road = (is_on_road && self.land == Land::Crossroads).then_some((Neighbour::Road, ROAD_PIPS));
        building.neighbour_rules().iter().filter(holds).map(pips).chain(road)
    }

    pub(in crate::village) fn plots_of(&self, neighbour: Neighbour) -> Plots {
        match neighbour {
            Neighbour::Ground(Ground::Wood) => self.valley.woods(),
            Neighbour::Ground(ground) => self.valley.plots_of(ground),
            Neighbour::Building(building) => self.plots[building],
            Neighbour::Road => self.valley.road,
            Neighbour::Noise => NOISY.iter().fold(Plots::NONE, |all, &each| all | self.plots[each]),
        }
    }

    pub fn is_in_one_piece(&self, building: Building) -> bool {
        let own = self.plots[building];
        own.iter().next().is_none_or(|first| Plots::from(first).spread(own) == own)
    }

    /// The plots that it would lack at its top level, though it took every free one within its reach.
    pub fn shortage_of_room(&self, building: Building) -> u32 {
        let own = self.plots[building];
        if own.is_empty() || !building.spreads() {
            return 0;
        }
        u32::from(building.top_level()).saturating_sub(own.spread(self.free()).count())
    }
}

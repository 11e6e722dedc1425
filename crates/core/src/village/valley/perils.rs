//! Where omens strike, what they damage, and its mending.

use serde::{Deserialize, Serialize};

use super::{Ground, Layout, Plot, Plots, Valley};
use crate::village::content::*;
use crate::village::random::Stream;
use crate::village::{Event, Foretelling, Village};

/// A plot whose building must be mended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::village) struct Damage {
    pub plot: Plot,
    /// Effort still wanted.
    pub labour: u32,
}

impl Valley {
    /// Where an omen can strike. Nowhere, for one that falls on everyone alike.
    pub fn reach(&self, omen: Omen) -> Plots {
        let reach = match omen {
            Omen::Flood => self.plots_of(Ground::Water).neighbours(),
            Omen::Wildfire => self.woods().neighbours(),
            Omen::Quake => self.faults[0] | self.faults[1],
            Omen::Raid => self.road,
            _ => Plots::NONE,
        };
        reach - self.plots_of(Ground::Water)
    }

    /// The omens that can strike there.
    pub fn perils(&self, plot: Plot) -> impl Iterator<Item = Omen> {
        Omen::all().filter(move |&omen| self.reach(omen).contains(plot))
    }

    /// The plots that this one will strike.
    pub(in crate::village) fn draw_footprint(&self, omen: Omen, dice: &mut Stream) -> Plots {
        let reach = self.reach(omen);
        let Some(heart) = dice.pick(reach.iter()) else { return Plots::NONE };
        if omen == Omen::Quake {
            return self.faults[usize::from(self.faults[1].contains(heart))] & reach;
        }
        let mut nearest: Vec<Plot> = reach.iter().collect();
        nearest.sort_by_key(|plot| plot.distance(heart));
        nearest.into_iter().take(FOOTPRINT_PLOTS).collect()
    }
}

impl Layout<'_> {
    /// The plots that an omen will strike. A fire also leaps from each roof that it takes to the next.
    pub fn footprint(&self, coming: Foretelling) -> Plots {
        let roofs = self.taken() - self.plots(Building::Farm) - self.plots(Building::Well);
        let leaps = if coming.omen == Omen::Wildfire {
            (coming.plots & roofs).neighbours() & roofs
        } else {
            Plots::NONE
        };
        coming.plots | leaps
    }
}

impl Village {
    /// The plots that gifts and boons keep from this omen, as the current now runs.
    pub fn guarded_from(&self, omen: Omen) -> Plots {
        match omen {
            Omen::Flood if self.rules()[Rule::Stilts] => Plots::ALL,
            Omen::Flood | Omen::Wildfire if self.has_gift(Gift::Pump) => {
                self.sites[Building::Well].plots.within(PUMP_REACH)
            }
            Omen::Raid if self.has_gift(Gift::Searchlight) => Plots::ALL,
            _ => Plots::NONE,
        }
    }

    /// `force` is the percent that is not turned aside.
    pub(in crate::village) fn strike_plots(
        &mut self,
        coming: Foretelling,
        force: u32,
        events: &mut Vec<Event>,
    ) {
        let footprint = self.layout().footprint(coming);
        let unguarded = footprint - self.guarded_from(coming.omen);
        let struck = unguarded - self.valley.walls;
        if !self.rules()[Rule::Ramparts] {
            self.valley.walls = self.valley.walls - unguarded;
        }
        self.valley.struck = struck;
        for building in Building::all() {
            let site = self.sites[building];
            let levels_on_a_plot = if building.spreads() { 1 } else { u32::from(site.level) };
            let labour = (MENDING_LABOUR * levels_on_a_plot * force.clamp(50, 400) / 100).max(1);
            let newly = (site.plots & struck) - self.valley.damaged();
            self.valley.damage.extend(newly.iter().map(|plot| Damage { plot, labour }));
            if !(site.plots & struck).is_empty() {
                events.push(Event::Damaged(building));
                self.chronicle_damage(building);
            } else if !(site.plots & footprint).is_empty() {
                events.push(Event::Spared(building));
            }
        }
    }

    /// Whether there is mending to do. None is done while the omen lasts.
    pub(in crate::village) fn is_mending(&self) -> bool {
        !self.valley.damage.is_empty() && self.valley.struck.is_empty()
    }

    /// Returns the builders' effort that is left over. With none, the neighbours see to it slowly.
    pub(in crate::village) fn mend(&mut self, builders: u32, events: &mut Vec<Event>) -> u32 {
        let mut effort = builders + NEIGHBOURS_MENDING;
        while self.is_mending() {
            let Damage { plot, labour } = self.valley.damage[0];
            if effort < labour {
                self.valley.damage[0].labour -= effort;
                return 0;
            }
            effort -= labour;
            self.valley.damage.remove(0);
            let is_whole = |&building: &Building| self.damaged_percent(building) == 0;
            events.extend(self.building_on(plot).filter(is_whole).map(Event::Mended));
        }
        effort.min(builders)
    }

    /// The share of its plots.
    pub fn damaged_percent(&self, building: Building) -> u32 {
        let plots = self.sites[building].plots;
        ((plots & self.valley.damaged()).count() * 100).checked_div(plots.count()).unwrap_or(0)
    }
}

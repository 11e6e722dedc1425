//! The lock under a finished Beacon, and the vigil through which its two feeds must be kept in step.

use serde::{Deserialize, Serialize};

use crate::village::content::*;
use crate::village::{Event, Ground, Plot, Village};
use crate::wiring::Wiring;
use crate::wiring::flow::{Flow, Lane};
use crate::wiring::grid::{Arms, Side};
use crate::wiring::tile::{Part, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Vigil {
    /// The working tick at which it ends.
    pub until: u32,
    /// Working ticks so far.
    pub held: u32,
}

impl Vigil {
    /// Working ticks for which the lock must be in step.
    pub const TO_HOLD: u32 = VIGIL_HELD_TICKS;
}

impl Village {
    pub(in crate::village) fn lock_plot(&self) -> Option<Plot> {
        let site = self.sites[Building::Beacon];
        site.plots.iter().next().filter(|_| site.level == Building::Beacon.top_level())
    }

    /// Its inputs face one another if there is room, and lie across the way to the shaft. `None` where it is hemmed in.
    pub(super) fn lock(&self) -> Option<(Plot, Tile)> {
        let plot = self.lock_plot()?;
        let is_open = |side: &Side| plot.beside(*side).is_some_and(|next| self.can_hold_node(next));
        let open = Side::ALL.into_iter().filter(is_open);
        let pairs = open
            .clone()
            .flat_map(|one| open.clone().filter(move |&two| two != one).map(move |two| [one, two]));
        let shaft = self.valley.plots_of(Ground::Shaft).iter().next()?;
        let steps = |side| plot.beside(side).map_or(0, |next| next.distance(shaft));
        let inputs =
            pairs.min_by_key(|&[one, two]| (two != one.opposite(), steps(one).abs_diff(steps(two))))?;
        // Towards a wall or the rim if it can be, so that what passes the lock lights nothing else. Towards
        // the spring, it would join the two currents.
        let is_spring =
            |side| plot.beside(side).is_some_and(|next| self.valley.ground(next) == Ground::Spring);
        let spare_sides = Side::ALL.into_iter().filter(|side| !inputs.contains(side));
        let output = spare_sides.min_by_key(|side| (is_spring(*side), is_open(side)))?;
        let unused = Side::ALL.into_iter().find(|side| !inputs.contains(side) && *side != output)?;
        Some((plot, Tile { output: Some(output), ..Tile::plain(Part::Lock, Arms::ALL.without(unused)) }))
    }

    /// For each input of the lock, the steps that its current takes to come. `None` if there is no lock.
    pub(crate) fn lock_feeds(&self) -> Option<Vec<(Side, Option<u8>)>> {
        let ((plot, lock), sheet) = (self.lock()?, self.sheet_under(self.wires.signals));
        let flow = Flow::of(&sheet);
        let steps = |side: Side| {
            let from = Lane::first(plot.cell()).joined(side, &sheet)?;
            let feed = flow.feed(from).filter(|_| sheet.tile(from.cell()).gives().has(side.opposite()))?;
            Some(feed.rank)
        };
        Some(lock.takes().sides().map(|side| (side, steps(side))).collect())
    }

    pub fn is_lock_in_step(&self) -> bool {
        self.lock_feeds().is_some_and(|feeds| feeds[0].1.is_some() && feeds[0].1 == feeds[1].1)
    }

    pub fn vigil(&self) -> Option<Vigil> {
        self.vigil
    }

    pub(crate) fn begin_vigil(&mut self) {
        self.vigil = Some(Vigil { until: self.working_ticks + TICKS_A_YEAR, held: 0 });
        self.settle();
    }

    pub(in crate::village) fn keep_vigil(&mut self, events: &mut Vec<Event>) {
        let Some(mut vigil) = self.vigil else { return };
        vigil.held = vigil.held.saturating_add(self.is_lock_in_step().into());
        self.vigil = Some(vigil).filter(|vigil| self.working_ticks < vigil.until);
        if self.vigil.is_none() {
            events.push(Event::VigilEnded { is_held: vigil.held >= VIGIL_HELD_TICKS });
        }
    }
}

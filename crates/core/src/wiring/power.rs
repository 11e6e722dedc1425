//! Power as the player sees it travel, one burst at a time, until it matches the [`Flow`].
//!
//! A source must rank below the lane that it feeds. Without that, two lanes keep each other lit
//! after their feed is cut, or a pulse circles a cut ring for ever.

use serde::{Deserialize, Serialize};

use super::Wiring;
use super::flow::{Flow, LANES, Lane};
use super::grid::{Arms, Cell, CellSet, Side, cells};
use super::tile::{Current, Part};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct LaneState {
    lit: Option<Current>,
    rank: u8,
    sources: Arms,
    /// Whether the next burst updates it.
    queued: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<u32>", into = "Vec<u32>")]
pub(crate) struct Power {
    lanes: [LaneState; LANES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LaneView {
    pub arms: Arms,
    pub lit: Option<Current>,
    /// Its distance from an entrance, once it is lit and while it is live.
    pub rank: Option<u8>,
}

/// The cells that one burst changed.
#[derive(Default)]
pub(crate) struct Burst {
    pub(crate) lit: CellSet,
    pub(crate) darkened: CellSet,
}

impl Power {
    /// The power of a board that has been left to settle.
    pub(crate) fn settled(board: &impl Wiring) -> Self {
        let flow = Flow::of(board);
        let mut power = Self::from(Vec::new());
        for (index, state) in power.lanes.iter_mut().enumerate() {
            if let Some(feed) = flow.feed(Lane(index)) {
                (state.rank, state.queued) = (feed.rank, true);
            }
        }
        while !power.is_settled() {
            power.burst(board, &flow);
        }
        power
    }

    pub(crate) fn is_settled(&self) -> bool {
        !self.lanes.iter().any(|state| state.queued)
    }

    pub(crate) fn lit(&self, lane: Lane) -> Option<Current> {
        self.lanes[lane.0].lit
    }

    pub(crate) fn view(&self, lane: Lane, board: &impl Wiring, flow: &Flow) -> LaneView {
        let lit = self.lit(lane);
        LaneView { arms: lane.arms(board), lit, rank: lit.and(flow.feed(lane)).map(|feed| feed.rank) }
    }

    pub(crate) fn any_lit(&self, set: CellSet) -> bool {
        cells(set).any(|cell| self.lit(Lane::first(cell)).is_some())
    }

    /// Re-ranks the lanes after `cell` has changed, and queues those that it may affect.
    pub(crate) fn edit(&mut self, cell: Cell, board: &impl Wiring, before: &Flow, after: &Flow) {
        self.lanes[Lane::first(cell).0] = LaneState::default();
        self.lanes[Lane::second(cell).0] = LaneState::default();
        self.queue_with_neighbours(cell, board);
        for lane in (0..LANES).map(Lane) {
            if let Some(feed) = after.feed(lane) {
                self.lanes[lane.0].rank = feed.rank;
            }
            // Its neighbours too: a lock must hear that a feed has changed rank while staying lit.
            if before.feed(lane) != after.feed(lane) {
                self.queue_with_neighbours(lane.cell(), board);
            }
        }
    }

    /// Updates every queued lane from the state that the last burst left.
    pub(crate) fn burst(&mut self, board: &impl Wiring, flow: &Flow) -> Burst {
        let last = self.clone();
        self.lanes.iter_mut().for_each(|state| state.queued = false);
        let mut burst = Burst::default();
        for lane in (0..LANES).map(Lane).filter(|lane| last.lanes[lane.0].queued) {
            let state = last.updated(lane, board, flow);
            self.lanes[lane.0] = LaneState { queued: self.lanes[lane.0].queued, ..state };
            match (last.lit(lane), state.lit) {
                (None, Some(_)) => burst.lit |= lane.cell().bit(),
                (Some(_), None) => burst.darkened |= lane.cell().bit(),
                _ => continue,
            }
            for neighbour in lane.arms(board).sides().filter_map(|side| lane.joined(side, board)) {
                self.lanes[neighbour.0].queued = true;
            }
        }
        burst
    }

    fn updated(&self, lane: Lane, board: &impl Wiring, flow: &Flow) -> LaneState {
        let (state, live) = (self.lanes[lane.0], flow.feed(lane));
        let tile = board.tile(lane.cell());
        let (mut sources, mut lowest, mut highest) = (Arms::NONE, u8::MAX, 0);
        for side in (lane.arms(board) & tile.takes()).sides() {
            let Some(from) = lane.joined(side, board) else { continue };
            let source = self.lanes[from.0];
            let connected = board.tile(from.cell()).gives().has(side.opposite());
            // Only a live lane gains new sources.
            let allowed = live.is_some() || state.sources.has(side);
            if connected && allowed && source.lit.is_some() && source.rank < state.rank {
                sources = sources | side.into();
                (lowest, highest) = (lowest.min(source.rank), highest.max(source.rank));
            }
        }
        let fed = match tile.part {
            Part::Entrance => true,
            Part::Gate => sources.count() == 2,
            Part::Lock => sources.count() == 2 && lowest == highest,
            _ => sources != Arms::NONE,
        };
        match live {
            // One that is lit already waits for the new front, and does not blink.
            Some(feed) => {
                LaneState { lit: (fed || state.lit.is_some()).then_some(feed.current), sources, ..state }
            }
            None if fed && state.lit.is_some() => LaneState { sources, ..state },
            None => LaneState::default(),
        }
    }

    fn queue_with_neighbours(&mut self, cell: Cell, board: &impl Wiring) {
        let neighbours = Side::ALL.map(|side| cell.beside(side));
        for &cell in neighbours.iter().chain([&cell]).filter(|&&cell| board.contains(cell)) {
            for lane in [Lane::first(cell), Lane::second(cell)] {
                self.lanes[lane.0].queued |= lane.arms(board) != Arms::NONE;
            }
        }
    }
}

// Saved as one number for each lane in use. Its bytes, lowest first: lane, rank, sources and flags.
const QUEUED: u8 = 0x10;
const LIT: u8 = 0x20;
const FROST: u8 = 0x40;

impl From<Power> for Vec<u32> {
    fn from(power: Power) -> Self {
        let in_use = (0..).zip(power.lanes).filter(|(_, state)| *state != LaneState::default());
        let pack = |(lane, state): (u8, LaneState)| {
            let lit =
                state.lit.map_or(0, |current| if current == Current::Frost { LIT | FROST } else { LIT });
            let flags = state.sources.bits() | lit | if state.queued { QUEUED } else { 0 };
            u32::from_le_bytes([lane, state.rank, flags, 0])
        };
        in_use.map(pack).collect()
    }
}

impl From<Vec<u32>> for Power {
    fn from(saved: Vec<u32>) -> Self {
        let mut lanes = [LaneState::default(); LANES];
        for [lane, rank, flags, _] in saved.into_iter().map(u32::to_le_bytes) {
            let current = if flags & FROST == 0 { Current::Ember } else { Current::Frost };
            lanes[usize::from(lane) % LANES] = LaneState {
                lit: (flags & LIT != 0).then_some(current),
                rank,
                sources: Arms::from_bits(flags),
                queued: flags & QUEUED != 0,
            };
        }
        Self { lanes }
    }
}

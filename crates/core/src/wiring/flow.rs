//! Where power will be once it settles: the search outwards from the entrances.
//!
//! It depends on the board alone. Every rule that decides a map reads it, which is why the timing
//! of bursts never changes an outcome.

use super::Wiring;
use super::grid::{Arms, CELLS, Cell, CellSet, Side, around, cells};
use super::tile::{Current, Part};

pub(crate) const LANES: usize = 2 * CELLS;

/// One bit a lane.
pub(crate) type LaneSet = u128;

/// A conductor. Each cell is one, and a bridge has a second, which runs east to west.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lane(pub(crate) usize);

impl Lane {
    pub(crate) fn first(cell: Cell) -> Self {
        Self(cell.index())
    }

    pub(crate) fn second(cell: Cell) -> Self {
        Self(cell.index() + CELLS)
    }

    pub(crate) fn all_in(mut set: LaneSet) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = (set != 0).then(|| Self(set.trailing_zeros() as usize));
            set &= set.wrapping_sub(1);
            first
        })
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::from_index(self.0 % CELLS)
    }

    pub(crate) fn arms(self, board: &impl Wiring) -> Arms {
        let tile = board.tile(self.cell());
        match (tile.part == Part::Bridge, self.0 < CELLS) {
            (true, true) => Arms::UPRIGHT,
            (true, false) => Arms::LEVEL,
            (false, true) => tile.arms,
            (false, false) => Arms::NONE,
        }
    }

    /// The lane whose arm meets this one's across `side`.
    pub(crate) fn joined(self, side: Side, board: &impl Wiring) -> Option<Self> {
        let cell = self.cell().beside(side);
        let tile = board.tile(cell);
        let crosses = tile.part == Part::Bridge && Arms::LEVEL.has(side);
        tile.arms.has(side.opposite()).then(|| if crosses { Self::second(cell) } else { Self::first(cell) })
    }
}

/// The power that reaches a live lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feed {
    pub(crate) rank: u8,
    pub(crate) current: Current,
}

pub(crate) struct Flow {
    feeds: [Option<Feed>; LANES],
    /// Cells whose first lane is live.
    pub(crate) live: CellSet,
    /// Live hazards.
    pub(crate) hazards: CellSet,
    /// Cells where unlike currents meet.
    pub(crate) shorts: CellSet,
    /// By side, the cells with a live wire that ends in the air there.
    pub(crate) leaks: [CellSet; 4],
    anchors: CellSet,
    empty: CellSet,
    exit_is_live: bool,
    bonuses: CellSet,
    sealed: bool,
}

impl Flow {
    pub(crate) fn of(board: &impl Wiring) -> Self {
        let entrances = board.cells_of(Part::Entrance);
        let mut flow = Self {
            feeds: [None; LANES],
            live: 0,
            hazards: 0,
            shorts: 0,
            leaks: [0; 4],
            anchors: board.placed(),
            empty: board.cells_of(Part::Empty),
            exit_is_live: false,
            bonuses: board.cells_of(Part::Bonus),
            sealed: board.is_sealed(),
        };
        for cell in cells(entrances) {
            flow.feeds[cell.index()] = board.tile(cell).current.map(|current| Feed { rank: 0, current });
        }
        let mut first_feeds = [None; CELLS];
        // The lanes of this rank and the next two: no tile adds more than 2.
        let mut fronts = [LaneSet::from(entrances), 0, 0];
        while fronts != [0; 3] {
            for lane in Lane::all_in(fronts[0]) {
                flow.pass_on(lane, board, &mut first_feeds, &mut fronts);
            }
            fronts = [fronts[1], fronts[2], 0];
        }
        flow
    }

    pub(crate) fn feed(&self, lane: Lane) -> Option<Feed> {
        self.feeds[lane.0]
    }

    pub(crate) fn is_dangerous(&self) -> bool {
        self.hazards | self.shorts != 0
    }

    pub(crate) fn opens_exit(&self) -> bool {
        self.exit_is_live && !(self.sealed && self.leaks != [0; 4])
    }

    /// Whether power is on its way to end the map or blow a fuse.
    pub(crate) fn is_decisive(&self) -> bool {
        self.is_dangerous() || self.opens_exit()
    }

    pub(crate) fn live_bonuses(&self) -> CellSet {
        self.live & self.bonuses
    }

    pub(crate) fn lights_everything(&self) -> bool {
        self.opens_exit() && !self.is_dangerous() && self.live_bonuses() == self.bonuses
    }

    /// The empty cells beside an entrance, a placed node or live pre-laid wire.
    pub(crate) fn valid_cells(&self) -> CellSet {
        around(self.anchors) & self.empty
    }

    /// Offers a live lane's power to its neighbours. `first_feeds` holds what waits at gates and locks.
    fn pass_on(
        &mut self,
        lane: Lane,
        board: &impl Wiring,
        first_feeds: &mut [Option<Feed>; CELLS],
        fronts: &mut [LaneSet; 3],
    ) {
        let (cell, Some(feed)) = (lane.cell(), self.feed(lane)) else { return };
        let tile = board.tile(cell);
        if lane == Lane::first(cell) {
            self.live |= cell.bit();
        }
        match tile.part {
            Part::Exit => self.exit_is_live = true,
            Part::Hazard => self.hazards |= cell.bit(),
            _ => self.anchors |= cell.bit(),
        }
        for side in (lane.arms(board) & tile.gives()).sides() {
            let Some(next) = lane.joined(side, board) else {
                self.leaks[side as usize] |= cell.bit();
                continue;
            };
            let target = board.tile(next.cell());
            if !target.takes().has(side.opposite()) {
                continue;
            }
            let first_feed = &mut first_feeds[next.cell().index()];
            let held = target.current.or(self.feed(next).or(*first_feed).map(|feed| feed.current));
            if held.is_some_and(|current| current != feed.current) {
                self.shorts |= next.cell().bit();
            }
            let conducts = match target.part {
                Part::Gate => first_feed.replace(feed).is_some(),
                Part::Lock => first_feed.replace(feed).is_some_and(|first| first.rank == feed.rank),
                _ => self.feed(next).is_none(),
            };
            if conducts {
                let step = if target.part == Part::Delay { 2 } else { 1 };
                self.feeds[next.0] = Some(Feed { rank: feed.rank + step, ..feed });
                fronts[usize::from(step)] |= 1 << next.0;
            }
        }
    }
}

//! A board as bit sets, on which power spreads over every cell at once.
//!
//! It ignores ranks, so it cannot tell whether a lock opens. It keeps both answers: the power that
//! is certain, with every lock shut, and the power that is possible, with every lock a gate. Both
//! only grow as nodes are added, which makes it safe to prune on them.

use crate::circuit::board::{Board, Placement, Stack};
use crate::circuit::grid::{Cell, CellSet, Side, around, cells};
use crate::circuit::sides::{BySide, both, either, except, facing, on_any_side, on_two_sides};
use crate::circuit::tile::{Current, Part, Tile};

#[derive(Clone, Copy, Default)]
pub(super) struct Sketch {
    arms: BySide,
    gives: BySide,
    takes: BySide,
    /// The sides of empty cells on which a node may still have an arm.
    open: BySide,
    bridges: CellSet,
    gates_and_locks: CellSet,
    locks: CellSet,
    targets: CellSet,
    /// By current, the cells that it must not reach.
    forbidden: [CellSet; 2],
    /// The nodes that the search has placed.
    chosen: CellSet,
    sealed: bool,
    /// By current, the arms that power is certain to leave by.
    certain: [BySide; 2],
    /// The arms that power may leave by.
    possible: BySide,
}

impl Sketch {
    pub(super) fn of(board: &Board) -> Self {
        let mut sketch = Self {
            open: [board.cells_of(Part::Empty); 4],
            targets: board.cells_of(Part::Exit) | board.cells_of(Part::Bonus),
            forbidden: [board.cells_of(Part::Hazard); 2],
            sealed: board.sealed,
            ..Self::default()
        };
        for (index, &tile) in board.tiles.iter().enumerate() {
            let bit = 1 << index;
            sketch.add(tile, bit);
            let Some(current) = tile.current else { continue };
            let other = if current == Current::Ember { Current::Frost } else { Current::Ember };
            sketch.forbidden[other as usize] |= bit;
            for side in tile.arms.sides().filter(|_| tile.part == Part::Entrance) {
                sketch.certain[current as usize][side as usize] |= bit;
                sketch.possible[side as usize] |= bit;
            }
        }
        sketch
    }

    pub(super) fn allows(&self, Placement { node, cell }: Placement) -> bool {
        node.arms.sides().all(|side| self.open[side as usize] & cell.bit() != 0)
    }

    pub(super) fn with(&self, Placement { node, cell }: Placement) -> Self {
        let mut next = *self;
        next.add(node, cell.bit());
        next.open = except(&self.open, &[cell.bit(); 4]);
        next.chosen |= cell.bit();
        next
    }

    /// The sketch in which nothing ever meets the wire end on `side` of `cell`, if a seal allows that.
    pub(super) fn abandoning(&self, cell: Cell, side: Side) -> Option<Self> {
        let mut next = *self;
        next.open[side as usize] &= !cell.bit();
        (!next.must_leak()).then_some(next)
    }

    /// Lets power into the newest node. False if the board is now lost whatever follows.
    pub(super) fn spread(&mut self) -> bool {
        let (ember, ember_fed) = self.flood(self.certain[0], self.locks);
        let (frost, frost_fed) = self.flood(self.certain[1], self.locks);
        self.certain = [ember, frost];
        self.possible = if self.locks == 0 { either(&ember, &frost) } else { self.flood(self.possible, 0).0 };
        let mixed = ember_fed & frost_fed & !self.bridges;
        mixed | ember_fed & self.forbidden[0] | frost_fed & self.forbidden[1] == 0 && !self.must_leak()
    }

    pub(super) fn may_be_complete(&self) -> bool {
        let fed = on_any_side(&both(&facing(&self.possible), &self.takes));
        self.targets & !fed == 0 && self.cells_to_seal() == 0
    }

    /// An empty cell and the side on which power may point into it. One beside `near` comes first,
    /// so that a wire is followed to its end and a useless one is seen to be useless at once.
    pub(super) fn loose_end(&self, near: Option<Cell>) -> Option<(Cell, Side)> {
        let ends = both(&facing(&self.possible), &self.open);
        let all = on_any_side(&ends);
        let nearby = near.map_or(0, |cell| all & around(cell.bit()));
        let cell = cells(if nearby == 0 { all } else { nearby }).next()?;
        Side::ALL.into_iter().find(|&side| ends[side as usize] & cell.bit() != 0).map(|side| (cell, side))
    }

    /// False only if no use of up to `most_nodes` of `cache` lights every target without a spare node.
    pub(super) fn can_finish(&self, cache: &[Stack], most_nodes: u32) -> bool {
        // Unless it plugs a leak, a node with one joined arm leads nowhere.
        let joinable = both(&self.arms, &facing(&either(&self.arms, &self.open)));
        if !self.sealed && self.chosen & !on_two_sides(&joinable) != 0 {
            return false;
        }
        let (nodes_left, turns) = turns_in(cache);
        let nodes_left = nodes_left.min(most_nodes);
        if nodes_left == 0 || self.cells_to_seal().count_ones() > nodes_left {
            return false;
        }
        // Each round lets every empty cell act as any node in the cache.
        let mut reach = self.possible;
        for _ in 0..nodes_left {
            let entered = both(&facing(&reach), &self.open);
            let left = [
                on_any_side(&both(&entered, &turns[0])),
                on_any_side(&both(&entered, &turns[1])),
                on_any_side(&both(&entered, &turns[2])),
                on_any_side(&both(&entered, &turns[3])),
            ];
            let (wider, fed) = self.flood(either(&reach, &both(&left, &self.open)), 0);
            if self.targets & !fed == 0 {
                return true;
            }
            if on_any_side(&except(&wider, &reach)) == 0 {
                break;
            }
            reach = wider;
        }
        false
    }

    /// Spreads power from the arms in `leaving`. Returns the arms it leaves by and the cells it enters.
    fn flood(&self, mut leaving: BySide, shut: CellSet) -> (BySide, CellSet) {
        loop {
            let entering = both(&facing(&leaving), &self.takes);
            let fed = on_any_side(&entering);
            let lit = (fed & !(self.bridges | self.gates_and_locks)
                | on_two_sides(&entering) & self.gates_and_locks)
                & !shut;
            let upright = lit | self.bridges & (entering[0] | entering[2]);
            let level = lit | self.bridges & (entering[1] | entering[3]);
            let gained = except(&both(&self.gives, &[upright, level, upright, level]), &leaving);
            if on_any_side(&gained) == 0 {
                return (leaving, fed);
            }
            leaving = either(&leaving, &gained);
        }
    }

    fn must_leak(&self) -> bool {
        let live = either(&self.certain[0], &self.certain[1]);
        self.sealed && on_any_side(&except(&live, &facing(&either(&self.arms, &self.open)))) != 0
    }

    /// The empty cells that a seal obliges the player to fill.
    fn cells_to_seal(&self) -> CellSet {
        let live = either(&self.certain[0], &self.certain[1]);
        if self.sealed { on_any_side(&both(&facing(&live), &self.open)) } else { 0 }
    }

    fn add(&mut self, tile: Tile, bit: CellSet) {
        let (gives, takes) = (tile.gives(), tile.takes());
        for side in tile.arms.sides() {
            self.arms[side as usize] |= bit;
            self.gives[side as usize] |= if gives.has(side) { bit } else { 0 };
            self.takes[side as usize] |= if takes.has(side) { bit } else { 0 };
        }
        self.bridges |= if tile.part == Part::Bridge { bit } else { 0 };
        self.gates_and_locks |= if tile.needs_two_feeds() { bit } else { 0 };
        self.locks |= if tile.part == Part::Lock { bit } else { 0 };
    }
}

/// How many nodes `cache` holds and, for each side to leave by and each side to enter by, every
/// cell if one of them makes that turn and none if not.
fn turns_in(cache: &[Stack]) -> (u32, [BySide; 4]) {
    let (mut nodes, mut entries) = (0, [0u8; 4]);
    for stack in cache.iter().filter(|stack| stack.count > 0) {
        nodes += u32::from(stack.count);
        let (gives, takes) = (stack.node.gives().bits(), stack.node.takes().bits());
        for (exit, entries) in entries.iter_mut().enumerate() {
            let usable = if stack.node.part == Part::Bridge { 1 << (exit ^ 2) } else { takes & !(1 << exit) };
            *entries |= usable * (gives >> exit & 1);
        }
    }
    let all_if = |entries: u8, side: u8| CellSet::from(entries >> side & 1).wrapping_neg();
    (
        nodes,
        entries
            .map(|entries| [all_if(entries, 0), all_if(entries, 1), all_if(entries, 2), all_if(entries, 3)]),
    )
}

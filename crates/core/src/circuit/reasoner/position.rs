//! What is known of a board's solution: the nodes found so far, and which may still go where.

use crate::circuit::board::{Board, MAX_KINDS, Placement};
use crate::circuit::grid::{Cell, CellSet, Side, cells};
use crate::circuit::sides::{BySide, both, facing, on_any_side};
use crate::circuit::tile::{Current, Part, Tile};

/// What a cell holds in the solution: one of the cache's kinds, or nothing.
pub(super) type Choice = Option<usize>;

#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    /// Before any move.
    pub(super) start: &'a Board,
    /// How many nodes the solution leaves in the cache. The player is told this too.
    pub(super) spare: u32,
    /// By kind: how many are left, where one may go, and where one is known to be.
    pub(super) left: [u8; MAX_KINDS],
    pub(super) may: [CellSet; MAX_KINDS],
    laid: [CellSet; MAX_KINDS],
    pub(super) known: CellSet,
    /// The kind of the last node to be added.
    pub(super) newest: Choice,

    /// The tiles on the board, with the known nodes.
    pub(super) arms: BySide,
    pub(super) gives: BySide,
    pub(super) takes: BySide,
    pub(super) entrances: CellSet,
    pub(super) targets: CellSet,
    pub(super) hazards: CellSet,
    pub(super) bridges: CellSet,
    /// Locks too.
    pub(super) gates: CellSet,
    pub(super) locks: CellSet,
    pub(super) delays: CellSet,
    /// The known nodes that may be there only to stop a wire.
    pub(super) plugs: CellSet,
    /// By current, the entrances that give it and the targets that take no other.
    pub(super) marked: [CellSet; 2],

    // `forced_end` works out the rest.
    /// The sides of free cells on which a node may have an arm.
    pub(super) could: BySide,
    /// The arms that must meet another.
    pub(super) needed: BySide,
    /// The tiles that must have power, bridges apart.
    pub(super) lit: CellSet,
    /// The free cells that must take a node.
    pub(super) filled: CellSet,
}

impl<'a> Position<'a> {
    pub(super) fn new(start: &'a Board, spare: u32) -> Self {
        let mut position = Self {
            start,
            spare,
            left: [0; MAX_KINDS],
            may: [0; MAX_KINDS],
            laid: [0; MAX_KINDS],
            known: 0,
            newest: None,
            arms: [0; 4],
            gives: [0; 4],
            takes: [0; 4],
            entrances: 0,
            targets: 0,
            hazards: 0,
            bridges: 0,
            gates: 0,
            locks: 0,
            delays: 0,
            plugs: 0,
            marked: [0; 2],
            could: [0; 4],
            needed: [0; 4],
            lit: 0,
            filled: 0,
        };
        for (kind, stack) in start.cache.iter().enumerate() {
            (position.left[kind], position.may[kind]) = (stack.count, start.cells_of(Part::Empty));
        }
        cells(start.area()).for_each(|cell| position.add(start.tile(cell), cell.bit()));
        position
    }

    pub(super) fn supposing(&self, cell: Cell, choice: Choice) -> Self {
        let mut next = *self;
        next.may.iter_mut().for_each(|may| *may &= !cell.bit());
        next.newest = choice;
        let Some(kind) = choice else { return next };
        next.add(self.node(kind), cell.bit());
        next.left[kind] -= 1;
        next.laid[kind] |= cell.bit();
        next.known |= cell.bit();
        next.plugs |= if self.can_plug(self.node(kind)) { cell.bit() } else { 0 };
        for kind in 0..MAX_KINDS {
            if next.left[kind] == 0 || next.budget() == 0 {
                next.may[kind] = 0;
            }
        }
        next
    }

    /// With a node of the cache known to be in its place.
    pub(super) fn knowing(&self, Placement { node, cell }: Placement) -> Self {
        self.supposing(cell, self.start.cache.iter().position(|stack| stack.node == node))
    }

    pub(super) fn node(&self, kind: usize) -> Tile {
        self.start.cache[kind].node
    }

    /// Each kind of which some are left.
    pub(super) fn kinds(&self) -> impl Iterator<Item = (usize, Tile)> {
        (0..self.start.cache.len()).filter(|&kind| self.left[kind] > 0).map(|kind| (kind, self.node(kind)))
    }

    pub(super) fn count_left(&self, is_counted: impl Fn(Tile) -> bool) -> u32 {
        self.kinds().filter(|&(_, node)| is_counted(node)).map(|(kind, _)| u32::from(self.left[kind])).sum()
    }

    /// The cells where a node of this part may go.
    pub(super) fn room_for(&self, part: Part) -> CellSet {
        self.kinds().filter(|(_, node)| node.part == part).fold(0, |room, (kind, _)| room | self.may[kind])
    }

    /// How many nodes are still to be placed.
    pub(super) fn budget(&self) -> u32 {
        self.left.iter().map(|&count| u32::from(count)).sum::<u32>().saturating_sub(self.spare)
    }

    pub(super) fn choices(&self, cell: Cell) -> impl Iterator<Item = Choice> {
        let nodes = (0..MAX_KINDS).filter(move |&kind| cell.is_in(self.may[kind])).map(Some);
        nodes.chain((!cell.is_in(self.filled)).then_some(None))
    }

    /// The cells that may take a node.
    pub(super) fn open(&self) -> CellSet {
        on_any_side(&self.could)
    }

    /// The arms on the board that a node may yet meet.
    pub(super) fn ends(&self) -> BySide {
        both(&self.arms, &facing(&self.could))
    }

    /// Those of them that one must.
    pub(super) fn loose_ends(&self) -> BySide {
        both(&self.needed, &facing(&self.could))
    }

    pub(super) fn has_locks(&self) -> bool {
        self.locks != 0 || self.count_left(|node| node.part == Part::Lock) > 0
    }

    /// Whether a node may be there only to close a wire, as a seal asks.
    pub(super) fn can_plug(&self, node: Tile) -> bool {
        self.start.sealed && (node.output.is_some() || node.arms.count() == 1)
    }

    /// How many of a node's arms meet others, at the least, if it is of any use.
    pub(super) fn fewest_joins(&self, node: Tile) -> u32 {
        match node.part {
            _ if self.can_plug(node) => 1,
            Part::Bridge => 2,
            _ if self.start.sealed || node.needs_two_feeds() => node.arms.count(),
            _ => 2,
        }
    }

    pub(super) fn placements(&self) -> Vec<Placement> {
        let of_kind =
            |kind| cells(self.laid[kind]).map(move |cell| Placement { node: self.node(kind), cell });
        (0..self.start.cache.len()).flat_map(of_kind).collect()
    }

    /// With the known nodes on it.
    pub(super) fn board(&self) -> Board {
        let mut board = self.start.clone();
        self.placements().into_iter().for_each(|placement| board.place(placement));
        board
    }

    fn add(&mut self, tile: Tile, bit: CellSet) {
        let (gives, takes) = (tile.gives(), tile.takes());
        let bit_if = |holds: bool| if holds { bit } else { 0 };
        for side in Side::ALL {
            self.arms[side as usize] |= bit_if(tile.arms.has(side));
            self.gives[side as usize] |= bit_if(gives.has(side));
            self.takes[side as usize] |= bit_if(takes.has(side));
        }
        self.entrances |= bit_if(tile.part == Part::Entrance);
        self.targets |= bit_if(matches!(tile.part, Part::Exit | Part::Bonus));
        self.hazards |= bit_if(tile.part == Part::Hazard);
        self.bridges |= bit_if(tile.part == Part::Bridge);
        self.gates |= bit_if(tile.needs_two_feeds());
        self.locks |= bit_if(tile.part == Part::Lock);
        self.delays |= bit_if(tile.part == Part::Delay);
        self.marked[0] |= bit_if(tile.current == Some(Current::Ember));
        self.marked[1] |= bit_if(tile.current == Some(Current::Frost));
    }
}

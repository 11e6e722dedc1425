//! A planted circuit on its way to being a puzzle: its nodes go to the cache, and rival solutions are shut out.

use super::dice::Dice;
use super::recipe::Recipe;
use crate::circuit::board::{Board, MAX_KINDS, MAX_NODES, Placement};
use crate::circuit::flow::Flow;
use crate::circuit::grid::{Arms, CELLS, Cell, CellSet, Side, around, cells};
use crate::circuit::idea::{Idea, Ideas};
use crate::circuit::solver::Report;
use crate::circuit::tile::{Part, Tile};

const MOST_BONUSES: u32 = 3;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// With the intended solution laid, and no cache.
    pub(super) solved: Board,
    /// The cells that the player is to fill.
    pub(super) nodes: CellSet,
    /// A node for the cache that the solution does not use.
    decoy: Option<Tile>,
    theme: Ideas,
    known: Ideas,
}

impl Candidate {
    /// Chooses which tiles of a planted circuit the player lays.
    pub(super) fn new(
        solved: Board,
        theme: Ideas,
        known: Ideas,
        recipe: &Recipe,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut nodes = solved.cells_of(Part::Wire) | solved.cells_of(Part::Delay);
        for part in [Part::Bridge, Part::Diode, Part::Gate, Part::Lock] {
            nodes |= if dice.one_in(3) { solved.cells_of(part) } else { 0 };
        }
        if theme.has(Idea::PreLaid) && !theme.has(Idea::Hazards) {
            let old = dice.cell(solved.plain_wires())?;
            let side = solved.tile(old).arms.sides().next()?;
            nodes &= !(old.bit() | old.beside(side).bit());
        }
        let mut candidate = Self { solved, nodes, decoy: None, theme, known };
        if theme.has(Idea::Bonuses) {
            candidate.pin(dice.cell(nodes & candidate.solved.plain_wires())?)?;
        }
        loop {
            let cache = candidate.puzzle().cache;
            if cache.len() <= MAX_KINDS && candidate.nodes.count_ones() <= recipe.nodes.1 {
                break;
            }
            // A kind that is down to its last node is the cheapest to be rid of.
            let fewest = cache.iter().map(|stack| stack.count).min()?;
            let is_rare = |&cell: &Cell| {
                cache.iter().any(|stack| stack.node == candidate.solved.tile(cell) && stack.count == fewest)
            };
            let rare = cells(candidate.nodes).filter(is_rare).fold(0, |set, cell| set | cell.bit());
            candidate.pin(dice.cell(rare)?)?;
        }
        candidate.is_in_shape(recipe).then_some(candidate)
    }

    /// The board as the player meets it. The cache is sorted, so that its order gives nothing away.
    pub(super) fn puzzle(&self) -> Board {
        let mut board = self.solved.clone();
        for cell in cells(self.nodes) {
            board.stock(board.tile(cell));
            board.set(cell, Tile::EMPTY);
        }
        if let Some(decoy) = self.decoy {
            board.stock(decoy);
        }
        // An insertion sort: the library's would add kilobytes to the download.
        for end in 1..board.cache.len() {
            let key = board.cache[end].node.bits();
            let place = board.cache.iter().take_while(|stack| stack.node.bits() < key).count();
            (place..end).rev().for_each(|index| board.cache.swap(index, index + 1));
        }
        board
    }

    pub(super) fn has_room_for_decoy(&self) -> bool {
        (self.nodes.count_ones() as usize) < MAX_NODES
    }

    /// With a spare wire in the cache, if that has room for its kind.
    pub(super) fn with_decoy(&self, arms: Arms) -> Option<Self> {
        let padded = Self { decoy: Some(Tile::plain(Part::Wire, arms)), ..self.clone() };
        (padded.puzzle().cache.len() <= MAX_KINDS).then_some(padded)
    }

    pub(super) fn is_intended(&self, solution: &[Placement]) -> bool {
        let fits = |placed: &Placement| self.solved.tile(placed.cell).arms == placed.node.arms;
        solution.len() == self.nodes.count_ones() as usize && solution.iter().all(fits)
    }

    pub(super) fn is_alone_in(&self, report: &Report) -> bool {
        report.exhaustive && matches!(&report.solutions[..], [only] if self.is_intended(only))
    }

    pub(super) fn spare_nodes(&self) -> u32 {
        self.decoy.is_some().into()
    }

    pub(super) fn walls(&self) -> CellSet {
        self.solved.cells_of(Part::Wall) & self.solved.area()
    }

    /// Whether it has nodes enough, few walls, and no bonus that is lit for nothing.
    pub(super) fn is_in_shape(&self, recipe: &Recipe) -> bool {
        self.nodes.count_ones() >= recipe.nodes.0
            && self.walls().count_ones() <= recipe.most_walls + 1
            && Flow::of(&self.puzzle()).live_bonuses() == 0
    }

    /// Changes the board so that the first of `rivals` fails, and as many others as can.
    pub(super) fn shut_out(&mut self, rivals: &[Vec<Placement>], dice: &mut Dice) -> Option<()> {
        let (free, first) = (self.solved.cells_of(Part::Empty), rivals.first()?);
        let mut weights = [0; CELLS];
        for placed in first.iter().filter(|placed| placed.cell.is_in(free)) {
            let users = rivals.iter().flatten().filter(|other| other.cell == placed.cell).count() as u32;
            weights[placed.cell.index()] = users.pow(3);
        }
        let Some(cell) = dice.weighted(&weights).map(Cell::from_index) else {
            // It keeps to the solution's own cells, so one that it treats differently is given away.
            let agrees = |placed: &&Placement| self.solved.tile(placed.cell) == placed.node;
            let disputed =
                first.iter().filter(agrees).fold(self.nodes, |set, placed| set & !placed.cell.bit());
            return self.pin(dice.cell(disputed)?);
        };
        if self.lay_trap(cell, first, dice).is_none() {
            self.solved.set(cell, Tile::WALL);
        }
        Some(())
    }

    /// Lays a rival's own wire for it, but leading to a hazard or through a diode the wrong way.
    fn lay_trap(&mut self, cell: Cell, rival: &[Placement], dice: &mut Dice) -> Option<()> {
        let wants = |idea, part| self.theme.has(idea) && self.solved.cells_of(part).count_ones() < 2;
        let (hazard, diode) = (wants(Idea::Hazards, Part::Hazard), wants(Idea::Diodes, Part::Diode));
        let tempted = self.puzzle().with(rival)?;
        let wire = cell.is_in(tempted.plain_wires()).then(|| tempted.tile(cell))?;
        if hazard {
            let free = self.solved.cells_of(Part::Empty) & !tempted.placed;
            let at = dice.cell(around(cell.bit()) & free)?;
            let side = Side::ALL.into_iter().find(|&side| cell.beside(side) == at)?;
            self.solved.set(cell, Tile::plain(Part::Wire, wire.arms | side.into()));
            self.solved.set(at, Tile::plain(Part::Hazard, side.opposite().into()));
        } else {
            let output = Some(tempted.fed_from(cell).filter(|_| diode)?);
            self.solved.set(cell, Tile { part: Part::Diode, output, ..wire });
        }
        Some(())
    }

    /// Leaves one of the solution's tiles on the board. A wire stays as a bonus, or else as old wire.
    fn pin(&mut self, cell: Cell) -> Option<()> {
        let tile = self.solved.tile(cell);
        self.nodes &= !cell.bit();
        let bonuses = self.solved.cells_of(Part::Bonus);
        let has_room = bonuses.count_ones() < MOST_BONUSES && around(cell.bit()) & bonuses == 0;
        if tile.part == Part::Wire && has_room {
            self.solved.set(cell, Tile { part: Part::Bonus, ..tile });
        }
        (self.solved.tile(cell).part != Part::Wire || self.known.has(Idea::PreLaid)).then_some(())
    }
}

//! Draws a finished circuit at random: a trunk from entrance to exit, then a limb for each idea.

use super::dice::Dice;
use super::recipe::Recipe;
use crate::circuit::board::Board;
use crate::circuit::flow::{Flow, Lane};
use crate::circuit::grid::{Arms, Cell, CellSet, Side, around, cells};
use crate::circuit::idea::{Idea, Ideas};
use crate::circuit::tile::{Current, Part, Tile};

/// In the order that they are grown. A lock comes before whatever could only get in its way.
const LIMBS: [Idea; 6] =
    [Idea::Locks, Idea::Gates, Idea::Entrances, Idea::Sealed, Idea::Splitters, Idea::Diodes];
const TRIES_A_LIMB: u32 = 12;

pub(super) struct Planter<'a> {
    pub(super) dice: &'a mut Dice,
    pub(super) theme: Ideas,
    pub(super) known: Ideas,
    pub(super) board: Board,
    /// Whether trails lean away from where they began, which leaves fewer shortcuts.
    pub(super) roams: bool,
    /// How many trails it has tried, as a measure of its work.
    pub(super) trails: u32,
}

impl Planter<'_> {
    /// Fills the blank board with a circuit that lights everything, if the dice allow.
    pub(super) fn plant(&mut self, recipe: &Recipe) -> Option<()> {
        let limbs = LIMBS[..5].iter().filter(|&&idea| self.theme.has(idea)).count() as u32;
        let laid = if self.theme.has(Idea::PreLaid) { 2 } else { 0 };
        let length = self.dice.within(recipe.nodes) + laid + 2;
        let limb_length = (length / (limbs + 1)).max(2);
        // A long way to the exit leaves no shortcut past the rest.
        let has_side_shows = self.theme.has(Idea::Splitters) || self.theme.has(Idea::Entrances);
        let limb_length = if self.roams && has_side_shows { limb_length.min(3) } else { limb_length };

        let exit = self.dice.cell(self.board.cells_of(Part::Empty))?;
        self.board.set(exit, Tile::plain(Part::Exit, Arms::NONE));
        let trunk_length = length.saturating_sub(limbs * (limb_length - 1)).max(4);
        let entrance = self.trail(exit, trunk_length)?;
        self.make(entrance, Part::Entrance, Some(Current::Ember));

        for idea in LIMBS {
            if self.theme.has(idea) {
                self.add_limb(idea, limb_length)?;
            }
        }
        self.board.sealed = self.theme.has(Idea::Sealed);
        (self.is_well_spread() && around(exit.bit()) & self.board.cells_of(Part::Entrance) == 0).then_some(())
    }

    fn add_limb(&mut self, idea: Idea, length: u32) -> Option<()> {
        let before = self.board.clone();
        for _ in 0..TRIES_A_LIMB {
            let length = self.dice.within((length.saturating_sub(2).max(2), length + 1));
            if self.grow(idea, length).is_some() && Flow::of(&self.board).lights_everything() {
                return Some(());
            }
            self.board.tiles = before.tiles;
        }
        None
    }

    fn grow(&mut self, idea: Idea, length: u32) -> Option<()> {
        let fork = self.dice.cell(self.board.plain_wires())?;
        match idea {
            Idea::Locks => self.merge(fork, Part::Lock, length),
            Idea::Gates => self.merge(fork, Part::Gate, length),
            Idea::Entrances => self.second_circuit(length),
            Idea::Diodes => self.aim(fork, Part::Diode),
            // A loop is of no use but to close two loose ends.
            Idea::Sealed if self.dice.one_in(2) => {
                self.trail(fork, length - 1).and_then(|end| self.rejoin(end))
            }
            _ => self.trail(fork, length).map(|end| self.make(end, Part::Bonus, None)),
        }
    }

    /// Makes a wire into a gate or lock, and finds it a second feed.
    fn merge(&mut self, cell: Cell, part: Part, length: u32) -> Option<()> {
        self.aim(cell, part)?;
        let end = self.trail(cell, length)?;
        if self.dice.one_in(4) || self.rejoin(end).is_none() {
            self.known.has(Idea::Entrances).then(|| self.make(end, Part::Entrance, Some(Current::Ember)))?;
        }
        if part == Part::Lock && self.theme.has(Idea::Delays) {
            let delay = self.dice.cell(self.board.plain_wires())?;
            self.make(delay, Part::Delay, None);
        }
        Some(())
    }

    /// Another entrance, wired to a bonus of its own.
    fn second_circuit(&mut self, length: u32) -> Option<()> {
        let frost = self.theme.has(Idea::Currents).then_some(Current::Frost);
        let start = self.dice.cell(self.board.cells_of(Part::Empty))?;
        self.make(start, Part::Entrance, frost.or(Some(Current::Ember)));
        let end = self.trail(start, length + 1)?;
        self.make(end, Part::Bonus, frost);
        let exit = cells(self.board.cells_of(Part::Exit)).next()?;
        self.make(exit, Part::Exit, frost.and(Some(Current::Ember)));
        Some(())
    }

    /// Makes a wire into a part whose output is the way that power leaves it now.
    fn aim(&mut self, cell: Cell, part: Part) -> Option<()> {
        let arms = self.board.tile(cell).arms;
        let output = arms.without(self.board.fed_from(cell)?).sides().next();
        self.board.set(cell, Tile { output, ..Tile::plain(part, arms) });
        Some(())
    }

    fn make(&mut self, cell: Cell, part: Part, current: Option<Current>) {
        self.board.set(cell, Tile { part, current, ..self.board.tile(cell) });
    }

    /// Lays wire on a random walk, and gives its last cell.
    fn trail(&mut self, mut at: Cell, length: u32) -> Option<Cell> {
        self.trails += 1;
        let (start, mut heading) = (at, None);
        for _ in 0..length {
            let mut weights = [0; 4];
            for side in Side::ALL {
                weights[side as usize] = self.appeal(at, side, heading == Some(side));
                if self.roams && at.beside(side).steps_to(start) > at.steps_to(start) {
                    weights[side as usize] *= 2;
                }
            }
            let side = Side::ALL[self.dice.weighted(&weights)?];
            if self.board.tile(at.beside(side)).part == Part::Wire {
                at = self.join(at, side);
                self.make(at, Part::Bridge, None);
            }
            (at, heading) = (self.join(at, side), Some(side));
        }
        Some(at)
    }

    fn appeal(&self, at: Cell, side: Side, is_straight_on: bool) -> u32 {
        let is_empty = |cell: Cell| self.board.tile(cell).part == Part::Empty;
        let next = at.beside(side);
        if is_empty(next) {
            return 2 + u32::from(is_straight_on);
        }
        let across = if Arms::LEVEL.has(side) { Arms::UPRIGHT } else { Arms::LEVEL };
        let can_cross =
            self.board.tile(next) == Tile::plain(Part::Wire, across) && is_empty(next.beside(side));
        if can_cross && self.theme.has(Idea::Bridges) { 40 } else { 0 }
    }

    /// Joins the end of a trail to a wire or entrance beside it.
    fn rejoin(&mut self, end: Cell) -> Option<()> {
        let side = Side::ALL.into_iter().find(|&side| {
            let is_joinable = matches!(self.board.tile(end.beside(side)).part, Part::Wire | Part::Entrance);
            is_joinable && !self.board.tile(end).arms.has(side)
        })?;
        self.join(end, side);
        Some(())
    }

    /// Gives a cell and the next an arm towards each other, and gives the next.
    fn join(&mut self, from: Cell, side: Side) -> Cell {
        let to = from.beside(side);
        for (cell, side) in [(from, side), (to, side.opposite())] {
            let tile = self.board.tile(cell);
            let part = if tile.part == Part::Empty { Part::Wire } else { tile.part };
            self.board.set(cell, Tile { part, arms: tile.arms | side.into(), ..tile });
        }
        to
    }

    /// Whether at most one row and one column are left bare, so that the board does not look lopsided.
    fn is_well_spread(&self) -> bool {
        let (mut columns, mut rows) = (0u8, 0u8);
        for cell in cells(self.board.area() & !self.board.cells_of(Part::Empty)) {
            (columns, rows) = (columns | 1 << cell.x, rows | 1 << cell.y);
        }
        columns.count_ones() + 1 >= self.board.width.into()
            && rows.count_ones() + 1 >= self.board.height.into()
    }
}

impl Board {
    /// Straights and corners.
    pub(super) fn plain_wires(&self) -> CellSet {
        let wires = cells(self.cells_of(Part::Wire));
        wires.fold(0, |set, cell| if self.tile(cell).arms.count() == 2 { set | cell.bit() } else { set })
    }

    /// The side by which power first reaches a cell.
    pub(super) fn fed_from(&self, cell: Cell) -> Option<Side> {
        let (flow, lane) = (Flow::of(self), Lane::first(cell));
        let rank = flow.feed(lane)?.rank;
        let feed = |side| flow.feed(lane.joined(side, self)?);
        self.tile(cell).arms.sides().find(|&side| feed(side).is_some_and(|feed| feed.rank < rank))
    }
}

//! An exact solver, bounded by steps and never by time.
//!
//! It follows the power. At each live wire end that points into an empty cell, either no node ever
//! meets that end, or one of the cache's kinds does. The first choice is explored first, so a set of
//! placements is always met before its supersets, and "no node to spare" is a subset test.
//! `sketch` prunes with bit sets; the game's own [`Flow`] judges whatever survives.

mod order;
mod sets;
mod sketch;

use super::board::{Board, Placement};
use super::flow::Flow;
use super::grid::cells;
use super::idea::Idea;
use super::tile::Part;
use sets::Sets;
use sketch::Sketch;

/// Judging a whole board takes about as long as this many branches.
const STEPS_TO_JUDGE: u32 = 4;

/// When a search gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub steps: u32,
    /// It stops on finding this many: 2 is enough to tell whether a solution is unique.
    pub solutions: usize,
}

impl Limits {
    /// Counts every solution of any reasonable board, in a few seconds at worst.
    pub const THOROUGH: Self = Self { steps: 5_000_000, solutions: usize::MAX };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solvable,
    Unsolvable,
    /// The search ran out of steps.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Each set of placements that lights the exit and every bonus with no node to spare, in an
    /// order that does not end the map early.
    pub solutions: Vec<Vec<Placement>>,
    /// Where there is no solution: moves that still light everything, by using spare nodes as
    /// stepping stones to cells that are otherwise out of reach in time.
    pub detour: Option<Vec<Placement>>,
    pub search_steps: u32,
    /// Whether the search ended within its limits, so that `solutions` holds them all.
    pub exhaustive: bool,
}

impl Report {
    /// A way to light everything, in playing order.
    pub fn moves(&self) -> Option<&[Placement]> {
        self.solutions.first().or(self.detour.as_ref()).map(Vec::as_slice)
    }

    pub fn verdict(&self) -> Verdict {
        match self.moves() {
            Some(_) => Verdict::Solvable,
            None if self.exhaustive => Verdict::Unsolvable,
            None => Verdict::Unknown,
        }
    }
}

impl Board {
    /// Searches for ways to finish the board as it stands, without lifting a node.
    pub fn solve(&self, limits: Limits) -> Report {
        let mut search = Search::new(self, limits, self.nodes_left());
        let outcome = search.extend(Sketch::of(self)).and_then(|()| search.detour());
        Report {
            exhaustive: outcome.is_ok(),
            detour: outcome.unwrap_or(None),
            solutions: search.solutions,
            search_steps: search.steps,
        }
    }

    /// Whether a way is found to power the exit on half the board's nodes or fewer.
    pub fn has_shortcut(&self) -> bool {
        !self.cleared().shortcuts(Limits { steps: 100_000, solutions: 1 }).solutions.is_empty()
    }

    /// Ways to power the exit on half the board's nodes or fewer, bonuses or no bonuses.
    pub(super) fn shortcuts(&self, limits: Limits) -> Report {
        let board = self.without(Idea::Bonuses);
        let mut search = Search::new(&board, limits, self.nodes() / 2);
        let exhaustive = search.extend(Sketch::of(&board)).is_ok();
        Report { exhaustive, detour: None, solutions: search.complete, search_steps: search.steps }
    }

    /// As [`Board::solve`], but a set also counts if it could be laid only with a node left over as a stepping stone.
    pub(super) fn wins(&self, limits: Limits) -> Report {
        let mut search = Search::new(self, limits, self.nodes_left());
        let exhaustive = search.extend(Sketch::of(self)).is_ok();
        let mut solutions = search.solutions;
        for set in search.complete.into_iter().filter(|set| set.len() < self.nodes_left() as usize) {
            if !solutions.iter().any(|known| set.iter().all(|node| known.contains(node))) {
                solutions.push(set);
            }
        }
        Report { exhaustive, detour: None, solutions, search_steps: search.steps }
    }
}

/// The search has reached one of its limits.
struct Stop;

struct Search {
    /// The starting board with `chosen` placed on it.
    board: Board,
    chosen: Vec<Placement>,
    /// The sets that light everything with no node to spare, whether or not they can be laid.
    complete: Vec<Vec<Placement>>,
    complete_index: Sets,
    solutions: Vec<Vec<Placement>>,
    steps: u32,
    limits: Limits,
    most_nodes: u32,
}

impl Search {
    fn new(board: &Board, limits: Limits, most_nodes: u32) -> Self {
        Self {
            board: board.clone(),
            chosen: Vec::new(),
            complete: Vec::new(),
            complete_index: Sets::default(),
            solutions: Vec::new(),
            steps: 0,
            limits,
            most_nodes,
        }
    }

    /// Explores every way to go on from a board that has just gained a node.
    fn extend(&mut self, mut sketch: Sketch) -> Result<(), Stop> {
        self.spend(1)?;
        if !sketch.spread() {
            return Ok(());
        }
        if sketch.may_be_complete() && self.record_if_complete()? {
            return Ok(());
        }
        self.branch(&sketch)
    }

    fn branch(&mut self, sketch: &Sketch) -> Result<(), Stop> {
        if !sketch.can_finish(&self.board.cache, self.most_nodes - self.chosen.len() as u32) {
            return Ok(());
        }
        let Some((cell, side)) = sketch.loose_end(self.chosen.last().map(|last| last.cell)) else {
            return Ok(());
        };
        if let Some(abandoned) = sketch.abandoning(cell, side) {
            self.spend(1)?;
            self.branch(&abandoned)?;
        }
        for kind in 0..self.board.cache.len() {
            let placement = Placement { node: self.board.cache[kind].node, cell };
            if self.board.cache[kind].count > 0 && placement.node.arms.has(side) && sketch.allows(placement) {
                self.choose(placement);
                self.extend(sketch.with(placement))?;
                self.unchoose();
            }
        }
        Ok(())
    }

    /// Whether the chosen nodes, or some of them, light everything: more would only be spare.
    fn record_if_complete(&mut self) -> Result<bool, Stop> {
        if self.complete_index.any_on(&self.board) {
            return Ok(true);
        }
        if !self.judge()?.lights_everything() {
            return Ok(false);
        }
        self.complete.push(self.chosen.clone());
        self.complete_index.insert(&self.chosen);
        if let Some(moves) = self.playing_order()? {
            self.solutions.push(moves);
        }
        if self.solutions.len() >= self.limits.solutions { Err(Stop) } else { Ok(true) }
    }

    /// Without this, a board that the player can still win might be called unsolvable.
    fn detour(&mut self) -> Result<Option<Vec<Placement>>, Stop> {
        if !self.solutions.is_empty() {
            return Ok(None);
        }
        let complete = std::mem::take(&mut self.complete);
        for stones in 1..self.board.nodes_left() {
            for set in &complete {
                set.iter().for_each(|&placement| self.choose(placement));
                if stones <= self.board.nodes_left()
                    && let Some(moves) = self.add_stones(stones, 0)?
                {
                    return Ok(Some(moves));
                }
                set.iter().for_each(|_| self.unchoose());
            }
        }
        Ok(None)
    }

    /// Tries every way to put `stones` more nodes on the cells from index `from` on.
    fn add_stones(&mut self, stones: u32, from: usize) -> Result<Option<Vec<Placement>>, Stop> {
        if stones == 0 {
            return if self.judge()?.lights_everything() { self.playing_order() } else { Ok(None) };
        }
        for cell in cells(self.board.cells_of(Part::Empty) >> from << from) {
            for kind in 0..self.board.cache.len() {
                if self.board.cache[kind].count > 0 {
                    self.choose(Placement { node: self.board.cache[kind].node, cell });
                    if let Some(moves) = self.add_stones(stones - 1, cell.index())? {
                        return Ok(Some(moves));
                    }
                    self.unchoose();
                }
            }
        }
        Ok(None)
    }

    fn choose(&mut self, placement: Placement) {
        self.board.place(placement);
        self.chosen.push(placement);
    }

    fn unchoose(&mut self) {
        if let Some(last) = self.chosen.pop() {
            self.board.lift(last.cell);
        }
    }

    fn judge(&mut self) -> Result<Flow, Stop> {
        self.spend(STEPS_TO_JUDGE)?;
        Ok(Flow::of(&self.board))
    }

    fn spend(&mut self, steps: u32) -> Result<(), Stop> {
        self.steps = self.steps.checked_add(steps).filter(|&total| total <= self.limits.steps).ok_or(Stop)?;
        Ok(())
    }
}

//! Makes boards with exactly one solution, a slice of work at a time.
//!
//! `plant` draws a finished circuit and `candidate` takes its nodes away. The solver then looks for
//! rival solutions, which are shut out one by one, and walls that turn out idle come down again.
//! One that is too easy may get a spare node, which opens false trails.
//! A board is kept if the solver's effort lies in its grade's band and its leading idea matters.

mod candidate;
mod dice;
mod likeness;
mod plant;
mod recipe;

use super::board::{Board, Placement};
use super::campaign::Map;
use super::grid::{Arms, CellSet};
use super::idea::{Idea, Ideas};
use super::origin::Origin;
use super::solver::{Limits, Report};
use super::tile::Tile;
use candidate::Candidate;
use dice::Dice;
use plant::Planter;
pub use recipe::Grade;
use recipe::{BASICS, Theme};
pub(crate) use recipe::{RECIPES, Recipe};

// Work is counted in the solver's steps.
/// A slice ends with the search that takes it past this much.
const WORK_A_SLICE: u32 = 2_000;
/// A theme that has given no board after this much is dropped for another.
const WORK_A_THEME: u32 = 60_000;
/// After this much, the nearest miss is handed out.
pub(crate) const MOST_WORK: u32 = 6_000_000;
const WORK_A_TRAIL: u32 = 12;
/// Setting up a search, and acting on its answer.
const WORK_A_SEARCH: u32 = 30;

/// Enough solutions to see which cell most of them need.
const RIVALS_SOUGHT: usize = 5;
/// A bit for each value of [`Arms`] that makes a straight or a corner.
const PLAIN_WIRES: u16 = 0b0001_0110_0110_1000;

/// A board in the making. The same arguments always give the same board.
#[derive(Clone, Debug)]
pub struct Generator {
    origin: Origin,
    seed: u64,
    recipe: &'static Recipe,
    known: Ideas,
    avoided: Vec<u32>,
    dice: Dice,
    theme: Theme,
    themes_tried: u32,
    stage: Stage,
    pub(super) work: u32,
    /// The sound board whose effort was nearest to the band, and how far off it was.
    nearest: Option<(u32, Board)>,
}

#[derive(Clone, Debug)]
enum Stage {
    Planting,
    ShuttingOut(Candidate),
    /// It has one solution, found too easily with this effort. These wires have yet to be tried as a decoy.
    Padding(Candidate, u32, u16),
    /// It has one solution, found with this effort. These walls have yet to prove their worth.
    Opening(Candidate, u32, CellSet),
    Done(Board),
}

/// A board that the solver has found to have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub(super) origin: Origin,
    pub(super) seed: u64,
    pub(super) board: Board,
}

impl Generated {
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Generator {
    /// It uses only `ideas` and those of the first four maps, and gives no board whose
    /// [fingerprint](Board::fingerprint) is in `avoided`.
    pub fn new(seed: u64, grade: Grade, ideas: &[Idea], avoided: &[u32]) -> Self {
        Self::following(&RECIPES[grade as usize], Origin::Endless(grade), seed, Ideas::of(ideas), avoided)
    }

    pub(super) fn following(
        recipe: &'static Recipe,
        origin: Origin,
        seed: u64,
        known: Ideas,
        avoided: &[u32],
    ) -> Self {
        Self {
            origin,
            seed,
            recipe,
            known: known | BASICS,
            avoided: avoided.to_vec(),
            dice: Dice::new(seed ^ u64::from(recipe.effort.0) << 48),
            theme: Theme { lead: Idea::Wiring, ideas: Ideas::default() },
            themes_tried: 0,
            stage: Stage::Planting,
            work: 0,
            nearest: None,
        }
    }

    /// Does a few milliseconds' work at most. Gives the board once there is one, and from then on.
    pub fn step(&mut self) -> Option<Generated> {
        let until = self.work + WORK_A_SLICE;
        while self.work < until {
            let next = match std::mem::replace(&mut self.stage, Stage::Planting) {
                Stage::Done(board) => {
                    self.stage = Stage::Done(board.clone());
                    return Some(Generated { origin: self.origin, seed: self.seed, board });
                }
                Stage::Planting if self.work >= MOST_WORK => Some(Stage::Done(self.last_resort())),
                Stage::Planting => self.plant(),
                Stage::ShuttingOut(candidate) => self.shut_out(candidate),
                Stage::Padding(candidate, effort, 0) => self.go_on_with(candidate, effort),
                Stage::Padding(candidate, effort, wires) => self.pad(candidate, effort, wires),
                Stage::Opening(candidate, effort, 0) => self.judge(&candidate, effort),
                Stage::Opening(candidate, effort, walls) => self.open_up(candidate, effort, walls),
            };
            self.stage = next.unwrap_or(Stage::Planting);
        }
        None
    }

    /// Runs every slice at once.
    pub fn finish(mut self) -> Generated {
        loop {
            if let Some(generated) = self.step() {
                return generated;
            }
        }
    }

    fn plant(&mut self) -> Option<Stage> {
        let (recipe, dice) = (self.recipe, &mut self.dice);
        if self.work >= self.themes_tried * WORK_A_THEME {
            // Fewer ideas are easier to fit together.
            let count = dice.within(recipe.ideas).saturating_sub(self.themes_tried).max(1);
            self.theme = Theme::draw(dice, self.known, count);
            self.themes_tried += 1;
        }
        let board = Board::blank(dice.within(recipe.width) as u8, dice.within(recipe.height) as u8);
        let mut planter = Planter { dice, theme: self.theme.ideas, known: self.known, board, trails: 1 };
        let planted = planter.plant(recipe);
        self.work += planter.trails * WORK_A_TRAIL;
        planted?;
        self.work += WORK_A_SEARCH;
        let candidate = Candidate::new(planter.board, self.theme.ideas, self.known, recipe, &mut self.dice)?;
        // Walls and hazards come later, as rivals are shut out.
        let expected = candidate.puzzle().ideas() | Ideas::of(&[Idea::Walls, Idea::Hazards, Idea::PreLaid]);
        expected.covers(self.theme.ideas).then_some(Stage::ShuttingOut(candidate))
    }

    fn shut_out(&mut self, mut candidate: Candidate) -> Option<Stage> {
        let report = self.search(&candidate.puzzle(), RIVALS_SOUGHT);
        let (effort, least) = (report.search_steps, self.recipe.effort.0);
        let can_pad = self.recipe.decoy && candidate.has_room_for_decoy();
        // Shutting out more can only make it easier, and a decoy seldom more than doubles the effort.
        if report.exhaustive && effort < if can_pad { least / 2 } else { least * 3 / 4 } {
            return None;
        }
        if is_only_solution(&candidate, &report) {
            let wires = if can_pad && effort < least { PLAIN_WIRES } else { 0 };
            return Some(Stage::Padding(candidate, effort, wires));
        }
        let mut rivals: Vec<Vec<Placement>> = report.solutions;
        rivals.retain(|solution| !candidate.is_intended(solution));
        candidate.shut_out(&rivals, &mut self.dice)?;
        candidate.is_in_shape(self.recipe).then_some(Stage::ShuttingOut(candidate))
    }

    fn pad(&mut self, candidate: Candidate, effort: u32, wires: u16) -> Option<Stage> {
        let wire = self.dice.cell(wires.into())?.index();
        if let Some(padded) = candidate.with_decoy(Arms::from_bits(wire as u8)) {
            let report = self.search(&padded.puzzle(), 2);
            if is_only_solution(&padded, &report) && report.search_steps >= self.recipe.effort.0 {
                return self.go_on_with(padded, report.search_steps);
            }
        }
        Some(Stage::Padding(candidate, effort, wires & !(1 << wire)))
    }

    /// Taking walls down adds a little effort, and no more.
    fn go_on_with(&self, candidate: Candidate, effort: u32) -> Option<Stage> {
        let walls = candidate.walls();
        (effort >= self.recipe.effort.0 * 3 / 4).then_some(Stage::Opening(candidate, effort, walls))
    }

    fn open_up(&mut self, candidate: Candidate, effort: u32, walls: CellSet) -> Option<Stage> {
        let wall = self.dice.cell(walls)?;
        let (mut opened, walls) = (candidate.clone(), walls & !wall.bit());
        opened.solved.set(wall, Tile::EMPTY);
        let report = self.search(&opened.puzzle(), 2);
        Some(if is_only_solution(&opened, &report) && report.search_steps <= self.recipe.effort.1 {
            Stage::Opening(opened, report.search_steps, walls)
        } else {
            Stage::Opening(candidate, effort, walls)
        })
    }

    fn judge(&mut self, candidate: &Candidate, effort: u32) -> Option<Stage> {
        let (board, (least, most)) = (candidate.puzzle(), self.recipe.effort);
        self.work += WORK_A_SEARCH;
        let ideas = board.ideas();
        if !self.known.covers(ideas) || self.avoided.contains(&board.fingerprint()) {
            return None;
        }
        let miss = effort.abs_diff(effort.clamp(least, most));
        if self.nearest.as_ref().is_none_or(|&(nearest, _)| miss < nearest) {
            self.nearest = Some((miss, board.clone()));
        }
        if miss > 0
            || !ideas.covers(self.theme.ideas)
            || candidate.walls().count_ones() > self.recipe.most_walls
        {
            return None;
        }
        let plainer = self.search(&board.without(self.theme.lead), 2);
        let differs = plainer.solutions.iter().any(|solution| !candidate.is_intended(solution));
        (differs || plainer.exhaustive && plainer.solutions.is_empty()).then_some(Stage::Done(board))
    }

    /// Keeps the bound a promise. No seed is known to come this far.
    fn last_resort(&mut self) -> Board {
        self.nearest.take().map_or_else(|| Map::campaign()[0].board().clone(), |(_, board)| board)
    }

    fn search(&mut self, board: &Board, solutions: usize) -> Report {
        let report = board.solve(Limits { steps: self.recipe.effort.1 + 1_000, solutions });
        self.work += report.search_steps + WORK_A_SEARCH;
        report
    }
}

fn is_only_solution(candidate: &Candidate, report: &Report) -> bool {
    report.exhaustive && matches!(&report.solutions[..], [only] if candidate.is_intended(only))
}

//! The first edition's way from a planted circuit to a board, which its daily boards still need.
//!
//! Rival solutions are shut out one by one, and walls that turn out idle come down again. One that is too easy may
//! get a spare node. A board is kept if the exact solver's effort lies in its grade's band.

use super::candidate::Candidate;
use super::recipe::Yardstick;
use super::{Generator, PLAIN_WIRES, RIVALS_SOUGHT, WORK_A_SEARCH};
use crate::circuit::board::{Board, Placement};
use crate::circuit::grid::{Arms, CellSet};
use crate::circuit::solver::{Limits, Report};
use crate::circuit::tile::Tile;

#[derive(Clone, Debug)]
pub(super) enum Stage {
    ShuttingOut(Candidate),
    /// It has one solution, found too easily with this effort. These wires have yet to be tried as a decoy.
    Padding(Candidate, u32, u16),
    /// It has one solution, found with this effort. These walls have yet to prove their worth.
    Opening(Candidate, u32, CellSet),
}

impl Generator {
    pub(super) fn go_by_effort(&mut self, stage: Stage) -> Option<super::Stage> {
        let next = match stage {
            Stage::ShuttingOut(candidate) => self.shut_out(candidate),
            Stage::Padding(candidate, effort, 0) => self.go_on_with(candidate, effort),
            Stage::Padding(candidate, effort, wires) => self.pad(candidate, effort, wires),
            Stage::Opening(candidate, effort, 0) => {
                return self.judge(&candidate, effort).map(super::Stage::Done);
            }
            Stage::Opening(candidate, effort, walls) => self.open_up(candidate, effort, walls),
        };
        next.map(super::Stage::ByEffort)
    }

    fn band(&self) -> (u32, u32) {
        match self.recipe.yardstick {
            Yardstick::Effort(least, most) => (least, most),
            Yardstick::Reasoning(..) => unreachable!("such a recipe has stages of its own"),
        }
    }

    fn shut_out(&mut self, mut candidate: Candidate) -> Option<Stage> {
        let report = self.search(&candidate.puzzle(), RIVALS_SOUGHT);
        let (effort, least) = (report.search_steps, self.band().0);
        let can_pad = self.recipe.decoy && candidate.has_room_for_decoy();
        // Shutting out more can only make it easier, and a decoy seldom more than doubles the effort.
        if report.exhaustive && effort < if can_pad { least / 2 } else { least * 3 / 4 } {
            return None;
        }
        if candidate.is_alone_in(&report) {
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
            if padded.is_alone_in(&report) && report.search_steps >= self.band().0 {
                return self.go_on_with(padded, report.search_steps);
            }
        }
        Some(Stage::Padding(candidate, effort, wires & !(1 << wire)))
    }

    /// Taking walls down adds a little effort, and no more.
    fn go_on_with(&self, candidate: Candidate, effort: u32) -> Option<Stage> {
        let walls = candidate.walls();
        (effort >= self.band().0 * 3 / 4).then_some(Stage::Opening(candidate, effort, walls))
    }

    fn open_up(&mut self, candidate: Candidate, effort: u32, walls: CellSet) -> Option<Stage> {
        let wall = self.dice.cell(walls)?;
        let (mut opened, walls) = (candidate.clone(), walls & !wall.bit());
        opened.solved.set(wall, Tile::EMPTY);
        let report = self.search(&opened.puzzle(), 2);
        Some(if opened.is_alone_in(&report) && report.search_steps <= self.band().1 {
            Stage::Opening(opened, report.search_steps, walls)
        } else {
            Stage::Opening(candidate, effort, walls)
        })
    }

    fn judge(&mut self, candidate: &Candidate, effort: u32) -> Option<Board> {
        let (board, (least, most)) = (candidate.puzzle(), self.band());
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
        (differs || plainer.exhaustive && plainer.solutions.is_empty()).then_some(board)
    }

    fn search(&mut self, board: &Board, solutions: usize) -> Report {
        let report = board.solve(Limits { steps: self.band().1 + 1_000, solutions });
        self.work += report.search_steps + WORK_A_SEARCH;
        report
    }
}

//! From a planted circuit to a board that is solved by reasoning of its grade.
//!
//! Rival solutions and shortcuts are shut out one by one. While it is too hard, it gains a wall. Then each wall that
//! it can do without comes down, and if it is still too easy it may get a spare node.

use super::candidate::Candidate;
use super::{Generator, Grade, PLAIN_WIRES, RIVALS_SOUGHT, WORK_A_SEARCH, greed_wins};
use crate::circuit::board::Board;
use crate::circuit::deduction::Deduction;
use crate::circuit::grid::{Arms, CellSet, around};
use crate::circuit::reasoner::{COUNTING_LIMITS, Reasoner};
use crate::circuit::solver::{Limits, Report};
use crate::circuit::tile::{Part, Tile};

/// Testing a position takes about as long as this many of the exact solver's steps.
const WORK_A_TEST: u32 = 8;
/// With more positions to try, or more steps of the longest kind, a board is a slog.
const MOST_TESTS: u32 = 900;
const MOST_LONG_LOOKS: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Stage {
    candidate: Candidate,
    grade: Grade,
    /// How many steps must be more than a forced end.
    thoughts: usize,
    /// Its steps, once it is sound and no harder than the grade.
    deductions: Vec<Deduction>,
    task: Task,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    ShutOut,
    Ease,
    /// These walls have yet to prove their worth.
    Open(CellSet),
    /// These wires have yet to be tried as a decoy.
    Pad(u16),
}

impl Stage {
    pub(super) fn first(candidate: Candidate, grade: Grade, thoughts: usize) -> Self {
        Self { candidate, grade, thoughts, deductions: Vec::new(), task: Task::ShutOut }
    }

    /// How far it falls short of its grade.
    fn shortfall(&self) -> u32 {
        let reached = self.deductions.iter().max().and_then(|hardest| hardest.grade()).unwrap_or(self.grade);
        let thoughts = self.deductions.iter().filter(|&&step| step != Deduction::ForcedEnd).count();
        10 * u32::from(self.grade.number() - reached.number()) + self.thoughts.saturating_sub(thoughts) as u32
    }
}

impl Generator {
    pub(super) fn go_by_reasoning(&mut self, mut stage: Stage) -> Option<super::Stage> {
        stage.task = match stage.task {
            Task::ShutOut => self.shut_out_rivals(&mut stage.candidate)?,
            Task::Ease => self.ease(&mut stage)?,
            Task::Open(0) if stage.shortfall() == 0 => return self.accept(&stage).map(super::Stage::Done),
            Task::Open(0) => {
                self.accept(&stage);
                (self.recipe.decoy && stage.candidate.has_room_for_decoy())
                    .then_some(Task::Pad(PLAIN_WIRES))?
            }
            Task::Open(walls) => {
                let (wall, mut opened) = (self.dice.cell(walls)?, stage.candidate.clone());
                opened.solved.set(wall, Tile::EMPTY);
                self.take_if_fair(&mut stage, opened);
                Task::Open(walls & !wall.bit())
            }
            Task::Pad(wires) => {
                let wire = self.dice.cell(wires.into())?.index();
                if let Some(padded) = stage.candidate.with_decoy(Arms::from_bits(wire as u8)) {
                    let mut trial = stage.clone();
                    self.take_if_fair(&mut trial, padded);
                    if trial.shortfall() == 0 {
                        return self.accept(&trial).map(super::Stage::Done);
                    }
                }
                Task::Pad(wires & !(1 << wire))
            }
        };
        Some(super::Stage::ByReasoning(stage))
    }

    fn shut_out_rivals(&mut self, candidate: &mut Candidate) -> Option<Task> {
        let (board, limits) = (candidate.puzzle(), Limits { solutions: RIVALS_SOUGHT, ..COUNTING_LIMITS });
        let shortcuts = self.spend(board.shortcuts(limits));
        let mut rivals = shortcuts.solutions;
        if rivals.is_empty() {
            let wins = self.spend(board.wins(limits));
            if shortcuts.exhaustive && candidate.is_alone_in(&wins) {
                return Some(Task::Ease);
            }
            rivals = wins.solutions;
            rivals.retain(|rival| !candidate.is_intended(rival));
        }
        candidate.shut_out(&rivals, &mut self.dice)?;
        candidate.is_in_shape(self.recipe).then_some(Task::ShutOut)
    }

    fn ease(&mut self, stage: &mut Stage) -> Option<Task> {
        if let Some(deductions) = self.reason_out(&stage.candidate, stage.grade) {
            stage.deductions = deductions;
            return Some(Task::Open(stage.candidate.walls()));
        }
        let Candidate { solved, nodes, .. } = &mut stage.candidate;
        solved.set(self.dice.cell(around(*nodes) & solved.cells_of(Part::Empty))?, Tile::WALL);
        stage.candidate.is_in_shape(self.recipe).then_some(Task::Ease)
    }

    /// Makes a change if the board keeps its one way, gains no shortcut, and stays within its grade.
    fn take_if_fair(&mut self, stage: &mut Stage, changed: Candidate) {
        if self.is_tight(&changed)
            && let Some(deductions) = self.reason_out(&changed, stage.grade)
        {
            (stage.candidate, stage.deductions) = (changed, deductions);
        }
    }

    fn is_tight(&mut self, candidate: &Candidate) -> bool {
        let board = candidate.puzzle();
        let shortcuts = self.spend(board.shortcuts(Limits { solutions: 1, ..COUNTING_LIMITS }));
        shortcuts.exhaustive
            && shortcuts.solutions.is_empty()
            && candidate.is_alone_in(&self.spend(board.wins(Limits { solutions: 2, ..COUNTING_LIMITS })))
    }

    fn reason_out(&mut self, candidate: &Candidate, grade: Grade) -> Option<Vec<Deduction>> {
        let mut reasoner = Reasoner::new(&Deduction::ALL[..=grade.hardest_deduction() as usize], MOST_TESTS);
        let deductions = reasoner.solve(&candidate.puzzle(), candidate.spare_nodes());
        self.work += reasoner.tests * WORK_A_TEST;
        let long_looks = deductions.iter().filter(|&&step| step == Deduction::FarAhead).count();
        let is_in_grade = deductions.iter().all(|&step| step <= grade.hardest_deduction());
        (is_in_grade && long_looks <= MOST_LONG_LOOKS).then_some(deductions)
    }

    /// The board, if it is all that was asked for. One that is only sound is remembered.
    fn accept(&mut self, stage: &Stage) -> Option<Board> {
        let (candidate, board) = (&stage.candidate, stage.candidate.puzzle());
        self.work += WORK_A_SEARCH;
        if !self.known.covers(board.ideas()) || self.avoided.contains(&board.fingerprint()) {
            return None;
        }
        if self.nearest.as_ref().is_none_or(|&(nearest, _)| stage.shortfall() < nearest) {
            self.nearest = Some((stage.shortfall(), board.clone()));
        }
        if stage.shortfall() > 0
            || !board.ideas().covers(self.theme.ideas)
            || candidate.walls().count_ones() > self.recipe.most_walls
            || greed_wins(&board)
        {
            return None;
        }
        let plainer =
            self.spend(board.without(self.theme.lead).solve(Limits { solutions: 2, ..COUNTING_LIMITS }));
        let differs = plainer.solutions.iter().any(|solution| !candidate.is_intended(solution));
        (differs || plainer.exhaustive && plainer.solutions.is_empty()).then_some(board)
    }

    fn spend(&mut self, report: Report) -> Report {
        self.work += report.search_steps + WORK_A_SEARCH;
        report
    }
}

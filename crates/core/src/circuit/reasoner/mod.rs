//! A solver that reasons as people do. It never searches: it places a node only when every other choice for that
//! cell is ruled out by a named [`Deduction`], and it takes the easiest such step first.
//!
//! Each deduction is a file with one function, `refute`. That shows a position to have no solution, and gives the
//! cells on which the argument rests. `position`, `tracing` and `tally` are what they share.

mod crossing;
mod danger;
mod detour;
mod distance;
mod exit_last;
mod forced_end;
mod last_node;
mod look_ahead;
mod loose_ends;
mod no_spare;
mod parity;
mod plug;
mod position;
mod tally;
#[cfg(test)]
mod tests;
mod tracing;
mod two_arms;

use super::board::{Board, Placement};
use super::deduction::Deduction;
use super::grid::{Cell, CellSet, cells};
use super::sides::{both, facing, on_any_side, within};
use super::solver::Limits;
use super::tile::Tile;
use look_ahead::Sight;
use position::{Choice, Position};

/// Enough to count the solutions of any map or generated board, and little enough to do as a board opens.
pub(super) const COUNTING_LIMITS: Limits = Limits { steps: 6_000, solutions: 20 };

/// Over twice what the hardest map takes.
const MOST_TESTS: u32 = 4_000;

type Refute = fn(&Position) -> Option<CellSet>;

/// Those between a forced end and looking ahead, easiest first.
const DEDUCTIONS: [(Deduction, Refute); 11] = [
    (Deduction::Danger, danger::refute),
    (Deduction::LastNode, last_node::refute),
    (Deduction::Distance, distance::refute),
    (Deduction::NoSpare, no_spare::refute),
    (Deduction::Crossing, crossing::refute),
    (Deduction::Detour, detour::refute),
    (Deduction::LooseEnds, loose_ends::refute),
    (Deduction::Plug, plug::refute),
    (Deduction::ExitLast, exit_last::refute),
    (Deduction::TwoArms, two_arms::refute),
    (Deduction::Parity, parity::refute),
];

const SIGHTS: [(Deduction, Sight); 4] = [
    (Deduction::OneAhead, Sight::OneNode),
    (Deduction::FarAhead, Sight::Choices(0)),
    (Deduction::FarAhead, Sight::Choices(1)),
    (Deduction::FarAhead, Sight::Choices(2)),
];

/// Why something is so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Argument {
    pub(super) deduction: Deduction,
    pub(super) rests_on: CellSet,
}

/// A node that has to be where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) placement: Placement,
    pub(super) argument: Argument,
    /// The rival that was hardest to rule out, unless none was any trouble.
    pub(super) rival: Option<Tile>,
}

pub(super) struct Reasoner {
    /// A bit for each deduction that it may use.
    allowed: u32,
    /// How many positions it has tested, and how many it may before it stops looking ahead.
    pub(super) tests: u32,
    most_tests: u32,
}

/// A cell, and the choices for it that still stand.
struct Question<'a> {
    cell: Cell,
    standing: Vec<(Choice, Position<'a>)>,
    /// The cell, and the tiles that point into it.
    setting: CellSet,
    /// The hardest argument against another choice, and that choice's node.
    hardest: (Argument, Option<Tile>),
}

impl Board {
    /// How many nodes are left over once everything is lit, if that is the same for every solution.
    pub fn spare_nodes(&self) -> Option<u32> {
        let report = self.cleared().solve(COUNTING_LIMITS);
        let used = report.solutions.first().filter(|_| report.exhaustive)?.len();
        report.solutions.iter().all(|other| other.len() == used).then(|| self.nodes() - used as u32)
    }

    /// The deduction behind each step of reasoning it out. The last is a guess if reasoning does not finish it.
    pub fn deductions(&self) -> Vec<Deduction> {
        match self.spare_nodes() {
            Some(spare) => Reasoner::thorough().solve(&self.cleared(), spare),
            None => vec![Deduction::Guess],
        }
    }

    /// The hardest of its [deductions](Board::deductions).
    pub fn needs(&self) -> Deduction {
        self.deductions().into_iter().max().unwrap_or(Deduction::Guess)
    }
}

impl Reasoner {
    pub(super) fn new(allowed: &[Deduction], most_tests: u32) -> Self {
        Self { allowed: allowed.iter().fold(0, |set, &each| set | 1 << each as u32), tests: 0, most_tests }
    }

    pub(super) fn thorough() -> Self {
        Self::new(Deduction::ALL, MOST_TESTS)
    }

    fn may_use(&self, deduction: Deduction) -> bool {
        self.allowed >> deduction as u32 & 1 != 0
    }

    /// As [`Board::deductions`], for a board with no node on it.
    pub(super) fn solve(&mut self, start: &Board, spare: u32) -> Vec<Deduction> {
        let (mut position, mut deductions) = (Position::new(start, spare), Vec::new());
        while position.budget() > 0 {
            let Some(step) = self.step(position, 0) else {
                deductions.push(Deduction::Guess);
                return deductions;
            };
            position = position.knowing(step.placement);
            deductions.push(step.argument.deduction);
        }
        deductions.extend(exit_last::takes_a_gap(&position).then_some(Deduction::ExitLast));
        deductions
    }

    /// The easiest step from the nodes that are `known`. Of two as easy, it takes one on a `preferred` cell.
    pub(super) fn next(
        &mut self,
        start: &Board,
        spare: u32,
        known: &[Placement],
        preferred: CellSet,
    ) -> Option<Step> {
        let position =
            known.iter().fold(Position::new(start, spare), |position, &node| position.knowing(node));
        self.step(position, preferred)
    }

    fn step(&mut self, mut position: Position, preferred: CellSet) -> Option<Step> {
        forced_end::narrow(&mut position).ok()?;
        let ends = frontier(&position);
        let in_order = cells(ends & preferred).chain(cells(ends & !preferred));
        let mut questions: Vec<_> = in_order.map(|cell| self.ask(&position, cell)).collect();
        let easiest =
            questions.iter().filter_map(Question::answer).min_by_key(|step| step.argument.deduction);
        if easiest.is_some() {
            return easiest;
        }
        questions.sort_by_key(|question| question.standing.len());
        for (deduction, sight) in SIGHTS {
            if !self.may_use(deduction) {
                break;
            }
            for question in &mut questions {
                for (choice, way) in std::mem::take(&mut question.standing) {
                    match self.look_ahead(&way, sight) {
                        Some(rests_on) => question
                            .rule_out(choice.map(|kind| way.node(kind)), Argument { deduction, rests_on }),
                        None => question.standing.push((choice, way)),
                    }
                }
                if let Some(step) = question.answer() {
                    return Some(step);
                }
            }
        }
        None
    }

    fn ask<'a>(&mut self, position: &Position<'a>, cell: Cell) -> Question<'a> {
        let pointing = on_any_side(&both(&facing(&[cell.bit(); 4]), &position.arms));
        let hardest = (Argument { deduction: Deduction::ForcedEnd, rests_on: 0 }, None);
        let mut question = Question { cell, standing: Vec::new(), setting: pointing | cell.bit(), hardest };
        for choice in position.choices(cell) {
            match self.test(position.supposing(cell, choice)) {
                Ok(way) => question.standing.push((choice, way)),
                Err(argument) => question.rule_out(choice.map(|kind| position.node(kind)), argument),
            }
        }
        question
    }

    /// The position with all that is forced noted on it, or the easiest argument against it.
    fn test<'a>(&mut self, mut position: Position<'a>) -> Result<Position<'a>, Argument> {
        self.tests += 1;
        let by = |deduction| move |rests_on| Argument { deduction, rests_on };
        forced_end::narrow(&mut position).map_err(by(Deduction::ForcedEnd))?;
        for &(deduction, refute) in DEDUCTIONS.iter().filter(|&&(deduction, _)| self.may_use(deduction)) {
            // From here on, it sees where the shapes that are left cannot lead.
            if deduction == Deduction::Detour {
                forced_end::follow_through(&mut position).map_err(by(deduction))?;
            }
            refute(&position).map(by(deduction)).map_or(Ok(()), Err)?;
        }
        Ok(position)
    }
}

impl Question<'_> {
    fn rule_out(&mut self, node: Option<Tile>, argument: Argument) {
        if argument.deduction > self.hardest.0.deduction {
            self.hardest = (argument, node);
        }
    }

    fn answer(&self) -> Option<Step> {
        let [(Some(kind), way)] = self.standing[..] else { return None };
        let (argument, rival) = self.hardest;
        let argument = Argument { rests_on: argument.rests_on | self.setting, ..argument };
        Some(Step { placement: Placement { node: way.node(kind), cell: self.cell }, argument, rival })
    }
}

/// The free cells that an arm points into.
fn frontier(position: &Position) -> CellSet {
    on_any_side(&within(&facing(&position.ends()), position.open()))
}

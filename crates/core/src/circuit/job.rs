//! Work that is too slow for the thread that draws. A job and its finding both travel as JSON.

use serde::{Deserialize, Serialize};

use super::board::{Board, Placement};
use super::deduction::Deduction;
use super::draft::{Assessment, Draft};
use super::generator::{Generated, Generator, Grade};
use super::hint::Clue;
use super::idea::Ideas;
use super::progress::Circuit;
use super::rescue::Means;

/// Equal jobs give equal findings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job(Task);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Task {
    Daily(i32),
    Endless { seed: u64, grade: Grade, known: Ideas, avoided: Vec<u32> },
    Hint { board: Board, means: Means, marks: Vec<Placement> },
    Review(Draft),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finding {
    /// For [`BoardCommand::Start`](super::BoardCommand::Start).
    Board(Box<Generated>),
    /// For [`Command::Explain`](super::Command::Explain).
    Clue(Clue),
    /// With the hardest deduction that it needs, if it has one solution.
    Review(Assessment, Option<Deduction>),
}

impl Job {
    pub fn daily(day: i32) -> Self {
        Self(Task::Daily(day))
    }

    pub fn review(draft: &Draft) -> Self {
        Self(Task::Review(Draft { title: String::new(), ..draft.clone() }))
    }

    pub fn run(&self) -> Finding {
        let made = |generator: Generator| Finding::Board(Box::new(generator.finish()));
        match &self.0 {
            Task::Daily(day) => made(Generator::daily(*day)),
            Task::Endless { seed, grade, known, avoided } => {
                made(Generator::new(*seed, *grade, &known.list(), avoided))
            }
            Task::Hint { board, means, marks } => Finding::Clue(Clue::on(board, *means, marks)),
            Task::Review(draft) => {
                let assessment = draft.assess();
                Finding::Review(assessment, (assessment == Assessment::Ways(1)).then(|| draft.board.needs()))
            }
        }
    }
}

impl Circuit {
    /// It makes the board that [`Circuit::endless`] would.
    pub fn endless_job(&self, grade: Grade) -> Job {
        let (seed, avoided) = (self.beyond.next_seed(grade), self.beyond.recent.clone());
        Job(Task::Endless { seed, grade, known: Ideas::of(&self.ideas_met()), avoided })
    }

    /// It finds a clue, if the next hint would be the first of its three stages.
    pub fn hint_job(&self) -> Option<Job> {
        let attempt = &self.open.as_ref()?.attempt;
        attempt.check_new_advice().ok()?;
        let (board, marks) = (attempt.board.clone(), attempt.marks.shown(&attempt.board));
        Some(Job(Task::Hint { board, means: attempt.means(), marks }))
    }
}

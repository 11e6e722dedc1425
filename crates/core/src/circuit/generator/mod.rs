//! Makes boards with exactly one solution, a slice of work at a time.
//!
//! `plant` draws a finished circuit and `candidate` takes its nodes away. `by_reasoning` then works it into a
//! puzzle of the grade, or drops it. `by_effort` does that for the daily boards of the first edition.

mod by_effort;
mod by_reasoning;
mod candidate;
mod dice;
mod greed;
mod likeness;
mod plant;
mod recipe;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::campaign::Map;
use super::idea::{Idea, Ideas};
use super::origin::Origin;
use candidate::Candidate;
use dice::Dice;
pub(super) use greed::greed_wins;
use plant::Planter;
pub use recipe::Grade;
use recipe::{BASICS, Theme, Yardstick};
pub(crate) use recipe::{FIRST_RECIPES, RECIPES, Recipe};

// Work is counted in the solver's steps.
/// A slice ends with the search that takes it past this much.
const WORK_A_SLICE: u32 = 2_000;
/// A theme that has given no board after this much is dropped for another.
const WORK_A_THEME: u32 = 60_000;
/// Longer, or the ideas that are hard to make fair would seldom be seen.
const WORK_A_REASONED_THEME: u32 = 150_000;
/// After this much, the nearest miss is handed out.
pub(crate) const MOST_WORK: u32 = 6_000_000;
const WORK_A_TRAIL: u32 = 12;
/// Setting up a search, and acting on its answer.
const WORK_A_SEARCH: u32 = 30;

/// Enough solutions to see which cell most of them need.
const RIVALS_SOUGHT: usize = 5;
/// A bit for each set of arms that makes a straight or a corner.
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
    /// The sound board that was nearest to the grade, and how far off it was.
    nearest: Option<(u32, Board)>,
}

#[derive(Clone, Debug)]
enum Stage {
    Planting,
    ByEffort(by_effort::Stage),
    ByReasoning(by_reasoning::Stage),
    Done(Board),
}

/// A board that the solver has found to have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        // So that one seed gives unlike boards at each grade.
        let salt = match recipe.yardstick {
            Yardstick::Effort(least, _) => least,
            Yardstick::Reasoning(grade, _) => grade.number().into(),
        };
        Self {
            origin,
            seed,
            recipe,
            known: known | BASICS,
            avoided: avoided.to_vec(),
            dice: Dice::new(seed ^ u64::from(salt) << 48),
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
                Stage::ByEffort(stage) => self.go_by_effort(stage),
                Stage::ByReasoning(stage) => self.go_by_reasoning(stage),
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
        let is_reasoned = matches!(recipe.yardstick, Yardstick::Reasoning(..));
        if self.work >= self.themes_tried * if is_reasoned { WORK_A_REASONED_THEME } else { WORK_A_THEME } {
            // Fewer ideas are easier to fit together.
            let count = dice.within(recipe.ideas).saturating_sub(self.themes_tried).max(1);
            self.theme = Theme::draw(dice, self.known, count);
            self.themes_tried += 1;
        }
        let board = Board::blank(dice.within(recipe.width) as u8, dice.within(recipe.height) as u8);
        let mut planter = Planter {
            dice,
            theme: self.theme.ideas,
            known: self.known,
            board,
            roams: is_reasoned,
            trails: 1,
        };
        let planted = planter.plant(recipe);
        self.work += planter.trails * WORK_A_TRAIL;
        planted?;
        self.work += WORK_A_SEARCH;
        let candidate = Candidate::new(planter.board, self.theme.ideas, self.known, recipe, &mut self.dice)?;
        // Walls and hazards come later, as rivals are shut out.
        let expected = candidate.puzzle().ideas() | Ideas::of(&[Idea::Walls, Idea::Hazards, Idea::PreLaid]);
        expected.covers(self.theme.ideas).then_some(match recipe.yardstick {
            Yardstick::Effort(..) => Stage::ByEffort(by_effort::Stage::ShuttingOut(candidate)),
            Yardstick::Reasoning(grade, thoughts) => {
                Stage::ByReasoning(by_reasoning::Stage::first(candidate, grade, thoughts))
            }
        })
    }

    /// Keeps the bound a promise. No seed is known to come this far.
    fn last_resort(&mut self) -> Board {
        self.nearest.take().map_or_else(|| Map::campaign()[0].board().clone(), |(_, board)| board)
    }
}

//! What each grade asks for, and the choice of ideas for one board.

use Yardstick::{Effort, Reasoning};
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use crate::circuit::idea::{Idea, Ideas};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Gentle,
    Steady,
    Tricky,
    Fierce,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Steady, Self::Tricky, Self::Fierce];

    /// From 1 to 4.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }
}

/// Each pair is a range with both ends possible.
#[derive(Debug)]
pub(crate) struct Recipe {
    pub(super) width: (u32, u32),
    pub(super) height: (u32, u32),
    /// In the solution.
    pub(super) nodes: (u32, u32),
    pub(super) yardstick: Yardstick,
    /// How many ideas it is built round.
    pub(super) ideas: (u32, u32),
    pub(super) most_walls: u32,
    /// Whether the cache may hold a node that the solution does not use.
    pub(super) decoy: bool,
}

/// What makes a board one of its grade.
#[derive(Clone, Copy, Debug)]
pub(super) enum Yardstick {
    /// The exact solver's steps to find the solution and rule out any other, at the least and the most.
    Effort(u32, u32),
    /// Its hardest deduction is of this grade, and so many steps or more are not forced ends.
    Reasoning(Grade, usize),
}

/// By grade. Daily boards are made from these and the next: see `beyond/daily.rs` before changing one.
#[rustfmt::skip]
pub(crate) const FIRST_RECIPES: [Recipe; 4] = [
    Recipe { width: (4, 5), height: (4, 5), nodes: (5, 7),
        yardstick: Effort(45, 120), ideas: (1, 1), most_walls: 3, decoy: false },
    Recipe { width: (5, 6), height: (5, 6), nodes: (8, 10),
        yardstick: Effort(130, 300), ideas: (1, 2), most_walls: 4, decoy: false },
    Recipe { width: (5, 7), height: (6, 7), nodes: (10, 12),
        yardstick: Effort(330, 700), ideas: (2, 2), most_walls: 6, decoy: true },
    Recipe { width: (6, 7), height: (6, 8), nodes: (12, 14),
        yardstick: Effort(800, 3_000), ideas: (2, 3), most_walls: 7, decoy: true },
];

#[rustfmt::skip]
pub(crate) const RECIPES: [Recipe; 4] = [
    Recipe { width: (4, 5), height: (4, 5), nodes: (6, 8),
        yardstick: Reasoning(Grade::Gentle, 2), ideas: (1, 1), most_walls: 3, decoy: false },
    Recipe { width: (5, 6), height: (5, 6), nodes: (8, 10),
        yardstick: Reasoning(Grade::Steady, 3), ideas: (1, 2), most_walls: 4, decoy: false },
    Recipe { width: (5, 7), height: (6, 7), nodes: (10, 12),
        yardstick: Reasoning(Grade::Tricky, 4), ideas: (2, 2), most_walls: 6, decoy: true },
    Recipe { width: (6, 7), height: (6, 8), nodes: (12, 14),
        yardstick: Reasoning(Grade::Fierce, 5), ideas: (2, 3), most_walls: 7, decoy: true },
];

/// What the first four maps teach. Any board may use these.
pub(super) const BASICS: Ideas = Ideas::of(&[Idea::Wiring, Idea::Walls, Idea::Splitters, Idea::Bonuses]);

/// The ideas that one board must use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    /// Without its rule, the board must have another answer.
    pub(super) lead: Idea,
    pub(super) ideas: Ideas,
}

impl Theme {
    pub(super) fn draw(dice: &mut Dice, known: Ideas, count: u32) -> Self {
        let mut theme = Self { lead: Idea::Wiring, ideas: Ideas::default() };
        for _ in 0..count {
            let mut weights = [0; Idea::ALL.len()];
            for &idea in &Idea::ALL[1..] {
                let is_fresh = known.covers(needs(idea)) && !theme.ideas.has(idea);
                // The basics turn up on most boards anyway.
                weights[idea as usize] = u32::from(is_fresh) * if BASICS.has(idea) { 1 } else { 3 };
            }
            let Some(idea) = dice.weighted(&weights).map(|index| Idea::ALL[index]) else { break };
            theme = Self { lead: theme.lead.max(idea), ideas: theme.ideas | needs(idea) };
        }
        theme
    }
}

/// An idea, and any that it makes no sense without.
fn needs(idea: Idea) -> Ideas {
    let other = match idea {
        Idea::Hazards => Idea::PreLaid,
        Idea::Currents => Idea::Entrances,
        Idea::Delays => Idea::Locks,
        _ => idea,
    };
    Ideas::of(&[idea, other])
}

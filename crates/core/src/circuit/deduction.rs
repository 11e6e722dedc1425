//! The named ways of reasoning about a board, and the grade that each belongs to.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::generator::Grade;

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Deduction {
    ForcedEnd,
    Danger,
    LastNode,
    Distance,
    NoSpare,
    Crossing,
    Detour,
    LooseEnds,
    Plug,
    ExitLast,
    TwoArms,
    Parity,
    /// Suppose a node, and find no way to place the next.
    OneAhead,
    /// Follow the wire from it through up to two more choices, and find that every way fails.
    FarAhead,
    /// None of the others is enough.
    Guess,
}

impl Deduction {
    pub const ALL: &[Self] = &[
        Self::ForcedEnd,
        Self::Danger,
        Self::LastNode,
        Self::Distance,
        Self::NoSpare,
        Self::Crossing,
        Self::Detour,
        Self::LooseEnds,
        Self::Plug,
        Self::ExitLast,
        Self::TwoArms,
        Self::Parity,
        Self::OneAhead,
        Self::FarAhead,
        Self::Guess,
    ];

    /// How saves and reports spell it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Of a board on which it is the hardest needed. One that takes a guess has none.
    pub fn grade(self) -> Option<Grade> {
        Grade::ALL.into_iter().find(|grade| self <= grade.hardest_deduction())
    }
}

impl Grade {
    pub(super) fn hardest_deduction(self) -> Deduction {
        match self {
            Self::Gentle => Deduction::NoSpare,
            Self::Steady => Deduction::ExitLast,
            Self::Tricky => Deduction::OneAhead,
            Self::Fierce => Deduction::FarAhead,
        }
    }
}

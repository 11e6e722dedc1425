//! What can stand on a cell, and which way power passes through it.

use serde::{Deserialize, Serialize};

use super::grid::{Arms, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    Empty,
    Wall,
    /// With three or four arms, a splitter.
    Wire,
    Entrance,
    Exit,
    /// Conducts like wire.
    Bonus,
    Hazard,
    /// Two separate lanes, one across the other.
    Bridge,
    Diode,
    /// Conducts when both inputs are fed.
    Gate,
    /// Conducts while both inputs are fed at the same rank.
    Lock,
    /// Wire that adds 2 to rank.
    Delay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Current {
    Ember,
    Frost,
}

/// A part and its wiring. A tile from the cache is called a node.
///
/// It prints and parses as its token in a map file, such as `┐` or `D─>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub(crate) part: Part,
    pub(crate) arms: Arms,
    pub(crate) output: Option<Side>,
    pub(crate) current: Option<Current>,
}

impl Tile {
    pub(crate) const EMPTY: Self = Self::plain(Part::Empty, Arms::NONE);
    pub(crate) const WALL: Self = Self::plain(Part::Wall, Arms::NONE);

    pub(crate) const fn plain(part: Part, arms: Arms) -> Self {
        Self { part, arms, output: None, current: None }
    }

    pub fn part(self) -> Part {
        self.part
    }

    pub fn arms(self) -> Arms {
        self.arms
    }

    /// The arm by which power leaves a diode, gate or lock. Its other arms are inputs.
    pub fn output(self) -> Option<Side> {
        self.output
    }

    /// What an entrance gives, or the only current that an exit or bonus takes.
    pub fn current(self) -> Option<Current> {
        self.current
    }

    /// The arms by which power can leave.
    pub(crate) fn gives(self) -> Arms {
        match self.part {
            Part::Exit | Part::Hazard => Arms::NONE,
            _ => self.output.map_or(self.arms, Arms::from),
        }
    }

    /// The arms by which power can come in.
    pub(crate) fn takes(self) -> Arms {
        self.output.map_or(self.arms, |output| self.arms.without(output))
    }

    pub(crate) fn is_splitter(self) -> bool {
        self.part == Part::Wire && self.arms.count() > 2
    }

    pub(crate) fn needs_two_feeds(self) -> bool {
        matches!(self.part, Part::Gate | Part::Lock)
    }

    /// Whether it can be in a cache.
    pub(crate) fn can_be_node(self) -> bool {
        use Part::*;
        matches!(self.part, Wire | Bridge | Diode | Gate | Lock | Delay)
    }

    /// Whether the arms, output and current make sense for the part.
    pub(crate) fn is_well_formed(self) -> bool {
        use Part::*;
        let arms_fit = match self.part {
            Empty | Wall => self.arms == Arms::NONE,
            Wire | Entrance | Exit | Bonus | Hazard => self.arms != Arms::NONE,
            Bridge => self.arms == Arms::ALL,
            Diode | Delay => self.arms.count() >= 2,
            Gate | Lock => self.arms.count() == 3,
        };
        let output_fits = match self.part {
            Diode | Gate | Lock => self.output.is_some_and(|side| self.arms.has(side)),
            _ => self.output.is_none(),
        };
        let current_fits = match self.part {
            Entrance => self.current.is_some(),
            Exit | Bonus => true,
            _ => self.current.is_none(),
        };
        arms_fit && output_fits && current_fits
    }
}

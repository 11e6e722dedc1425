//! The rules that a board can use, so that each is explained where it first appears.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::grid::cells;
use super::tile::{Current, Part, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Idea {
    Wiring,
    Walls,
    Splitters,
    Bonuses,
    Sealed,
    Entrances,
    PreLaid,
    Hazards,
    Bridges,
    Currents,
    Diodes,
    Gates,
    Locks,
    Delays,
}

impl Idea {
    pub const ALL: &[Self] = &[
        Self::Wiring,
        Self::Walls,
        Self::Splitters,
        Self::Bonuses,
        Self::Sealed,
        Self::Entrances,
        Self::PreLaid,
        Self::Hazards,
        Self::Bridges,
        Self::Currents,
        Self::Diodes,
        Self::Gates,
        Self::Locks,
        Self::Delays,
    ];
}

/// One bit an idea. Saves hold it, so a new idea goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Ideas(u32);

impl Ideas {
    pub(crate) const fn of(mut ideas: &[Idea]) -> Self {
        let mut set = 0;
        while let [first, rest @ ..] = ideas {
            (set, ideas) = (set | 1 << *first as u32, rest);
        }
        Self(set)
    }

    pub(crate) fn has(self, idea: Idea) -> bool {
        self.0 >> idea as u32 & 1 != 0
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub(crate) fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn list(self) -> Vec<Idea> {
        Idea::ALL.iter().copied().filter(|&idea| self.has(idea)).collect()
    }
}

impl BitOr for Ideas {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Board {
    pub(crate) fn ideas(&self) -> Ideas {
        Ideas(Idea::ALL.iter().fold(0, |set, &idea| set | u32::from(self.uses(idea)) << idea as u32))
    }

    /// The board with each tile of an idea replaced by the nearest thing that lacks its rule.
    pub(crate) fn without(&self, idea: Idea) -> Self {
        let plainer = |tile: Tile| match (idea, tile.part) {
            (Idea::Walls, Part::Wall) => Tile::EMPTY,
            // A marked bonus need not be lit, but the wrong current still blows a fuse there.
            (Idea::Bonuses, Part::Bonus)
            | (Idea::Hazards, Part::Hazard)
            | (Idea::Bridges, Part::Bridge)
            | (Idea::Diodes, Part::Diode)
            | (Idea::Delays, Part::Delay) => Tile { part: Part::Wire, output: None, ..tile },
            (Idea::Currents, _) => Tile { current: tile.current.and(Some(Current::Ember)), ..tile },
            (Idea::Gates, Part::Gate) => Tile { part: Part::Diode, ..tile },
            (Idea::Locks, Part::Lock) => Tile { part: Part::Gate, ..tile },
            _ => tile,
        };
        let mut changed =
            Self { sealed: self.sealed && idea != Idea::Sealed, cache: Vec::new(), ..self.clone() };
        let first_entrance = cells(self.cells_of(Part::Entrance)).next();
        for cell in cells(self.area()) {
            let tile = match (idea, self.tile(cell).part) {
                (Idea::PreLaid, Part::Wire) => Tile::EMPTY,
                (Idea::Entrances, Part::Entrance) if Some(cell) != first_entrance => Tile::WALL,
                _ => plainer(self.tile(cell)),
            };
            changed.set(cell, tile);
        }
        for stack in self.cache.iter().filter(|stack| idea != Idea::Splitters || !stack.node.is_splitter()) {
            (0..stack.count).for_each(|_| changed.stock(plainer(stack.node)));
        }
        changed
    }

    pub(crate) fn uses(&self, idea: Idea) -> bool {
        let any = |test: &dyn Fn(Tile) -> bool| {
            self.tiles.iter().copied().chain(self.cache.iter().map(|stack| stack.node)).any(test)
        };
        let has = |part: Part| any(&|tile| tile.part == part);
        match idea {
            Idea::Wiring => true,
            Idea::Walls => {
                let outside = self.tiles.len() - usize::from(self.width * self.height);
                self.cells_of(Part::Wall).count_ones() as usize > outside
            }
            Idea::Splitters => self.cache.iter().any(|stack| stack.node.is_splitter()),
            Idea::Bonuses => has(Part::Bonus),
            Idea::Sealed => self.sealed,
            Idea::Entrances => self.cells_of(Part::Entrance).count_ones() > 1,
            Idea::PreLaid => self.cells_of(Part::Wire) & !self.placed != 0,
            Idea::Hazards => has(Part::Hazard),
            Idea::Bridges => has(Part::Bridge),
            Idea::Currents => any(&|tile| tile.current == Some(Current::Frost)),
            Idea::Diodes => has(Part::Diode),
            Idea::Gates => has(Part::Gate),
            Idea::Locks => has(Part::Lock),
            Idea::Delays => has(Part::Delay),
        }
    }
}

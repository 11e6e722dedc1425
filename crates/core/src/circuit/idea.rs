//! The rules that a board can use, so that each is explained where it first appears.

use super::board::Board;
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

impl Board {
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

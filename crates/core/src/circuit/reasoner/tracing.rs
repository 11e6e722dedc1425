//! Following wire over a position: forwards with the power, and backwards from what wants it.

use super::position::Position;
use crate::circuit::grid::{CellSet, Side, cells};
use crate::circuit::sides::*;
use crate::circuit::tile::Part;

/// For each side to come in by and each side to leave by, the free cells on which a wire can make that turn.
pub(super) type Turns = [BySide; 4];

impl Position<'_> {
    /// The arms that power leaves by, one tile on from `leaving`. It passes any free cell of `through`.
    pub(super) fn advance(&self, leaving: &BySide, shut: CellSet, through: CellSet) -> BySide {
        let faced = facing(leaving);
        let entering = both(&faced, &self.takes);
        let plain = on_any_side(&entering) & !(self.bridges | self.gates);
        let lit = (plain | on_two_sides(&entering) & self.gates) & !shut;
        let upright = lit | self.bridges & (entering[0] | entering[2]);
        let level = lit | self.bridges & (entering[1] | entering[3]);
        let passed = within(&self.could, through & on_any_side(&both(&faced, &self.could)));
        either(&both(&self.gives, &[upright, level, upright, level]), &passed)
    }

    /// As [`Self::advance`], as far as it goes.
    pub(super) fn flood(&self, mut leaving: BySide, shut: CellSet, through: CellSet) -> BySide {
        loop {
            let gained = except(&self.advance(&leaving, shut, through), &leaving);
            if on_any_side(&gained) == 0 {
                return leaving;
            }
            leaving = either(&leaving, &gained);
        }
    }

    /// The tiles that power from these arms enters.
    pub(super) fn fed_by(&self, leaving: &BySide) -> CellSet {
        on_any_side(&both(&facing(leaving), &self.takes))
    }

    /// The arms that power leaves by already, were every lock a gate.
    pub(super) fn live(&self) -> BySide {
        self.flood(within(&self.arms, self.entrances), 0, 0)
    }

    /// The arms by which power would have to come in, one tile before `wanting`.
    pub(super) fn retreat(&self, wanting: &BySide, through: CellSet, turns: &Turns) -> BySide {
        let asked = facing(wanting);
        let [north, east, south, west] = both(&asked, &self.gives);
        let plain = !(self.bridges | self.entrances);
        let on_board = [
            south & self.bridges | (east | south | west) & plain,
            west & self.bridges | (north | south | west) & plain,
            north & self.bridges | (north | east | west) & plain,
            east & self.bridges | (north | east | south) & plain,
        ];
        let passed = [
            on_any_side(&both(&asked, &turns[0])),
            on_any_side(&both(&asked, &turns[1])),
            on_any_side(&both(&asked, &turns[2])),
            on_any_side(&both(&asked, &turns[3])),
        ];
        either(&both(&on_board, &self.takes), &within(&passed, through))
    }

    /// As [`Self::retreat`], as far as it goes.
    pub(super) fn trace_back(&self, mut wanting: BySide, through: CellSet, turns: &Turns) -> BySide {
        loop {
            let gained = except(&self.retreat(&wanting, through, turns), &wanting);
            if on_any_side(&gained) == 0 {
                return wanting;
            }
            wanting = either(&wanting, &gained);
        }
    }

    /// As if the cache held every shape.
    pub(super) fn any_turns(&self) -> Turns {
        let open = self.open();
        [[0, open, open, open], [open, 0, open, open], [open, open, 0, open], [open, open, open, 0]]
    }

    /// Only those that the nodes left can make.
    pub(super) fn turns_in_cache(&self) -> Turns {
        let mut turns = [[0; 4]; 4];
        for (kind, node) in self.kinds() {
            for from in node.arms.sides() {
                let is_way = |to: &Side| node.part != Part::Bridge || *to == from.opposite();
                for to in node.arms.without(from).sides().filter(is_way) {
                    turns[from as usize][to as usize] |= self.may[kind];
                }
            }
        }
        turns
    }

    /// For each stretch of dark wire that must be lit, the arms by which power can come into it.
    /// A gate has two such stretches.
    pub(super) fn wants(&self) -> Vec<BySide> {
        let (live, no_turns) = (self.live(), [[0; 4]; 4]);
        let inputs = except(&within(&self.takes, self.lit & self.gates), &facing(&live));
        let mut wants: Vec<_> = each_arm(inputs).map(|input| self.trace_back(input, 0, &no_turns)).collect();
        let mut dark = self.lit & !(self.entrances | self.gates | self.fed_by(&live));
        dark &= wants.iter().fold(dark, |dark, want| dark & !on_any_side(want));
        while let Some(cell) = cells(dark).next() {
            let want = self.trace_back(within(&self.takes, cell.bit()), 0, &no_turns);
            dark &= !(on_any_side(&want) | cell.bit());
            wants.push(want);
        }
        wants
    }
}

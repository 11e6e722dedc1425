//! Counting the arms that are still to be joined.
//!
//! Every join pairs an arm that points up with one that points down, or left with right. It also pairs a dark
//! square of a chessboard with a light one. So in the finished circuit all three counts are level.

use super::position::Position;
use crate::circuit::grid::{Arms, CellSet, Side, cells};
use crate::circuit::tile::{Part, Tile};

pub(super) const DARK_SQUARES: CellSet = 0x55aa_55aa_55aa_55aa;

/// The sums that the counts can come to. They wrap round, which can only hide a mismatch.
///
/// The index is dark less light, modulo 4. A bit is 8 times up less down, plus right less left, modulo 64.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([u64; 4]);

impl Tally {
    /// None if so many nodes are spare that counting shows nothing.
    pub(super) fn of(position: &Position) -> Option<Self> {
        if position.spare > 1 {
            return None;
        }
        let (mut all_used, mut one_spare) = (Self([1, 0, 0, 0]), Self::default());
        for side in Side::ALL {
            for cell in cells(position.ends()[side as usize]) {
                let joined = all_used.joining(side.into(), cell.bit());
                all_used =
                    if cell.is_in(position.needed[side as usize]) { joined } else { joined.or(all_used) };
            }
        }
        for (kind, node) in position.kinds() {
            for _ in 0..position.left[kind] {
                one_spare = one_spare.using(position, kind, node).or(all_used);
                all_used = all_used.using(position, kind, node);
            }
        }
        Some(if position.spare == 0 { all_used } else { one_spare })
    }

    pub(super) fn arms_can_pair(self) -> bool {
        self.0.iter().any(|sums| sums & 1 != 0)
    }

    pub(super) fn colours_can_pair(self) -> bool {
        self.0[0] & 1 != 0
    }

    fn using(self, position: &Position, kind: usize, node: Tile) -> Self {
        let (fewest, mut sums, mut bits) = (position.fewest_joins(node), Self::default(), node.arms.bits());
        while bits != 0 {
            let joined = Arms::from_bits(bits);
            // A diode whose output meets nothing is idle, or leaks.
            let is_of_use = node.part != Part::Diode || node.output.is_some_and(|side| joined.has(side));
            if joined.count() >= fewest && is_of_use {
                sums = sums.or(self.joining(joined, position.may[kind]));
            }
            bits = (bits - 1) & node.arms.bits();
        }
        sums
    }

    /// With these arms joined, on one of these cells.
    fn joining(self, arms: Arms, cells: CellSet) -> Self {
        let has = |side| u32::from(arms.has(side));
        let turn = 8 * has(Side::North) + 56 * has(Side::South) + has(Side::East) + 63 * has(Side::West);
        let (count, mut sums) = (arms.count() as usize, Self::default());
        for (squares, shift) in [(DARK_SQUARES, count), (!DARK_SQUARES, 4 - count)] {
            for index in (0..4).filter(|_| cells & squares != 0) {
                sums.0[(index + shift) % 4] |= self.0[index].rotate_left(turn);
            }
        }
        sums
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

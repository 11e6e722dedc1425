//! Tells whether two boards are one puzzle seen another way round.

use super::dice::scramble;
use crate::circuit::board::Board;
use crate::circuit::grid::{CellSet, Side, cells};
use crate::circuit::tile::Tile;

impl Board {
    /// A hash that a board shares with its mirror images and rotations, whatever its cache's order.
    pub fn fingerprint(&self) -> u32 {
        (0..8).fold(u32::MAX, |least, view| least.min(self.hash_seen(view & 1 != 0, view >> 1)))
    }

    fn hash_seen(&self, mirrored: bool, turns: u8) -> u32 {
        let bits = |tile: Tile| {
            let seen = |side: Side| if mirrored { 4 - side as u8 } else { side as u8 } + turns;
            u64::from(tile.with_sides(&|side| Side::ALL[usize::from(seen(side) % 4)]).bits())
        };
        let mut sum = u64::from(self.sealed);
        for stack in &self.cache {
            sum = sum.wrapping_add(scramble(bits(stack.node) | u64::from(stack.count) << 32));
        }
        for cell in cells(CellSet::MAX).filter(|&cell| self.contains(cell)) {
            let (mut width, mut height) = (self.width, self.height);
            let (mut x, mut y) = (if mirrored { width - 1 - cell.x } else { cell.x }, cell.y);
            for _ in 0..turns {
                (x, y, width, height) = (height - 1 - y, x, height, width);
            }
            sum = sum.wrapping_add(scramble(bits(self.tile(cell)) | u64::from(x << 4 | y) << 16));
        }
        sum as u32
    }
}

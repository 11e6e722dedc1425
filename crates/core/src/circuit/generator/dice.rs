//! Seeded choices that come out the same on every machine.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::circuit::grid::{Cell, CellSet, cells};

#[derive(Clone, Debug)]
pub(super) struct Dice(Pcg32);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg32::new(scramble(seed), 0))
    }

    pub(super) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// Both ends are possible.
    pub(super) fn within(&mut self, (low, high): (u32, u32)) -> u32 {
        low + self.below(high - low + 1)
    }

    pub(super) fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    pub(super) fn cell(&mut self, set: CellSet) -> Option<Cell> {
        cells(set).nth(self.below(set.count_ones()) as usize)
    }

    /// An index, each as likely as its weight.
    pub(super) fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let mut left = self.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let hit = left < weight;
            left = left.wrapping_sub(weight);
            hit
        })
    }
}

/// Sends neighbouring numbers far apart.
pub(super) fn scramble(number: u64) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = number.wrapping_add(1).wrapping_mul(GOLDEN);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(GOLDEN);
    mixed ^ mixed >> 32
}

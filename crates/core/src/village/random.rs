//! Seeded random streams that live in the save, so a reload rerolls nothing.

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A seed and a count of draws: two numbers that any JSON reader holds exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stream(u32, u32);

impl Stream {
    /// Streams with one seed and different `purpose`s are unrelated.
    pub fn new(seed: u32, purpose: u32) -> Self {
        Self(Self(seed, purpose).next(), 0)
    }

    pub fn next(&mut self) -> u32 {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let Self(seed, drawn) = *self;
        self.1 = drawn.wrapping_add(1);
        let state = (u64::from(seed) << 32 | u64::from(drawn)).wrapping_mul(GOLDEN);
        Pcg32::new((state ^ state >> 32).wrapping_mul(GOLDEN), u64::from(seed)).next_u32()
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(bound)) >> 32) as u32
    }

    /// Both ends are possible.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    pub fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count() as u32;
        choices.nth(self.below(count) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::Stream;

    #[test]
    fn draws_spread_evenly_along_a_stream_and_across_seeds() {
        let mut stream = Stream::new(1, 0);
        let (mut along, mut across) = ([0; 6], [0; 6]);
        for seed in 0..6000 {
            along[stream.below(6) as usize] += 1;
            across[Stream::new(seed, 0).below(6) as usize] += 1;
        }
        assert!(along.iter().chain(&across).all(|count| (900..1100).contains(count)), "{along:?} {across:?}");
    }
}

//! Variety that holds still: the same seed and subject always give the same throws.

use super::geometry::Point;

pub struct Dice(u32);

impl Dice {
    pub fn new(seed: u32, subject: usize) -> Self {
        Self(scramble(seed).wrapping_add(subject as u32))
    }

    pub fn at(seed: u32, place: Point) -> Self {
        Self(scramble(scramble(seed).wrapping_add_signed(place.x)).wrapping_add_signed(place.y))
    }

    /// Both ends are included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0 = scramble(self.0);
        low + (self.0 % (high.abs_diff(low) + 1)) as i32
    }

    pub fn one_in(&mut self, chances: i32) -> bool {
        self.between(1, chances) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(1, choices.len() as i32) as usize - 1]
    }

    /// An offset of at most so much each way.
    pub fn nudge(&mut self, across: i32, down: i32) -> Point {
        Point::new(self.between(-across, across), self.between(-down, down))
    }
}

/// A choice for a cell which differs from that of each neighbour, as a throw would not.
pub fn in_rotation<T: Copy>(choices: [T; 3], cell: Point) -> T {
    choices[(cell.x - cell.y).rem_euclid(3) as usize]
}

/// A step of SplitMix32.
fn scramble(state: u32) -> u32 {
    let state = state.wrapping_add(0x9e37_79b9);
    let state = (state ^ (state >> 16)).wrapping_mul(0x85eb_ca6b);
    let state = (state ^ (state >> 13)).wrapping_mul(0xc2b2_ae35);
    state ^ (state >> 16)
}

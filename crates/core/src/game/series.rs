//! A chart's points, thinned as they grow so that the save stays small however long they are kept.

use serde::{Deserialize, Serialize};

const MOST_POINTS: usize = 96;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    points: Vec<u16>,
    /// One value in `1 << thinned` is kept.
    thinned: u8,
    offered: u32,
}

impl Series {
    pub fn points(&self) -> &[u16] {
        &self.points
    }

    pub(super) fn push(&mut self, value: u32) {
        if self.offered.trailing_zeros() >= self.thinned.into() {
            if self.points.len() >= MOST_POINTS {
                self.thin();
            }
            self.points.push(value.try_into().unwrap_or(u16::MAX));
        }
        self.offered = self.offered.wrapping_add(1);
    }

    /// Thins a loaded chart that is longer than play makes one.
    pub(super) fn fit(&mut self) {
        // Closing adds one.
        while self.points.len() > MOST_POINTS + 1 {
            self.thin();
        }
    }

    fn thin(&mut self) {
        self.points = self.points.iter().step_by(2).copied().collect();
        self.thinned = self.thinned.saturating_add(1);
    }

    /// Ends on this value, whether or not it would have been kept.
    pub(super) fn close(&mut self, value: u32) {
        self.points.push(value.try_into().unwrap_or(u16::MAX));
    }
}

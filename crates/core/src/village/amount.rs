//! Quantities of goods and of discontent.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::Good;
use crate::table::sparse;

/// Hundredths of a unit. Arithmetic saturates, so no amount is negative or overflows at any age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Amount(pub(crate) u32);

impl Amount {
    pub const ZERO: Self = Self(0);

    pub const fn whole(units: u32) -> Self {
        Self(units.saturating_mul(100))
    }

    /// Whole units, rounded down: what the player sees and can spend.
    pub const fn units(self) -> u32 {
        self.0 / 100
    }

    pub const fn hundredths(self) -> u32 {
        self.0
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn percent(self, percent: u32) -> Self {
        Self(saturate(u64::from(self.0) * u64::from(percent) / 100))
    }

    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count))
    }

    /// This amount times `part / whole`; nothing when `whole` is zero.
    pub(crate) fn share(self, part: u32, whole: u32) -> Self {
        Self(saturate((u64::from(self.0) * u64::from(part)).checked_div(whole.into()).unwrap_or(0)))
    }

    /// Removes up to `wanted`, and returns what there was to remove.
    pub(crate) fn take(&mut self, wanted: Self) -> Self {
        let taken = wanted.min(*self);
        *self -= taken;
        taken
    }
}

pub(crate) fn saturate(wide: u64) -> u32 {
    wide.try_into().unwrap_or(u32::MAX)
}

impl Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Amount {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Whole units of several goods: what a command costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Price(#[serde(with = "sparse")] pub(crate) EnumMap<Good, u32>);

impl Price {
    pub(crate) fn of(good: Good, units: u32) -> Self {
        Self::scaled(&[(good, units)], 100)
    }

    /// Rounds up, so that nothing listed becomes free.
    pub(crate) fn scaled(parts: &[(Good, u32)], percent: u32) -> Self {
        let mut price = Self::default();
        for &(good, units) in parts {
            price.0[good] += saturate((u64::from(units) * u64::from(percent)).div_ceil(100));
        }
        price
    }

    pub fn parts(self) -> impl Iterator<Item = (Good, u32)> {
        Good::all().map(move |good| (good, self.0[good])).filter(|&(_, units)| units > 0)
    }

    pub fn units(self, good: Good) -> u32 {
        self.0[good]
    }
}

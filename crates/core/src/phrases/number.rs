//! A number to be said.

use serde::Serialize;

/// Exact to two decimals, so that no float is printed in the wasm. It is serialised as its hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Number {
    pub(super) hundredths: i64,
}

impl Number {
    /// With as few decimals as still tell small amounts apart: 0.04, 2.5, 36.
    pub fn hundredths(hundredths: i64) -> Self {
        let size = hundredths.saturating_abs();
        let step = match size {
            ..100 => 1,
            100..995 => 10,
            _ => 100,
        };
        Self { hundredths: size.saturating_add(step / 2) / step * step * hundredths.signum() }
    }

    /// With its decimal, however large it is: 12.5.
    pub(super) fn tenths(tenths: i64) -> Self {
        Self { hundredths: tenths.saturating_mul(10) }
    }
}

macro_rules! from_integers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Number {
            fn from(whole: $integer) -> Self {
                const MOST: i64 = i64::MAX / 100;
                let whole = i64::try_from(whole).unwrap_or(if whole > 0 { MOST } else { -MOST });
                Self { hundredths: whole.clamp(-MOST, MOST) * 100 }
            }
        }
    )+};
}
from_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

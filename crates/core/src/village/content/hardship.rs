//! The curve that ends every village.

use crate::village::amount::saturate;

/// Working ticks; winter's do not count.
pub const TICKS_A_YEAR: u32 = 64;
/// Percent by which each harder age quickens hardship.
pub(crate) const AGE_HARDSHIP: i32 = 20;

/// Hundredths of a percent that hardship adds for each year, and for each year squared.
const LINEAR: u64 = 800;
const SQUARE: u64 = 180;

/// Percent added to every need after so many working ticks. It is a square, so no steady gain outruns it.
pub(crate) fn hardship_growth(working_ticks: u32) -> u32 {
    let (ticks, year) = (u64::from(working_ticks.min(1 << 20)), u64::from(TICKS_A_YEAR));
    saturate((LINEAR * ticks * year + SQUARE * ticks * ticks) / (year * year * 100))
}

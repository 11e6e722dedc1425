//! The curve that ends every village.

use crate::village::amount::saturate;

/// Working ticks; winter's do not count.
pub const TICKS_A_YEAR: u32 = 64;
/// Percent by which each harder age quickens hardship.
pub(crate) const AGE_HARDSHIP: i32 = 20;
/// Percent that keeps a village of the first release on the curve that it was founded under.
pub(crate) const OLD_WAYS_HARDSHIP: i32 = -50;

/// Hundredths of a percent that hardship adds for each year, for each year squared and for each year cubed.
const LINEAR: u64 = 2600;
const SQUARE: u64 = 120;
const CUBE: u64 = 264;

/// Percent added to every need after so many working ticks.
/// Boons, upgrades and levels multiply one another, and for decades they would keep pace with a square.
pub(crate) fn hardship_growth(working_ticks: u32) -> u32 {
    let (ticks, year) = (u64::from(working_ticks.min(1 << 16)), u64::from(TICKS_A_YEAR));
    saturate(((CUBE * ticks + SQUARE * year) * ticks + LINEAR * year * year) * ticks / (year.pow(3) * 100))
}

/// The year in which old age has doubled hardship.
const OLD_AGE: u64 = 18;

/// Percent of that growth which a village with chosen plots bears. It hardly shows for ten years, and then
/// outruns the gifts, which would otherwise let a wired village linger with nothing in its stores.
pub(crate) fn old_age(working_ticks: u32) -> u32 {
    let doubling = OLD_AGE * u64::from(TICKS_A_YEAR);
    let ticks = u64::from(working_ticks).min(2 * doubling);
    saturate(100 + 100 * ticks.pow(4) / doubling.pow(4))
}

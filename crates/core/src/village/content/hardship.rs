//! The curve that ends every village.

/// Working ticks; winter's do not count.
pub const TICKS_A_YEAR: u32 = 64;
/// Percent by which each harder age quickens hardship.
pub(crate) const AGE_HARDSHIP: i32 = 20;
/// Percent of the usual that every need is in the year of a trial.
pub(crate) const TRIAL_HARDSHIP: u32 = 170;

/// Hundredths of a percent that hardship adds for each year, and for its square, cube and fourth power.
type Curve = [u128; 4];
/// Boons, upgrades, pips and gifts multiply one another, and for decades they would keep pace with a cube.
const CURVE: Curve = [1300, 50, 0, 37];
/// A village of the first release keeps the one that it was founded under.
const FIRST_RELEASES_CURVE: Curve = [1300, 60, 132, 0];

/// Percent added to every need after so many working ticks.
pub(crate) fn hardship_growth(working_ticks: u32, is_resettled: bool) -> u32 {
    let (ticks, year) = (u128::from(working_ticks.min(1 << 16)), u128::from(TICKS_A_YEAR));
    let curve = if is_resettled { FIRST_RELEASES_CURVE } else { CURVE };
    let terms = curve.into_iter().zip(1..).map(|(each, power)| each * ticks.pow(power) * year.pow(4 - power));
    (terms.sum::<u128>() / (year.pow(4) * 100)).try_into().unwrap_or(u32::MAX)
}

//! What notables are to one another, and what they want.

use crate::table::keyed;

pub(crate) const NOTABLES: usize = 6;
/// For someone who has what they wanted: percent more effort and points of mood, for good.
pub(crate) const GLADNESS: u32 = 20;
pub(crate) const WANT_BLESSINGS: u32 = 2;
/// Metres.
pub(crate) const WANTED_DEPTH: u32 = 40;

keyed! {
    pub enum Bond { Siblings, Friends, Rivals, Sweethearts, Married }
}

keyed! {
    /// Each is met by something that the player can do.
    pub enum Want { Waterside, Warmth, Tavern, Mastery, Trees, Depths, Company, Shrine, Lookout, Quiet, Mill, Plenty }
}

//! What a spell, a card's answer, a god's wrath, an omen or a trial can do.

use super::{Building, God, Good, Profession, Stat, Tally};
use crate::table::keyed;

/// `Pay` and `Gain` are for a village of ten at 100% hardship, and grow with both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// Part of the price: the choice is refused without it.
    Pay(Good, u32),
    Gain(Good, u32),
    /// Percent of the store.
    Lose(Good, u32),
    Discontent(i32),
    Favour(God, i32),
    /// So many working ticks of an effect.
    For(u32, Stat, i32),
    /// Strangers, who squeeze in whether or not there is a bed.
    Join(u32),
    Expert(Profession),
    /// Percent of full skill, for everyone with a profession.
    Teach(u32),
    Refresh,
    Exhaust,
    /// Metres.
    Dig(u32),
    /// Percent of the next omen turned aside.
    Prepare(u32),
    FinishBuilding,
    CallCaravan,
    NextTick,
    /// So many ticks of what its crew would make without a break, at once.
    Reap(Building, u32),
    GainEach(Tally, Good, u32),
    /// A third of the fullest store becomes what the emptiest lacks, at twice the worth.
    Share,
    /// The last notable who walked out comes back.
    Recall,
    /// A master comes to make what the village has least of.
    Helper,
    /// Everyone at a workplace becomes a master of its trade.
    Mastery,
    /// Every wrecked plot.
    Mend,
    /// Every building in the next omen's way.
    WallPath,
    /// On so many plots, the most exposed first.
    RaiseWalls(u32),
    Land(Upheaval),
}

keyed! {
    /// A change to one plot of the valley, which takes no building's.
    pub(crate) enum Upheaval { Fell, Grow, Pond, Dry, Drown, Rockfall }
}

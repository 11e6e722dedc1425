//! What a spell, a card's answer, a god's wrath or an omen can do.

use super::{God, Good, Profession, Stat};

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
}

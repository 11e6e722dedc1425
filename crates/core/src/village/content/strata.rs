//! What the diggers find on their way down.

use super::Stat::*;
use super::{ENLIGHTENMENT_DEPTH, Rule, SENTIENCE_DEPTH, Tally, Terms, terms};
use crate::table::table;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Treasure {
    /// An area of the circuit, and a node for the valley.
    Area,
    Relic(Relic),
    /// One of Qat's.
    Memory,
}

pub(crate) struct StratumRow {
    metres: u32,
    treasure: Treasure,
}

const fn at(metres: u32, treasure: Treasure) -> StratumRow {
    StratumRow { metres, treasure }
}

table! {
    /// From the top down.
    pub enum Stratum: StratumRow {
        Sentience = at(SENTIENCE_DEPTH, Treasure::Area),
        Handprint = at(32, Treasure::Memory),
        WarmStone = at(50, Treasure::Relic(Relic::WarmStone)),
        Ladder = at(68, Treasure::Memory),
        Lodestone = at(85, Treasure::Relic(Relic::Lodestone)),
        Tally = at(103, Treasure::Memory),
        Enlightenment = at(ENLIGHTENMENT_DEPTH, Treasure::Area),
        TuningFork = at(138, Treasure::Relic(Relic::TuningFork)),
        Table = at(155, Treasure::Memory),
        PlumbLine = at(172, Treasure::Relic(Relic::PlumbLine)),
        CutCable = at(190, Treasure::Memory),
        ClayEar = at(208, Treasure::Relic(Relic::ClayEar)),
        Chart = at(225, Treasure::Memory),
        CopperSeed = at(243, Treasure::Relic(Relic::CopperSeed)),
        Cradle = at(260, Treasure::Memory),
    }
}

impl Stratum {
    pub fn metres(self) -> u32 {
        self.row().metres
    }

    pub fn treasure(self) -> Treasure {
        self.row().treasure
    }
}

table! {
    /// It serves the village that digs it up, and a later one that it is carried to.
    pub enum Relic: Terms {
        WarmStone = terms(&[]).for_each(Tally::SharedWalls, &[(WoodUsed, -2)]),
        Lodestone = terms(&[(Veins, 30), (DigSpeed, 30)]),
        TuningFork = terms(&[]).with(Rule::Forbearance),
        PlumbLine = terms(&[(BuildSpeed, 25)]).with(Rule::FreeMoves),
        ClayEar = terms(&[(Reprieves, 1)]),
        CopperSeed = terms(&[(WirePower, 12)]),
    }
}

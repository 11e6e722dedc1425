//! What the village reports, as data.

use serde::{Deserialize, Serialize};

use super::{
    Building, Card, Dilemma, God, Good, Grievance, Omen, Person, Signal, Spell, Stratum, Telling, Trial,
    Verdict, Want,
};
use crate::table::keyed;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// With the level reached.
    Built(Building, u8),
    Arrived(Person),
    Mastered(Person),
    /// The unhappiest, and how many left in all.
    Left(Person, u32),
    Reprieved,
    Calmed,
    Died,
    RanOut(Good),
    Overflowed(Good),
    StoodEmpty(Building),
    NewYear(u32),
    NeedBegan(Good),
    Foretold(Omen),
    /// With the percent that was turned aside.
    Struck(Omen, u32),
    Demanded(God),
    DemandMissed(God),
    Pleased(God),
    Wrath(God),
    Asked(Dilemma),
    Lapsed(Dilemma),
    CaravanCame,
    /// Metres, on reaching a depth that opens an area of the circuit.
    BrokeThrough(u32),
    Cast(Spell),
    /// A standing order sent a forager there.
    Staffed(Building),
    /// By the omen that has just struck.
    Damaged(Building),
    /// It stood in the omen's way, and a wall or a gift saved it.
    Spared(Building),
    Mended(Building),
    /// A switch lit the first building, at the cost of the second.
    Switched(Signal, Building, Option<Building>),
    /// Says which card an `Asked(Dilemma::Story)` was.
    Dealt(Card),
    /// A card was answered, or took its default.
    Told(Telling),
    /// A notable has gone, over a grievance or by the player's choice.
    Parted(Person, Option<Grievance>),
    SteppedForward(Person),
    WantMet(Person, Want),
    TrialBegan(Trial),
    Judged(Verdict),
    Unearthed(Stratum),
    VigilEnded {
        is_held: bool,
    },
    /// A notable who had walked out.
    CameBack(Person),
}

impl Event {
    /// The grievance that this event begins, if it is a trouble.
    pub fn grievance(self) -> Option<Grievance> {
        match self {
            Self::RanOut(good) => good.row().need.as_ref().map(|need| need.grievance),
            Self::Overflowed(_) => Some(Grievance::Waste),
            Self::StoodEmpty(_) => Some(Grievance::EmptyPosts),
            Self::Struck(..) => Some(Grievance::Fear),
            Self::Wrath(_) => Some(Grievance::Wrath),
            _ => None,
        }
    }

    /// Whether the next event says the same, and more.
    pub fn is_vague(self) -> bool {
        matches!(self, Self::Asked(Dilemma::Story) | Self::Lapsed(Dilemma::Story))
    }

    /// Whether it is bad news.
    pub fn is_ill(self) -> bool {
        self.grievance().is_some()
            || matches!(
                self,
                Self::Judged(Verdict { is_won: false, .. }) | Self::VigilEnded { is_held: false }
            )
            || matches!(
                self,
                Self::Left(..) | Self::Parted(..) | Self::Died | Self::DemandMissed(_) | Self::Damaged(_)
            )
    }
}

keyed! {
    /// Things counted over a village's life.
    pub enum Deed {
        Trades, CaravanDeals, Recruits, SentAway, Spells, Offerings, Answers, OmensWarded, Wraths, Walkouts,
        Recoveries, Reprieves,
    }
}

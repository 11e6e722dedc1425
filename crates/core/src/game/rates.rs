//! What the next hours will bring, from the real ticks: breaks, winter, omens and standing orders included.

use super::lookahead::Lookahead;
use super::{Game, Moment};
use crate::village::{self, Good, Outlook, Village};

/// Two hours, at the real pace.
pub const RATE_TICKS: u32 = 8;

/// A good's rate as it is, and as a command would leave it, in hundredths a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RateChange {
    pub good: Good,
    pub from: i64,
    pub to: i64,
}

impl Game {
    /// The average of the next [`RATE_TICKS`] ticks, be they winter's or not.
    pub fn rates(&self) -> Outlook {
        let mut ahead = Lookahead::as_things_stand(self);
        Outlook::over(&(0..RATE_TICKS).map(|_| ahead.tick().ledger).collect::<Vec<_>>())
    }

    /// The same, of the next working ticks.
    pub fn working_rates(&self) -> Outlook {
        self.working_rates_of(self.village.clone())
    }

    fn working_rates_of(&self, village: Village) -> Outlook {
        let mut ahead = Lookahead::new(self, village);
        Outlook::over(&(0..RATE_TICKS).map(|_| ahead.work().1).collect::<Vec<_>>())
    }

    /// The working rates that a command is about. Empty if it is refused.
    pub fn rate_changes(&self, command: &village::Command) -> Vec<RateChange> {
        let mut after = self.village.clone();
        if after.execute(command, &mut Vec::new()).is_err() {
            return Vec::new();
        }
        let (was, is) = (self.village.survey().outlook(), after.survey().outlook());
        // Its price alone changes how much there is to spoil, which is not what the player asked.
        let is_about = |&good: &Good| {
            let lines = |outlook: &Outlook| {
                let own =
                    outlook.flows().filter(|line| line.0 == good && line.1 != village::Flow::ToSpoilage);
                own.collect::<Vec<_>>()
            };
            lines(&was) != lines(&is)
        };
        let goods: Vec<Good> = Good::all().filter(is_about).collect();
        if goods.is_empty() {
            return Vec::new();
        }
        let (from, to) = (self.working_rates(), self.working_rates_of(after));
        let change = |good| RateChange { good, from: from.net(good), to: to.net(good) };
        goods.into_iter().map(change).filter(|change| change.from != change.to).collect()
    }

    /// Whole units that would still be eaten and burned, if winter were called now and never ended.
    pub fn winter_use(&self) -> Vec<(Good, u32)> {
        let mut village = self.village.clone();
        while village.is_alive() && !village.is_dormant() {
            village.tick(true, &mut Vec::new());
        }
        let used = |good| (good, self.village.stock(good).units() - village.stock(good).units());
        Good::all().map(used).filter(|&(_, units)| units > 0).collect()
    }

    /// When the dig will be so deep, if that is before the village falls.
    pub fn dig_reaches(&self, metres: u32) -> Option<Moment> {
        let mut ahead = Lookahead::new(self, self.village.clone());
        ahead.until(|village| village.depth_metres() >= metres)
    }
}

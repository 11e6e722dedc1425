//! What happened while the player was away.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Moment, Series};
use crate::soundness::{Broken, keep_last, require};
use crate::table::sparse;
use crate::village::{Amount, Event, Flow, Good, Grievance, Ledger, Order, Village};

const MOST_ENTRIES: usize = 60;

/// It grows with every tick until it is dismissed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    from: Moment,
    to: Moment,
    ticks: u32,
    population_before: u32,
    discontent: Series,
    /// 1 for each point of `discontent` that fell in winter.
    winter: Series,
    entries: Vec<(Moment, Event)>,
    #[serde(with = "sparse")]
    stores_before: EnumMap<Good, Amount>,
    #[serde(with = "sparse")]
    wasted: EnumMap<Good, Amount>,
    #[serde(with = "sparse")]
    blame: EnumMap<Grievance, Amount>,
    #[serde(default)]
    orders: Vec<OrderTally>,
}

/// All that one standing order traded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OrderTally {
    pub order: Order,
    pub goods: Amount,
    pub gold: Amount,
}

impl Report {
    pub(super) fn begin(from: Moment, village: &Village) -> Self {
        let mut report = Self {
            from,
            to: from,
            ticks: 0,
            population_before: village.population(),
            discontent: Series::default(),
            winter: Series::default(),
            entries: Vec::new(),
            stores_before: EnumMap::from_fn(|good| village.stock(good)),
            wasted: EnumMap::default(),
            blame: EnumMap::default(),
            orders: Vec::new(),
        };
        report.discontent.push(village.discontent());
        report.winter.push(0);
        report
    }

    pub(super) fn record(
        &mut self,
        at: Moment,
        is_winter: bool,
        village: &Village,
        ledger: &Ledger,
        events: &[Event],
    ) {
        self.pass(at, 1);
        let boiled_over = events.iter().any(|event| matches!(event, Event::Left(..)));
        self.discontent.push(if boiled_over { 100 } else { village.discontent() });
        self.winter.push(is_winter.into());
        Good::all().for_each(|good| self.wasted[good] += ledger.wasted(good));
        Grievance::all().for_each(|grievance| self.blame[grievance] += ledger.grievance(grievance));
        ledger.flows().for_each(|(good, flow, amount)| self.tally(good, flow, amount));
        for &event in events {
            let can_flicker = matches!(
                event,
                Event::RanOut(_) | Event::Overflowed(_) | Event::StoodEmpty(_) | Event::Pleased(_)
            );
            if !(can_flicker && self.entries.iter().any(|entry| entry.1 == event)) {
                self.entries.push((at, event));
            }
        }
        keep_last(&mut self.entries, MOST_ENTRIES);
    }

    fn tally(&mut self, good: Good, flow: Flow, amount: Amount) {
        let (Flow::FromOrder(order) | Flow::ToOrder(order)) = flow else { return };
        let place = self.orders.iter().position(|tally| tally.order == order).unwrap_or_else(|| {
            self.orders.push(OrderTally { order, goods: Amount::ZERO, gold: Amount::ZERO });
            self.orders.len() - 1
        });
        let tally = &mut self.orders[place];
        *(if good == Good::Gold { &mut tally.gold } else { &mut tally.goods }) += amount;
    }

    pub(super) fn pass(&mut self, to: Moment, ticks: u32) {
        self.to = to;
        self.ticks = self.ticks.saturating_add(ticks);
    }

    /// From the last sight of the village to the last tick since.
    pub fn span(&self) -> (Moment, Moment) {
        (self.from, self.to)
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn population_before(&self) -> u32 {
        self.population_before
    }

    pub fn stock_before(&self, good: Good) -> Amount {
        self.stores_before[good]
    }

    pub fn discontent(&self) -> &Series {
        &self.discontent
    }

    pub fn winter(&self) -> &Series {
        &self.winter
    }

    pub fn entries(&self) -> &[(Moment, Event)] {
        &self.entries
    }

    pub fn orders(&self) -> &[OrderTally] {
        &self.orders
    }

    pub fn wasted(&self, good: Good) -> Amount {
        self.wasted[good]
    }

    /// Points of discontent that this caused.
    pub fn blame(&self, grievance: Grievance) -> Amount {
        self.blame[grievance]
    }

    pub(super) fn admit(&mut self) -> Result<(), Broken> {
        self.discontent.fit();
        self.winter.fit();
        keep_last(&mut self.entries, MOST_ENTRIES);
        keep_last(&mut self.orders, MOST_ENTRIES);
        let mut moments = self.entries.iter().map(|entry| entry.0).chain([self.from, self.to]);
        require(moments.all(Moment::is_valid), "report")
    }
}

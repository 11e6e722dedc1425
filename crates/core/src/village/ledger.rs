//! The account of one tick. Every change to a store is entered in it, so that its lines always add up.

use enum_map::EnumMap;

use super::{Amount, Building, Flow, Good, Grievance, Stores};

/// The account of one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    /// By buildings. Only this can be wasted.
    pub(super) made: EnumMap<Good, Amount>,
    pub(super) wasted: EnumMap<Good, Amount>,
    /// Percent of each need that went unmet.
    pub(super) unmet: EnumMap<Good, u32>,
    /// The input that held each workshop back.
    pub(super) short: EnumMap<Building, Option<Good>>,
    pub(super) grievances: EnumMap<Grievance, Amount>,
    pub(super) eased: Amount,
    flows: Vec<(Good, Flow, Amount)>,
    /// The stores as of the last entry.
    balance: Stores,
}

impl Ledger {
    pub(super) fn open(balance: Stores) -> Self {
        Self { balance, ..Self::default() }
    }

    /// Puts whatever has changed since the last entry down to `income` or to `outgo`.
    pub(super) fn enter(&mut self, stores: &Stores, income: Flow, outgo: Flow) {
        for (good, &stock) in stores {
            let before = std::mem::replace(&mut self.balance[good], stock);
            if stock > before {
                self.flows.push((good, income, stock - before));
            } else if stock < before {
                self.flows.push((good, outgo, before - stock));
            }
        }
    }

    /// For a step that only ever takes from the stores, or only adds to them.
    pub(super) fn enter_as(&mut self, stores: &Stores, flow: Flow) {
        self.enter(stores, flow, flow);
    }

    pub(crate) fn flows(&self) -> impl Iterator<Item = (Good, Flow, Amount)> {
        self.flows.iter().copied()
    }

    pub fn wasted(&self, good: Good) -> Amount {
        self.wasted[good]
    }

    /// Points of discontent.
    pub fn grievance(&self, grievance: Grievance) -> Amount {
        self.grievances[grievance]
    }

    pub fn rise(&self) -> Amount {
        self.grievances.values().copied().sum()
    }

    pub fn eased(&self) -> Amount {
        self.eased
    }
}

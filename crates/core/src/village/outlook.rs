//! What the village makes and uses in a tick: in an ordinary one as it stands, or over some real ones.

use enum_map::EnumMap;

use super::content::*;
use super::tick::{SPOILAGE_SCALE, rest_rate};
use super::{Amount, Conditions, Ledger, Order, Survey, Village};

/// One line of a good's account.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flow {
    From(Post),
    FromGods,
    To(Building),
    ToVillage,
    ToSpoilage,
    /// There was no room for it.
    ToOverflow,
    FromOrder(Order),
    ToOrder(Order),
    /// Boons, and what omens and answers bring.
    FromFortune,
    /// What omens, wrath and answers take.
    ToMisfortune,
}

impl Flow {
    pub fn is_income(self) -> bool {
        matches!(self, Self::From(_) | Self::FromGods | Self::FromOrder(_) | Self::FromFortune)
    }

    /// In hundredths, and negative unless it is income.
    pub fn signed(self, amount: Amount) -> i64 {
        if self.is_income() { amount.0.into() } else { -i64::from(amount.0) }
    }
}

#[derive(Default)]
pub struct Outlook {
    flows: Vec<(Good, Flow, Amount)>,
    short: EnumMap<Building, Option<Good>>,
    /// Effort.
    building: u32,
    digging_centimetres: u32,
}

impl Outlook {
    /// The average of some real ticks. It tells of goods alone.
    pub(crate) fn over(ledgers: &[Ledger]) -> Self {
        let mut outlook = Self::default();
        for (good, flow, amount) in ledgers.iter().flat_map(Ledger::flows) {
            match outlook.flows.iter_mut().find(|line| (line.0, line.1) == (good, flow)) {
                Some(line) => line.2 += amount,
                None => outlook.flows.push((good, flow, amount)),
            }
        }
        outlook.flows.iter_mut().for_each(|line| line.2 = line.2.share(1, ledgers.len() as u32));
        outlook.flows.retain(|line| !line.2.is_zero());
        outlook.flows.sort_by_key(|line| !line.1.is_income());
        outlook.short = EnumMap::from_fn(|building| ledgers.iter().find_map(|ledger| ledger.short[building]));
        outlook
    }

    pub fn flows(&self) -> impl Iterator<Item = (Good, Flow, Amount)> {
        self.flows.iter().copied()
    }

    pub fn income(&self, good: Good) -> Amount {
        self.flows().filter(|flow| flow.0 == good && flow.1.is_income()).map(|flow| flow.2).sum()
    }

    pub fn outgo(&self, good: Good) -> Amount {
        self.flows().filter(|flow| flow.0 == good && !flow.1.is_income()).map(|flow| flow.2).sum()
    }

    /// Hundredths a tick.
    pub fn net(&self, good: Good) -> i64 {
        i64::from(self.income(good).0) - i64::from(self.outgo(good).0)
    }

    /// The input that holds this workshop back.
    pub fn short_of(&self, building: Building) -> Option<Good> {
        self.short[building]
    }

    /// Effort a tick that goes into the queue.
    pub fn building_effort(&self) -> u32 {
        self.building
    }

    pub fn digging_centimetres(&self) -> u32 {
        self.digging_centimetres
    }

    fn add(&mut self, good: Good, flow: Flow, amount: Amount) {
        if !amount.is_zero() {
            self.flows.push((good, flow, amount));
        }
    }
}

impl Village {
    fn average_efforts(&self, now: &Conditions) -> EnumMap<Post, u32> {
        let rest = rest_rate(now);
        let mut hundredths = EnumMap::<Post, u32>::default();
        for villager in self.villagers() {
            let tiring = now.scale(Stat::Fatigue, villager.tiring());
            hundredths[villager.post] +=
                Amount::whole(villager.effort_at(villager.post)).share(rest, rest + tiring).0;
        }
        hundredths.map(|_, effort| effort / 100)
    }

    /// What the villagers themselves use in an ordinary working tick.
    pub(super) fn average_use(&self, good: Good, now: &Conditions) -> Amount {
        if good != Good::Food {
            return self.upkeep(good, now);
        }
        let (rest, meal) = (rest_rate(now), self.meal(now));
        let mut eaten = Amount::ZERO;
        for villager in self.villagers() {
            let tiring = now.scale(Stat::Fatigue, villager.tiring());
            eaten += meal.percent(villager.nature(|row| row.appetite)).share(tiring, rest + tiring);
        }
        eaten
    }
}

impl Survey<'_> {
    pub fn outlook(&self) -> Outlook {
        // A workshop whose input will be gone within this many ticks is shown living on what comes in.
        const HORIZON: u32 = 2;
        let (village, now) = (self.village, &self.now);
        let effort = village.average_efforts(now);
        let mut outlook = Outlook {
            building: village.building_effort(effort[Post::Builder], now),
            digging_centimetres: village.digging_centimetres(effort[Post::Digger], now),
            ..Outlook::default()
        };
        let mut at_hand = village.stores.map(|_, stock| stock.share(1, HORIZON));
        for building in Building::all().filter(|&building| village.sites[building].is_open()) {
            let mut batch = village.batch(building, effort[Post::At(building)], now);
            outlook.short[building] = batch.limit(&at_hand);
            for good in Good::all() {
                at_hand[good] = at_hand[good] - batch.uses[good] + batch.makes[good];
                outlook.add(good, Flow::From(Post::At(building)), batch.makes[good]);
                outlook.add(good, Flow::To(building), batch.uses[good]);
            }
        }
        for post in [Post::Forager, Post::Builder, Post::Digger] {
            village.gather(post, effort[post], now, &mut |good, amount| {
                outlook.add(good, Flow::From(post), amount)
            });
        }
        for good in Good::wares() {
            outlook.add(good, Flow::ToVillage, village.average_use(good, now));
        }
        let spoiled = now.scaled(Stat::Spoilage, village.stores[Good::Food].share(SPOILAGE, SPOILAGE_SCALE));
        outlook.add(Good::Food, Flow::ToSpoilage, spoiled);
        outlook.add(Good::Blessings, Flow::FromGods, village.grace(now));
        outlook
    }
}

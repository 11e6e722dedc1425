//! The goods, and the village's needs for them. Amounts are hundredths.

use super::Stat::{self, *};
use super::{Building, Effect};
use crate::table::table;
use crate::village::{Amount, Grievance};

pub(crate) struct GoodRow {
    pub start: u32,
    /// Whole units that fit before any store is built.
    pub room: u32,
    /// The market's price on an average day.
    pub worth: Amount,
    pub made: Stat,
    pub need: Option<Need>,
}

/// A tick's use at 100% hardship.
pub(crate) struct Need {
    pub from_year: u32,
    pub each_villager: Amount,
    pub each_building_level: Amount,
    pub used: Stat,
    pub grievance: Grievance,
    /// Discontent a tick when none of the need is met.
    pub sting: Amount,
    /// Applies for as long as the need goes unmet.
    pub lack: &'static [Effect],
}

/// What a resting villager eats in a tick at 100% hardship.
pub(crate) const MEAL: Amount = Amount(220);
/// Ten-thousandths of the stored food that spoil each tick.
pub(crate) const SPOILAGE: u32 = 15;
/// Gold and blessings have no store to outgrow; this only keeps them printable.
const NO_CAP: u32 = 9_999_999;

table! {
    pub enum Good: GoodRow {
        Food = GoodRow { start: 60, room: 300, worth: Amount(100), made: FoodMade, need: Some(Need {
            from_year: 1, each_villager: Amount(0), each_building_level: Amount(0),
            used: FoodUsed, grievance: Grievance::Hunger, sting: Amount(600), lack: &[] }) },
        Wood = GoodRow { start: 90, room: 250, worth: Amount(150), made: WoodMade, need: Some(Need {
            from_year: 1, each_villager: Amount(22), each_building_level: Amount(2),
            used: WoodUsed, grievance: Grievance::Cold, sting: Amount(450), lack: &[(Rest, -20)] }) },
        Stone = GoodRow { start: 20, room: 150, worth: Amount(250), made: StoneMade, need: Some(Need {
            from_year: 5, each_villager: Amount(0), each_building_level: Amount(5),
            used: StoneUsed, grievance: Grievance::Disrepair, sting: Amount(350), lack: &[(Spoilage, 200)] }) },
        Ore = GoodRow { start: 0, room: 100, worth: Amount(330), made: OreMade, need: None },
        Tools = GoodRow { start: 0, room: 60, worth: Amount(900), made: ToolsMade, need: Some(Need {
            from_year: 3, each_villager: Amount(3), each_building_level: Amount(0),
            used: ToolsUsed, grievance: Grievance::BluntTools, sting: Amount(350), lack: &[(Work, -10)] }) },
        Cloth = GoodRow { start: 0, room: 70, worth: Amount(600), made: ClothMade, need: Some(Need {
            from_year: 4, each_villager: Amount(4), each_building_level: Amount(0),
            used: ClothUsed, grievance: Grievance::Rags, sting: Amount(350), lack: &[(WoodUsed, 15)] }) },
        Gold = GoodRow { start: 70, room: NO_CAP, worth: Amount(100), made: GoldMade, need: None },
        Blessings = GoodRow { start: 8, room: NO_CAP, worth: Amount(2500), made: BlessingsMade, need: None },
    }
}

impl Good {
    /// The goods that fill a store and that the market deals in.
    pub fn wares() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|good| good.is_ware())
    }

    pub fn is_ware(self) -> bool {
        self.row().room != NO_CAP
    }

    /// The year in which the village starts to use this up, if it ever does.
    pub fn needed_from_year(self) -> Option<u32> {
        self.row().need.as_ref().map(|need| need.from_year)
    }

    /// In gold, on an average day.
    pub fn usual_price(self) -> Amount {
        self.row().worth
    }

    /// The building that makes this and nothing else.
    pub(crate) fn chief_maker(self) -> Option<Building> {
        Building::all().find(|building| building.makes(self) && building.row().makes.len() == 1)
    }

    pub(crate) fn is_needed(self) -> bool {
        self.row().need.is_some()
    }

    /// Whether the stat changes how much of this is made or used.
    pub(crate) fn is_served_by(self, stat: Stat) -> bool {
        self.row().made == stat || self.row().need.as_ref().is_some_and(|need| need.used == stat)
    }

    /// How much of this good is worth as much as `amount` of `other`, at average prices.
    pub(crate) fn equal_to(self, amount: Amount, other: Self) -> Amount {
        amount.share(other.row().worth.0, self.row().worth.0)
    }
}

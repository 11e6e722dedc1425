//! The dials that buildings, boons, gods, omens and the rest turn.

use crate::table::table;

/// A change to one stat: in percent for a factor, else in the stat's own unit.
pub(crate) type Effect = (Stat, i32);

#[derive(PartialEq)]
pub(crate) enum Stacking {
    /// Changes multiply, so "+20%" means the same whatever else applies.
    Factor,
    Sum,
}
use Stacking::{Factor, Sum};

table! {
    /// Something that many kinds of content can change.
    pub enum Stat: Stacking {
        FoodMade = Factor, WoodMade = Factor, StoneMade = Factor, OreMade = Factor,
        ToolsMade = Factor, ClothMade = Factor, GoldMade = Factor, BlessingsMade = Factor,
        FoodUsed = Factor, WoodUsed = Factor, StoneUsed = Factor, ToolsUsed = Factor, ClothUsed = Factor,
        Work = Factor, Inputs = Factor, Forage = Factor, BuildSpeed = Factor, DigSpeed = Factor,
        FoodRoom = Factor, GoodsRoom = Factor, Spoilage = Factor,
        Fatigue = Factor, Rest = Factor, Learning = Factor, Retraining = Factor, Arrivals = Factor,
        Grievances = Factor, WasteGrievance = Factor, EmptyGrievance = Factor,
        Spread = Factor, OrderVolume = Factor, CaravanStock = Factor,
        BuildCost = Factor, SpellCost = Factor, WirePower = Factor, Hardship = Factor, Jealousy = Factor,

        Housing = Sum, Posts = Sum, OrderSlots = Sum, QueueSlots = Sum, BoonChoices = Sum, Favour = Sum,
        // Hundredths of a point of discontent a tick.
        Ease = Sum, Unrest = Sum,
        // Percent of an omen turned aside.
        Ward = Sum, Water = Sum, Guard = Sum, Care = Sum, Bracing = Sum, Shelter = Sum,
        // Percent of the main output, by value, that also comes as another good.
        Orchards = Sum, Flax = Sum, Veins = Sum, WasteToGold = Sum, WasteToBlessings = Sum,
        // Percent a year; percent of full skill; blessings an omen; discontent a building; walkouts a life.
        Interest = Sum, NewcomerSkill = Sum, OmenBounty = Sum, Celebration = Sum, Reprieves = Sum,
        // Any at all lights every building.
        Glow = Sum,
    }
}

impl Stat {
    pub(crate) fn is_factor(self) -> bool {
        *self.row() == Factor
    }
}

//! What a player might aim for next, in the order that a village needs it.

use super::{Game, Pace};
use crate::table::table;
use crate::village::Building::{self, *};
use crate::village::content::{ENLIGHTENMENT_DEPTH, SENTIENCE_DEPTH};
use crate::village::{Deed, Upgrade};

pub(crate) struct GoalRow {
    from_year: u32,
    /// The quick pace neither digs nor ends the story.
    real_pace_only: bool,
    is_met: fn(&Game) -> bool,
}

const fn goal(from_year: u32, is_met: fn(&Game) -> bool) -> GoalRow {
    GoalRow { from_year, real_pace_only: false, is_met }
}

const fn story(is_met: fn(&Game) -> bool) -> GoalRow {
    GoalRow { from_year: 1, real_pace_only: true, is_met }
}

fn begun(game: &Game, building: Building, level: u8) -> bool {
    game.village.site(building).level() + u8::from(game.village.is_queued(building)) >= level
}

table! {
    pub enum Goal: GoalRow {
        Quarry = goal(1, |game| begun(game, Quarry, 1)),
        Beds = goal(1, |game| begun(game, Cottages, 2)),
        Tools = goal(2, |game| begun(game, Smithy, 1)),
        Cloth = goal(3, |game| begun(game, Weavery, 1)),
        Stores = goal(1, |game| begun(game, Granary, 1) && begun(game, Storehouse, 1)),
        FourMaps = goal(1, |game| game.circuit.maps_won() >= 4),
        Shrine = goal(1, |game| begun(game, Shrine, 1)),
        Sentience = story(|game| game.village.depth_metres() >= SENTIENCE_DEPTH),
        Order = goal(2, |game| !game.village.orders().is_empty()),
        Offering = goal(2, |game| game.village.deeds(Deed::Offerings) > 0),
        CityUpgrade = goal(2, |game| Upgrade::all().any(|upgrade| game.village.rank(upgrade) > 0)),
        Record = goal(1, |game| game.village.working_ticks() > game.legacy.longest_life(game.pace())),
        Town = goal(3, |game| game.life.peak >= 30),
        Enlightenment = story(|game| game.village.depth_metres() >= ENLIGHTENMENT_DEPTH),
        Campaign = story(|game| game.circuit.campaign_finished()),
        Beacon = story(|game| game.life.beacon_lit),
    }
}

impl Game {
    /// Those not yet met, most pressing first.
    pub fn goals(&self) -> impl Iterator<Item = Goal> {
        Goal::all().filter(|goal| {
            let row = goal.row();
            self.village.year() >= row.from_year
                && !(row.real_pace_only && self.pace() == Pace::Quick)
                && !(row.is_met)(self)
        })
    }
}

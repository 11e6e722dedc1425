//! Feats that are recorded for good.

use super::{Event, Game, Pace};
use crate::table::table;
use crate::village::{Building, Deed, God, Good, Perk, Profession, Upgrade};

/// Legacy blessings for each.
pub(crate) const ACHIEVEMENT_BLESSINGS: u32 = 3;

fn lived(game: &Game, years: u32) -> bool {
    game.village.year() > years
}

fn masters(game: &Game) -> usize {
    game.village.villagers().iter().filter(|each| each.skill_percent() == 100).count()
}

fn has_all_trades(game: &Game) -> bool {
    Profession::all()
        .all(|trade| game.village.villagers().iter().any(|each| each.profession() == Some(trade)))
}

table! {
    pub enum Achievement: fn(&Game) -> bool {
        FirstSpring = |game| lived(game, 1),
        Settled = |game| lived(game, 5),
        Decade = |game| lived(game, 10),
        OldStones = |game| lived(game, 20),
        Hamlet = |game| game.village.population() >= 20,
        Town = |game| game.village.population() >= 40,
        Hermitage = |game| lived(game, 6) && game.life.peak <= 12,
        Master = |game| masters(game) >= 1,
        Guild = |game| masters(game) >= 10,
        EveryTrade = has_all_trades,
        Landmark = |game| Building::all().any(|building| game.village.site(building).level() == 5),
        Skyline = |game| Building::all().filter(|&building| game.village.site(building).level() > 0).count() >= 16,
        Hoard = |game| game.village.stock(Good::Gold).units() >= 2000,
        Haggler = |game| game.village.deeds(Deed::Trades) >= 30,
        CaravanFriend = |game| game.village.deeds(Deed::CaravanDeals) >= 6,
        Beloved = |game| God::all().any(|god| game.village.favour(god) >= 90),
        Pantheon = |game| God::all().filter(|&god| game.village.is_pleased(god)).count() >= 3,
        Dutiful = |game| game.village.deeds(Deed::Offerings) >= 8,
        Unbowed = |game| game.village.deeds(Deed::Wraths) >= 3,
        Sorcerer = |game| game.village.deeds(Deed::Spells) >= 15,
        CivicPride = |game| Upgrade::all().any(|upgrade| game.village.rank(upgrade) == upgrade.top_rank()),
        Forewarned = |game| game.village.deeds(Deed::OmensWarded) >= 3,
        Judge = |game| game.village.deeds(Deed::Answers) >= 12,
        BackFromTheBrink = |game| game.village.deeds(Deed::Recoveries) >= 1,
        NobodyLeft = |game| lived(game, 8)
            && game.village.deeds(Deed::Walkouts) + game.village.deeds(Deed::SentAway) == 0,
        Spark = |game| game.village.draw() > 0,
        PowerGrid = |game| game.village.draw() >= *super::CAMPAIGN_AMPERAGE / 2,
        Deep = |game| game.village.depth_metres() >= 100,
        Awake = |game| game.circuit.campaign_finished(),
        Lineage = |game| game.legacy.villages_ended >= 3 && game.village.is_alive() && lived(game, 3),
        Inheritance = |game| Perk::all().filter(|&perk| game.legacy.has_perk(perk)).count() >= 10,
        Lighthouse = |game| game.life.beacon_lit,
    }
}

impl Game {
    pub(super) fn award_achievements(&mut self, events: &mut Vec<Event>) {
        let pays = self.pace() == Pace::Real;
        for achievement in Achievement::all() {
            let is_new = !self.legacy.has_achieved(achievement);
            if !(is_new || (pays && self.legacy.is_unpaid(achievement))) || !achievement.row()(self) {
                continue;
            }
            let legacy = &mut self.legacy;
            legacy.achievements.extend(is_new.then_some(achievement));
            if pays {
                legacy.unpaid.retain(|&other| other != achievement);
                legacy.blessings = legacy.blessings.saturating_add(ACHIEVEMENT_BLESSINGS);
            } else {
                legacy.unpaid.push(achievement);
            }
            events.push(Event::Achieved(achievement));
        }
    }
}

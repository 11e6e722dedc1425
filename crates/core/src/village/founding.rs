//! A village's first moment.

use enum_map::EnumMap;

use super::content::*;
use super::fate::Fate;
use super::market::{CARAVAN_GAP, Market};
use super::random::Stream;
use super::temple::Temple;
use super::villager::People;
use super::{Amount, Person, Site, Temper, Village, Villager};

/// What a new village is given.
pub(crate) struct Charter {
    pub seed: u32,
    /// Drawn from the seed when `None`.
    pub land: Option<Land>,
    pub age: u8,
    pub perks: Vec<Perk>,
    pub heir: Option<Person>,
    pub depth_centimetres: u32,
    pub can_dig: bool,
}

impl Village {
    pub(crate) fn found(charter: Charter) -> Self {
        let Charter { seed, land, age, perks, heir, depth_centimetres, can_dig } = charter;
        let stream = |purpose| Stream::new(seed, purpose);
        let mut dice = stream(0);
        let drawn_land = dice.pick(Land::all()).unwrap_or(Land::Meadow);
        let mut village = Self {
            seed,
            land: land.unwrap_or(drawn_land),
            age,
            perks,
            sprawl: 1,
            working_ticks: 0,
            winter_owed: 0,
            people: People { roll: Vec::new(), next_id: 0, arrival: 0, random: stream(1) },
            stores: EnumMap::from_fn(|good: Good| Amount::whole(good.row().start)),
            sites: EnumMap::default(),
            queue: Vec::new(),
            amperage: 0,
            depth_centimetres,
            can_dig,
            temper: Temper::default(),
            temple: Temple {
                favour: EnumMap::default(),
                demands: Vec::new(),
                next_demand: dice.between(DEMAND_GAP.0, DEMAND_GAP.1),
                patron: None,
                ranks: EnumMap::default(),
                cast_this_year: Vec::new(),
                earned: Amount::ZERO,
                random: stream(2),
            },
            market: Market {
                stalls: EnumMap::default(),
                lots: Vec::new(),
                caravan_leaves: 0,
                next_caravan: dice.between(CARAVAN_GAP.0, CARAVAN_GAP.1) / 2,
                recruits: Vec::new(),
                orders: Vec::new(),
                random: stream(3),
            },
            fate: Fate {
                omens: Vec::new(),
                next_omen: dice.between(FIRST_OMEN.0, FIRST_OMEN.1),
                last_omen: None,
                omen_random: stream(4),
                question: None,
                next_dilemma: FIRST_DILEMMA,
                asked: Vec::new(),
                dilemma_random: stream(5),
                boons: Vec::new(),
                offer: Vec::new(),
                boons_owed: 0,
                redrawn: false,
                boon_random: stream(6),
                passing: Vec::new(),
            },
            deeds: EnumMap::default(),
        };
        village.sites[Building::Cottages] = Site { level: 1, ..Site::default() };
        if let Some(Person(seed, profession, skill)) = heir {
            let heir = Villager { seed, ..village.people.expert(profession, skill) };
            village.people.roll.push(heir);
        }
        for _ in 0..FOUNDERS {
            let founder = village.people.stranger();
            village.people.roll.push(founder);
        }
        village.refresh_recruits();
        village
    }

    pub(crate) fn depth_centimetres(&self) -> u32 {
        self.depth_centimetres
    }

    pub(crate) fn fill_shaft_to(&mut self, depth_centimetres: u32) {
        self.depth_centimetres = self.depth_centimetres.min(depth_centimetres);
    }

    pub(crate) fn abandon(&mut self) {
        self.people.roll.clear();
        self.settle();
    }

    /// Brings the village to `population`, with housing, posts, crews and stores in proportion.
    pub(crate) fn resize(&mut self, population: u32) {
        let before = self.people.roll.clone();
        let growth = population.div_ceil(before.len().max(1) as u32).max(1);
        self.sprawl = (self.sprawl * growth).min(super::MOST_VILLAGERS);
        self.people.roll.truncate(population as usize);
        for model in before.iter().cycle().take((population - self.population()) as usize) {
            let villager =
                Villager { post: model.post, profession: model.profession, ..self.people.stranger() };
            self.people.roll.push(villager);
        }
        Good::wares().for_each(|good| self.stores[good] = self.stores[good].times(growth));
        self.settle();
    }
}

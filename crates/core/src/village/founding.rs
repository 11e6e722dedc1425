//! A village's first moment.

use enum_map::EnumMap;

use super::content::*;
use super::fate::Fate;
use super::market::{CARAVAN_GAP, Market};
use super::notables::Notables;
use super::random::Stream;
use super::tales::Tales;
use super::temple::Temple;
use super::trials::Trials;
use super::villager::People;
use super::wires::Wires;
use super::{
    Amount, Event, Ground, Leaver, Line, Lore, Node, Occasion, Person, Plot, Site, Temper, Valley, Village,
    Villager,
};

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
    /// A valley to settle again, as it was at first. With none, the seed gives one.
    pub valley_seed: Option<u32>,
    /// The seed of the village whose ruins stand there.
    pub ruins_of: Option<u32>,
    pub nodes: Vec<Node>,
    pub lore: Lore,
    /// They take the places of as many founders.
    pub emigrants: Vec<Leaver>,
}

impl Charter {
    pub fn first(seed: u32) -> Self {
        Self {
            seed,
            land: None,
            age: 0,
            perks: Vec::new(),
            heir: None,
            depth_centimetres: 0,
            can_dig: true,
            valley_seed: None,
            ruins_of: None,
            nodes: Node::first_three(),
            lore: Lore::default(),
            emigrants: Vec::new(),
        }
    }
}

impl Village {
    pub(crate) fn found(charter: Charter) -> Self {
        let Charter {
            seed,
            land,
            age,
            perks,
            heir,
            depth_centimetres,
            can_dig,
            valley_seed,
            ruins_of,
            nodes,
            lore,
            emigrants,
        } = charter;
        let stream = |purpose| Stream::new(seed, purpose);
        let mut dice = stream(0);
        let drawn_land = dice.pick(Land::all()).unwrap_or(Land::Meadow);
        let land = land.unwrap_or(drawn_land);
        let mut village = Self {
            seed,
            land,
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
            valley: Valley::of(valley_seed.unwrap_or(seed), land, ruins_of),
            wires: Wires { spare: nodes, ..Wires::default() },
            resettled_at: None,
            notables: Notables::default(),
            tales: Tales::after(lore),
            trials: Trials::drawn(valley_seed.unwrap_or(seed), FIRST_TRIAL_YEAR),
            relics: Vec::new(),
            vigil: None,
        };
        village.raise_first_cottage();
        if let Some(Person(seed, profession, skill)) = heir {
            let heir = Villager { seed, ..village.people.expert(profession, skill) };
            village.people.roll.push(heir);
        }
        for emigrant in &emigrants {
            let arrival =
                Villager { id: village.people.new_id(), is_glad: false, ..emigrant.villager.rested() };
            village.people.roll.push(arrival);
        }
        for _ in emigrants.len() as u32..FOUNDERS {
            let founder = village.people.stranger();
            village.people.roll.push(founder);
        }
        village.name_notables(Line::Founded);
        village.honour_emigrants(&emigrants);
        village.refresh_recruits();
        village
    }

    /// Beside the shaft, where the ground is warm, and on its side furthest from the rock that the mine will want.
    fn raise_first_cottage(&mut self) {
        let from_rock =
            |plot: &Plot| self.valley.plots_of(Ground::Rock).iter().map(|rock| rock.distance(*plot)).min();
        let plots = self.valley.plots_of(Ground::Shaft).neighbours().iter().max_by_key(from_rock);
        self.sites[Building::Cottages] =
            Site { level: 1, plots: plots.into_iter().collect(), ..Site::default() };
    }

    /// Gives a village of the first release its valley, and leaves it no worse off.
    pub(super) fn resettle(&mut self) {
        self.valley = Valley::of(self.seed, self.land, None);
        self.wires.spare = Node::first_three();
        self.resettled_at = Some(self.working_ticks);
        self.temper.content_at = self.working_ticks;
        self.trials = Trials::drawn(self.seed, self.working_ticks.div_ceil(TICKS_A_YEAR) + FIRST_TRIAL_YEAR);
        for site in self.sites.values_mut().filter(|site| site.level > 0) {
            (site.is_old_copper, site.moves_free) = (site.wires > 0, true);
        }
        self.people.roll.iter_mut().for_each(|each| each.follows_post = each.profession.is_none());
        self.name_notables(Line::SteppedForward);
        self.take_up_old_questions();
    }

    pub(crate) fn inherit_boon(&mut self, boon: Boon) {
        self.fate.boons.push(boon);
    }

    pub(crate) fn inherit_relic(&mut self, relic: Relic) {
        self.relics.push(relic);
    }

    /// What the last village left it, for a village of ten.
    pub(crate) fn inherit(&mut self, outcomes: &[Outcome], events: &mut Vec<Event>) {
        outcomes.iter().for_each(|&outcome| self.bring_about(outcome, Occasion::Hearthstone, 100, events));
        self.settle();
    }

    pub(crate) fn depth_centimetres(&self) -> u32 {
        self.depth_centimetres
    }

    pub(crate) fn fill_shaft_to(&mut self, depth_centimetres: u32) {
        self.depth_centimetres = self.depth_centimetres.min(depth_centimetres);
    }

    pub(crate) fn abandon(&mut self) {
        self.people.roll.clear();
        self.part_with_the_gone(None, &mut Vec::new());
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
        self.part_with_the_gone(None, &mut Vec::new());
        self.settle();
    }
}

//! The village's tests, and villages to run them on. Numbers come from the tables, so tuning breaks none.

mod beacon;
mod construction;
mod content;
mod discontent;
pub(crate) mod drawn;
mod effects;
mod fate;
mod gifts;
mod gods;
mod market;
mod miracles;
mod notables;
mod people;
mod perils;
mod placing;
mod planning;
mod previews;
mod stores;
mod switches;
mod tales;
mod terms;
mod terrain;
mod trading_loops;
mod trials;
mod winter;
mod wires;

use proptest::test_runner::{Config, RngSeed};

use super::content::*;
use super::fate::Passing;
use super::random::Stream;
use super::*;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

const NEVER: u32 = u32::MAX;
/// The trait that changes nothing but mood.
const PLAIN: (Trait, Option<Trait>) = (Trait::Loyal, None);

impl Village {
    fn founded(seed: u32, perks: Vec<Perk>) -> Self {
        Self::found(Charter { perks, ..Charter::first(seed) })
    }

    /// Plain foragers with half-full stores, to whom no omen, trial, demand, dilemma or caravan comes.
    pub(crate) fn quiet(population: u32) -> Self {
        let mut village = Self::founded(1, Vec::new());
        village.land = Land::Meadow;
        village.valley = Valley::bare();
        village.sites[Building::Cottages].plots = Plot::at(0, 6).into_iter().collect();
        (village.fate.next_omen, village.fate.next_dilemma) = (NEVER, NEVER);
        (village.temple.next_demand, village.market.next_caravan) = (NEVER, NEVER);
        village.people.roll.clear();
        (village.notables, village.trials) = Default::default();
        village.add(population, Post::Forager);
        village.stocked(50)
    }

    /// A rich, late village with every perk, most buildings, and whatever else the seed draws.
    pub(crate) fn thriving(seed: u32) -> Self {
        let (mut village, mut dice) = (Self::founded(seed, Perk::all().collect()), Stream::new(seed, 99));
        village.working_ticks = dice.below(14 * TICKS_A_YEAR);
        village.depth_centimetres = dice.below(200 * ENLIGHTENMENT_DEPTH);
        village.winter_owed = dice.below(TICKS_A_YEAR);
        village.fate.boons = Boon::all().filter(|_| dice.below(3) == 0).collect();
        Upgrade::all().for_each(|each| village.temple.ranks[each] = dice.below(3) as u8);
        God::all().for_each(|god| village.shift_favour(god, dice.below(140) as i32 - 45));
        for building in Building::all() {
            let level = dice.below(u32::from(building.top_level()) + 1) as u8;
            let wires = if level > 0 { dice.below(3) as u8 } else { 0 };
            village.sites[building] = Site { level, wires, ..Site::default() };
            for _ in 0..dice.below(village.survey().posts(Post::At(building)) + 1).min(5) {
                let worker = village.people.expert(building.row().trade, dice.below(101));
                village.people.roll.push(Villager { post: Post::At(building), ..worker });
            }
        }
        village.house_buildings();
        village.amperage = village.draw() + dice.below(2000);
        village.stocked(dice.between(30, 100))
    }

    fn add(&mut self, count: u32, post: Post) {
        for _ in 0..count {
            let stranger = self.people.stranger();
            self.people.roll.push(Villager { post, traits: PLAIN, follows_post: false, ..stranger });
        }
    }

    /// With a building, and a crew of newcomers in it.
    pub(crate) fn with(mut self, building: Building, level: u8, crew: u32) -> Self {
        self.sites[building].level = level;
        while self.sites[building].plots.count() < if building.spreads() { level.into() } else { 1 } {
            // Where it changes no pips, so that numbers come straight from the tables.
            let plan = self.plan();
            let is_plain = |&plot: &Plot| {
                Building::all().all(|each| plan.with(building, plot).pips(each) == plan.pips(each))
            };
            let plot = plan.free().iter().find(is_plain).unwrap();
            self.sites[building].plots = self.sites[building].plots | plot.into();
        }
        self.add(crew, Post::At(building));
        self
    }

    /// With every store so many percent full, and plenty of gold and blessings.
    pub(crate) fn stocked(mut self, percent: u32) -> Self {
        let now = Conditions::of(&self);
        Good::wares().for_each(|good| self.stores[good] = now.room(good).percent(percent));
        self.holding(Good::Gold, 1500).holding(Good::Blessings, 1000)
    }

    pub(crate) fn holding(mut self, good: Good, units: u32) -> Self {
        self.stores[good] = Amount::whole(units).min(self.survey().room(good));
        self
    }

    pub(crate) fn aged(mut self, working_ticks: u32) -> Self {
        self.working_ticks = working_ticks;
        self
    }

    pub(crate) fn in_year(self, year: u32) -> Self {
        self.aged((year - 1) * TICKS_A_YEAR)
    }

    pub(crate) fn upset(mut self, points: u32) -> Self {
        self.temper.discontent = Amount::whole(points);
        self
    }

    /// Under an effect that never ends.
    pub(crate) fn under(mut self, stat: Stat, change: i32) -> Self {
        let occasion = Occasion::Spell(Spell::Hasten);
        self.fate.passing.push(Passing { occasion, stat, change, until: NEVER });
        self
    }

    /// With nothing to eat, and no way to find any.
    pub(crate) fn starving(self) -> Self {
        self.holding(Good::Food, 0).under(Stat::Forage, -100)
    }

    pub(crate) fn having_done(mut self, deed: Deed, times: u32) -> Self {
        self.record(deed, times);
        self
    }

    pub(crate) fn having_earned(mut self, blessings: u32) -> Self {
        self.temple.earned = Amount::whole(blessings);
        self
    }

    pub(crate) fn favoured(mut self, god: God, points: i32) -> Self {
        self.temple.favour[god] = points * 100;
        self
    }

    pub(crate) fn dug(mut self, metres: u32) -> Self {
        self.depth_centimetres = metres * 100;
        self
    }

    pub(crate) fn with_masters(mut self, trades: impl Iterator<Item = Profession>) -> Self {
        for trade in trades {
            let master = self.people.expert(Some(trade), 100);
            self.people.roll.push(master);
        }
        self
    }

    /// With everyone who has a profession at so many percent of mastery.
    pub(crate) fn skilled(mut self, percent: u32) -> Self {
        let trained = self.people.roll.iter_mut().filter(|villager| villager.profession.is_some());
        trained.for_each(|villager| villager.skill = FULL_SKILL * percent / 100);
        self
    }

    pub(crate) fn wired(mut self, building: Building, wires: u8) -> Self {
        self.sites[building].wires = wires;
        self.amperage = self.draw();
        self
    }

    pub(crate) fn enacted(mut self, upgrade: Upgrade, rank: u8) -> Self {
        self.temple.ranks[upgrade] = rank;
        self
    }

    pub(crate) fn expecting(mut self, omen: Omen, in_ticks: u32) -> Self {
        let due = self.working_ticks + in_ticks;
        self.fate.omens.push(Foretelling {
            omen,
            due,
            prepared: 0,
            precautions_taken: false,
            plots: Plots::NONE,
        });
        self
    }

    /// With the first two on the roll as its cast.
    pub(crate) fn asking(mut self, card: Card, in_ticks: u32) -> Self {
        let cast = [0, 1].map(|place| self.people.roll.get(place).map(Villager::seed));
        self.deal(card, cast, &Conditions::of(&self), &mut Vec::new());
        let due = self.working_ticks + in_ticks;
        self.fate.question.iter_mut().for_each(|question| (question.due, question.stature) = (due, 100));
        self
    }

    /// With notables, the first two of whom have this bond.
    pub(crate) fn peopled(mut self, bond: Bond) -> Self {
        self.name_notables(Line::Founded);
        self.bind([0, 1].map(|place| self.notables()[place].seed()), bond);
        self
    }

    /// With a trial that begins with the next year.
    pub(crate) fn facing(mut self, trial: Trial) -> Self {
        self.trials = super::trials::Trials::only(trial, self.year() + 1);
        self
    }

    /// At the first tick of a trial's year.
    pub(crate) fn tried_by(self, trial: Trial) -> Self {
        let year = self.year() + 1;
        self.facing(trial).in_year(year)
    }

    /// With a finished Beacon two plots below the shaft, whose lock is in step.
    pub(crate) fn locked_in_step() -> Self {
        beacon::beacon().over(beacon::IN_STEP, 10_000)
    }

    fn with_boon(mut self, boon: Boon) -> Self {
        self.fate.boons.push(boon);
        self
    }

    fn with_perk(mut self, perk: Perk) -> Self {
        self.perks.push(perk);
        self
    }

    fn work(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| _ = self.tick(false, &mut events));
        events
    }

    /// One working tick.
    fn reckon(&mut self) -> Ledger {
        self.tick(false, &mut Vec::new())
    }

    fn after(mut self, ticks: u32) -> Self {
        self.work(ticks);
        self
    }

    #[track_caller]
    fn obey(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        assert_eq!(self.execute(&command, &mut events), Ok(()), "{command:?}");
        events
    }

    #[track_caller]
    pub(crate) fn told(mut self, command: Command) -> Self {
        self.obey(command);
        self
    }

    #[track_caller]
    fn refuses(&self, command: Command, reason: Refusal) {
        let mut after = self.clone();
        assert_eq!(after.execute(&command, &mut Vec::new()), Err(reason), "{command:?}");
        assert!(after == *self, "{command:?} changed the village");
    }

    fn crew(&self, post: Post) -> u32 {
        self.survey().crew(post)
    }

    fn first_id(&self) -> VillagerId {
        self.villagers()[0].id
    }
}

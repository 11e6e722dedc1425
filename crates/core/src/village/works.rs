//! Buildings as they stand: levels, posts, wires, and the queue of those to come.

use serde::{Deserialize, Serialize};

use super::conditions::wired_percent;
use super::content::*;
use super::{Amount, Conditions, Event, Plot, Plots, Price, Stores, Supply, Survey, Village};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub(super) level: u8,
    /// Of copper, which needs no route.
    pub(super) wires: u8,
    pub(super) boarded: bool,
    /// The highest level that was ever pulled down here. Nobody celebrates getting back to it.
    #[serde(default)]
    pub(super) razed: u8,
    #[serde(default, skip_serializing_if = "Plots::is_empty")]
    pub(super) plots: Plots,
    /// What the wires beneath give it. It follows from them, and is kept because every tick asks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) supply: Option<Supply>,
    /// Its wires are the first release's, which give the gift too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_old_copper: bool,
    /// The player did not choose its plot, so it may be moved once for nothing, and until then loses no pips.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) moves_free: bool,
}

impl Site {
    pub fn level(self) -> u8 {
        self.level
    }

    /// Its copper, and one more if it draws on a lit node.
    pub fn wires(self) -> u8 {
        self.wires + u8::from(self.supply.is_some())
    }

    /// Wires that need no route or nodes.
    pub fn copper(self) -> u8 {
        self.wires
    }

    pub fn is_surging(self) -> bool {
        self.supply.is_some_and(|supply| supply.is_surge)
    }

    pub fn plots(self) -> Plots {
        self.plots
    }

    pub fn is_boarded(self) -> bool {
        self.boarded
    }

    pub fn is_open(self) -> bool {
        self.level > 0 && !self.boarded
    }

    /// Amperes.
    pub fn draw(self) -> u32 {
        self.copper_draw() + self.supply.map_or(0, |supply| supply.amperes)
    }

    fn copper_draw(self) -> u32 {
        WIRE_DRAW[usize::from(self.wires)]
    }

    /// Amperes that one more wire of copper would add, if there is room for one.
    pub fn next_draw(self) -> Option<u32> {
        let has_room = usize::from(self.wires()) + 1 < WIRE_DRAW.len();
        has_room.then(|| WIRE_DRAW[usize::from(self.wires) + 1] - self.copper_draw())
    }
}

/// The next level of a building, paid for and waiting on builders.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub(super) building: Building,
    pub(super) effort: u32,
    /// `None` for one that the first release queued.
    #[serde(default)]
    pub(super) paid: Option<Price>,
    /// If this level takes one.
    #[serde(default)]
    pub(super) plot: Option<Plot>,
}

impl Project {
    pub fn building(self) -> Building {
        self.building
    }

    /// If this level takes one.
    pub fn plot(self) -> Option<Plot> {
        self.plot
    }
}

impl Village {
    pub fn site(&self, building: Building) -> Site {
        self.sites[building]
    }

    pub fn queue(&self) -> &[Project] {
        &self.queue
    }

    pub fn is_queued(&self, building: Building) -> bool {
        self.queue.iter().any(|project| project.building == building)
    }

    /// Something is queued, and nobody is a builder.
    pub fn is_queue_stalled(&self) -> bool {
        !self.queue.is_empty() && self.villagers().iter().all(|each| each.post != Post::Builder)
    }

    pub fn is_offered(&self, building: Building) -> bool {
        self.sites[building].level > 0 || self.is_unlocked(building.row().unlock)
    }

    /// Effort that the building's next level takes.
    pub fn labour(&self, building: Building) -> u32 {
        building.row().labour + LEVEL_LABOUR[self.next_level_index(building)]
    }

    pub fn progress_percent(&self, project: Project) -> u32 {
        project.effort * 100 / self.labour(project.building)
    }

    /// Of the level that is queued; 0 if none is.
    pub fn percent_built(&self, building: Building) -> u32 {
        let project = self.queue.iter().find(|project| project.building == building);
        project.map_or(0, |&project| self.progress_percent(project))
    }

    /// Amperes that the village can use.
    pub fn amperage(&self) -> u32 {
        self.amperage
    }

    pub fn draw(&self) -> u32 {
        self.sites.values().map(|site| site.draw()).sum()
    }

    pub(super) fn copper_draw(&self) -> u32 {
        self.sites.values().map(|site| site.copper_draw()).sum()
    }

    /// Cuts the dearest copper until the rest fits, and returns the buildings that lost a wire or their current.
    pub(crate) fn set_amperage(&mut self, amperage: u32) -> Vec<Building> {
        let before = self.sites;
        self.amperage = amperage;
        while self.copper_draw() > amperage
            && let Some(dearest) = Building::all().max_by_key(|&building| self.sites[building].wires)
        {
            self.cut_copper(dearest);
        }
        self.settle();
        Building::all().filter(|&building| self.sites[building].wires() < before[building].wires()).collect()
    }

    pub(super) fn cut_copper(&mut self, building: Building) {
        let site = &mut self.sites[building];
        site.wires -= 1;
        site.is_old_copper &= site.wires > 0;
    }

    /// Throws out what the stores have no room for, and returns it.
    pub(super) fn spill(&mut self, now: &Conditions) -> Stores {
        let spilled = self.stores.map(|good, stock| stock - now.room(good));
        Good::all().for_each(|good| self.stores[good] -= spilled[good]);
        spilled
    }

    /// Brings current, crews and stores back within what the buildings allow, and returns what spilled.
    pub(super) fn settle(&mut self) -> Stores {
        self.lift_stranded_nodes();
        self.share_current();
        let now = Conditions::of(self);
        let mut vacancies = enum_map::EnumMap::from_fn(|post| self.posts(post, &now));
        for villager in &mut self.people.roll {
            match vacancies[villager.post].checked_sub(1) {
                Some(left) => vacancies[villager.post] = left,
                None => villager.post = Post::Forager,
            }
        }
        self.spill(&now)
    }

    pub(super) fn posts(&self, post: Post, now: &Conditions) -> u32 {
        let Post::At(building) = post else { return super::MOST_VILLAGERS };
        let site = self.sites[building];
        if !site.is_open() || !building.is_workplace() {
            return 0;
        }
        (building.row().posts * u32::from(site.level) + now.sum(Stat::Posts)) * self.sprawl
    }

    fn next_level_index(&self, building: Building) -> usize {
        usize::from(self.sites[building].level).min(LEVEL_COST.len() - 1)
    }

    pub(super) fn build_price(&self, building: Building, now: &Conditions) -> Price {
        Self::level_price(building, self.next_level_index(building), now)
    }

    /// The first level is 0.
    pub(super) fn level_price(building: Building, level: usize, now: &Conditions) -> Price {
        let mut price = Price::scaled(building.row().cost, now.scale(Stat::BuildCost, LEVEL_COST[level]));
        for (good, units) in Price::scaled(LEVEL_FITTINGS[level], now.percent(Stat::BuildCost)).parts() {
            price.0[good] += units;
        }
        price
    }

    /// Finishes the first project.
    /// A new workplace takes a forager, or else one who built it, so that it never opens empty.
    pub(super) fn finish_project(&mut self, now: &Conditions, events: &mut Vec<Event>) {
        let Project { building, plot, .. } = self.queue.remove(0);
        let site = &mut self.sites[building];
        site.level += 1;
        site.plots = site.plots | plot.into_iter().collect();
        events.push(Event::Built(building, site.level));
        if site.level > site.razed {
            self.temper.discontent -= Amount::whole(now.sum(Stat::Celebration));
        }
        if site.level == 1 && building.is_workplace() {
            let post = Post::At(building);
            if !self.move_one(Post::Forager, post) && self.move_one(Post::Builder, post) {
                self.find_builder();
            }
        }
    }

    /// A queue with no builder takes a forager, or else a digger, so that what is paid for gets built.
    pub(super) fn find_builder(&mut self) {
        if self.is_queue_stalled() && !self.move_one(Post::Forager, Post::Builder) {
            self.move_one(Post::Digger, Post::Builder);
        }
    }

    /// Moves whoever gains most by it, sparing the untrained for last where they would be out of place.
    pub(super) fn move_one(&mut self, from: Post, to: Post) -> bool {
        let fit = |villager: &super::Villager, post: Post| {
            villager.effort_at(post) as i32 + 20 * i32::from(villager.profession == post.trade())
        };
        let candidates = self.people.roll.iter_mut().filter(|each| each.post == from);
        let best = candidates.max_by_key(|each| {
            (fit(each, to) - fit(each, from), each.profession.is_none(), !each.resting, -each.fatigue)
        });
        best.map(|villager| villager.post = to).is_some()
    }

    fn with_machines(&self, building: Building, effort: u32, now: &Conditions) -> u32 {
        let crew = now.crews[Post::At(building)];
        let empty_posts = self.posts(Post::At(building), now).saturating_sub(crew.heads);
        match self.gift_of(building) {
            Some(Gift::Lamps) => crew.strength,
            Some(Gift::Saw | Gift::Wedges) if crew.heads > 0 => effort + MACHINE_EFFORT * empty_posts,
            _ => effort,
        }
    }

    fn does_without(&self, building: Building, input: Good) -> bool {
        matches!(
            (self.gift_of(building), input),
            (Some(Gift::Furnace), Good::Ore) | (Some(Gift::Spinner), Good::Food)
        )
    }

    /// What so much effort would use and make there, if the inputs were at hand.
    pub(super) fn batch(&self, building: Building, effort: u32, now: &Conditions) -> Batch {
        let (row, site) = (building.row(), self.sites[building]);
        let effort = now.scale(Stat::Work, self.with_machines(building, effort, now));
        let unhindered = self.unhindered_percent(building, now.crews[Post::At(building)].heads, &now.rules);
        let effort = Amount(effort).percent(100 - self.damaged_percent(building)).percent(unhindered).0;
        let kept = if now.rules[Rule::Tithe] { 100 - TITHE } else { 100 };
        let grown = 100 + LEVEL_OUTPUT * u32::from(site.level.saturating_sub(1));
        let surge = if site.is_surging() { SURGE } else { 0 };
        let lit = wired_percent(site.supply.is_some().into(), now.wire_power) + surge;
        let mut batch = Batch::default();
        for &(good, rate) in row.uses.iter().filter(|used| !self.does_without(building, used.0)) {
            batch.uses[good] = now.scaled(Stat::Inputs, rate.percent(effort));
        }
        for &(good, rate) in row.makes {
            let amount = rate.percent(effort).percent(grown).percent(now.vigour[building]).percent(lit);
            batch.makes[good] = now.scaled(good.row().made, amount).percent(kept);
        }
        if let (Some((stat, extra)), Some(&(main, _))) = (row.byproduct, row.makes.first()) {
            let beside = extra.equal_to(batch.makes[main].percent(now.sum(stat)), main);
            batch.makes[extra] += beside;
        }
        batch
    }
}

#[derive(Default)]
pub(super) struct Batch {
    pub uses: enum_map::EnumMap<Good, Amount>,
    pub makes: enum_map::EnumMap<Good, Amount>,
}

impl Batch {
    /// Shrinks the batch to what `at_hand` can feed, and names the input that fell short.
    pub fn limit(&mut self, at_hand: &enum_map::EnumMap<Good, Amount>) -> Option<Good> {
        let mut short = None;
        for good in Good::wares() {
            let (has, wants) = (at_hand[good].0, self.uses[good].0);
            if has < wants {
                short = Some(good);
                for amount in self.uses.values_mut().chain(self.makes.values_mut()) {
                    *amount = amount.share(has, wants);
                }
            }
        }
        short
    }
}

impl Survey<'_> {
    /// How many can work there. Jobs outside buildings take everyone.
    pub fn posts(&self, post: Post) -> u32 {
        self.village.posts(post, &self.now)
    }

    pub fn queue_slots(&self) -> u32 {
        QUEUE_SLOTS + self.now.sum(Stat::QueueSlots)
    }

    /// What its neighbours give it, as it stands.
    pub fn pips(&self, building: Building) -> i32 {
        self.now.pips[building]
    }

    pub fn is_empty(&self, building: Building) -> bool {
        self.village.is_empty(building, &self.now)
    }
}

impl Village {
    /// An open workplace with nobody assigned. A crew on its break does not count.
    pub(super) fn is_empty(&self, building: Building, now: &Conditions) -> bool {
        self.sites[building].is_open() && building.is_workplace() && now.crews[Post::At(building)].heads == 0
    }
}

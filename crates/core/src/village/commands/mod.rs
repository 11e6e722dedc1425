//! What the player can tell a village. Each command is checked, then paid for, then carried out.

mod fate;
mod land;
mod market;
mod staffing;
mod temple;
mod wires;
mod works;

use std::collections::BTreeSet;

use super::content::*;
use super::{Amount, Event, Ground, Node, Order, Plot, Price, Stores, Survey, Village, VillagerId};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Queues the building, or its next level. If that takes a plot, it takes the best.
    Build(Building),
    CancelBuild(Building),
    BuildFirst(Building),
    BoardUp(Building),
    Reopen(Building),
    PullDown(Building),
    /// `Route`, or where that is refused, one more wire of copper.
    Wire(Building),
    /// Takes off a wire of copper, or else the node beneath.
    Unwire(Building),
    /// Moves those who suit the new post best.
    Move {
        from: Post,
        to: Post,
        count: u32,
    },
    /// As many of them as there are open posts for.
    Assign(Vec<VillagerId>, Post),
    Train(Vec<VillagerId>, Profession),
    /// Everyone at a post without a profession takes up that post's.
    TrainForPosts,
    Cast(Spell),
    Enact(Upgrade),
    Offer(God),
    Plead(God),
    Dedicate(God),
    Buy(Good, u32),
    Sell(Good, u32),
    Barter {
        give: Good,
        units: u32,
        get: Good,
    },
    /// Buys from or sells to the caravan, whichever its lot of that good is for.
    Deal(Good, u32),
    Recruit(VillagerId),
    SendAway(VillagerId),
    SetOrder(Order),
    CancelOrder(Order),
    /// 0 or 1, of which the second is the default; or 2, on a card whose cast opens a third.
    Answer(usize),
    Choose(Boon),
    Redraw,
    Prepare(Omen),
    BuildAt(Building, Plot),
    /// Moves what stands on a plot. Once that is finished, its last level must be paid for and built again.
    Relocate {
        from: Plot,
        to: Plot,
    },
    /// Takes a wood, a rock or a ruin for its goods.
    Clear(Plot),
    Plant(Plot),
    Wall(Plot),
    /// Lays spare nodes from lit wire to the building.
    Route(Building),
    /// From the cache. One that lies there already goes back to it.
    Lay(Plot, Node),
    Lift(Plot),
    /// Wins the trial under way by the way with this place in its list, if that is to give or to send.
    Meet(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    Dead,
    /// With the units that are missing.
    Lacks(Good, u32),
    NoRoom(Good),
    Locked(Unlock),
    /// What the command names is not there, or no longer.
    Gone,
    /// It would change nothing.
    Already,
    TopLevel,
    Queued,
    QueueFull,
    NothingQueued,
    NotBuilt,
    Boarded,
    /// With the amperes that are missing.
    LacksAmperage(u32),
    NobodyAt(Post),
    PostsFull,
    NoDigging,
    NoBed,
    Angry,
    LastVillager,
    SoldOut,
    Glutted,
    TooLittle,
    NoOrderSlot,
    OrdersCross,
    NoOmen,
    /// It would be paid for, and do nothing that a player could see.
    NoEffect,
    /// No plot within its reach is free, or can be cleared.
    NoPlot(Building),
    Unfit(Ground),
    TakenBy(Building),
    /// A farm's fields and the cottages each keep in one piece.
    Apart(Building),
    NothingThere,
    /// No omen can strike there.
    NoPeril,
    /// The spare nodes do not reach it.
    NoRoute,
    JoinsCurrents,
    /// Its year forbids it.
    Forbidden(Trial),
    NoTrial,
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// What these do depends on how things stand, so they are tried on a copy first.
fn may_do_nothing(command: &Command) -> bool {
    match *command {
        Command::Cast(spell) => spell != Spell::Hasten,
        Command::Wire(building) => building.row().makes.is_empty(),
        _ => false,
    }
}

impl Survey<'_> {
    /// What the command takes from the stores.
    pub fn price(&self, command: &Command) -> Price {
        let (village, now) = (self.village, &self.now);
        match *command {
            Command::Build(building) | Command::BuildAt(building, _) => village.build_price(building, now),
            Command::Relocate { from, .. } => self.relocation_price(from),
            Command::Clear(_) => Price::scaled(CLEARING_PRICE, self.stature()),
            Command::Plant(_) if village.land != Land::Forest => {
                Price::scaled(PLANTING_PRICE, self.stature())
            }
            Command::Wall(_) => Price::scaled(WALL_PRICE, self.stature()),
            Command::BoardUp(building) => {
                Price::of(Good::Wood, BOARDING_WOOD * u32::from(village.sites[building].level))
            }
            Command::Cast(spell) => self.spell_price(spell),
            Command::Enact(upgrade) => {
                Price::of(Good::Blessings, upgrade.row().cost * (2 * u32::from(village.rank(upgrade)) + 1))
            }
            Command::Offer(god) => {
                self.demand(god).map_or(Price::default(), |demand| Price::of(demand.good, demand.units))
            }
            Command::Plead(_) => Price::of(Good::Blessings, temple::PLEA_BLESSINGS),
            Command::Buy(good, units) => {
                Price::of(Good::Gold, village.quote(good, now).ask(units).0.div_ceil(100))
            }
            Command::Sell(good, units) | Command::Barter { give: good, units, .. } => Price::of(good, units),
            Command::Deal(good, units) => match self.lot(good) {
                Ok(lot) if lot.for_sale => Price::of(Good::Gold, lot.gold(units)),
                _ => Price::of(good, units),
            },
            Command::Recruit(id) => self
                .recruit(id)
                .map_or(Price::default(), |each| Price::of(Good::Gold, self.recruit_price(each))),
            Command::Answer(answer) => self.answer_price(answer),
            Command::Meet(way) => village.meeting_price(way),
            Command::Prepare(omen) => Price::scaled(omen.row().precautions, self.stature()),
            _ => Price::default(),
        }
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.check_rules(command)?;
        if may_do_nothing(command) {
            require(!self.changes(command).is_empty(), Refusal::NoEffect)?;
        }
        self.price(command).parts().try_for_each(|(good, units)| {
            let held = self.village.stores[good].units();
            require(held >= units, Refusal::Lacks(good, units.saturating_sub(held)))
        })
    }

    pub(super) fn check_rules(&self, command: &Command) -> Result<(), Refusal> {
        require(self.village.is_alive(), Refusal::Dead)?;
        self.check_allowed(command)?;
        match *command {
            Command::Build(building) => {
                self.check_build(building).and_then(|()| self.check_some_plot(building))
            }
            Command::BuildAt(building, plot) => self.check_build_at(building, plot),
            Command::Relocate { from, to } => self.check_relocate(from, to),
            Command::Clear(plot) => self.check_clear(plot),
            Command::Plant(plot) => self.check_free(plot),
            Command::Wall(plot) => self.check_wall(plot),
            Command::Route(building) => self.check_route(building),
            Command::Lay(plot, node) => self.check_lay(plot, node),
            Command::Lift(plot) => require(self.village.node_on(plot).is_some(), Refusal::NothingThere),
            Command::CancelBuild(building) => require(self.village.is_queued(building), Refusal::Gone),
            Command::BuildFirst(building) => self.check_build_first(building),
            Command::BoardUp(building) => self.check_board_up(building),
            Command::Reopen(building) => require(self.village.sites[building].boarded, Refusal::Already),
            Command::PullDown(building) => self.check_pull_down(building),
            Command::Wire(building) => self.check_wire(building),
            Command::Unwire(building) => require(self.village.sites[building].wires() > 0, Refusal::Already),
            Command::Move { from, to, count } => self.check_move(from, to, count),
            Command::Assign(ref ids, post) => self.check_assign(ids, post),
            Command::Train(ref ids, profession) => self.check_train(ids, profession),
            Command::TrainForPosts => require(self.village.untrained() > 0, Refusal::Already),
            Command::Cast(spell) => self.check_cast(spell),
            Command::Enact(upgrade) => self.check_enact(upgrade),
            Command::Offer(god) => self.demand(god).map(drop),
            Command::Plead(god) => self.check_perk(Perk::Pleading).and(self.demand(god).map(drop)),
            Command::Dedicate(_) => self
                .check_perk(Perk::Patronage)
                .and(require(self.village.patron().is_none(), Refusal::Already)),
            Command::Buy(good, units) => self.check_buy(good, units),
            Command::Sell(good, units) => self.check_sell(good, units),
            Command::Barter { give, units, get } => self.check_barter(give, units, get),
            Command::Deal(good, units) => self.check_deal(good, units),
            Command::Recruit(id) => self.check_recruit(id),
            Command::SendAway(id) => self.check_send_away(id),
            Command::SetOrder(order) => self.check_set_order(order),
            Command::CancelOrder(order) => require(self.village.orders().contains(&order), Refusal::Gone),
            Command::Answer(answer) => self.check_answer(answer),
            Command::Choose(boon) => require(self.village.boon_offer().contains(&boon), Refusal::Gone),
            Command::Redraw => self.check_redraw(),
            Command::Prepare(omen) => self.check_prepare(omen),
            Command::Meet(way) => self.village.check_meet(way),
        }
    }

    fn check_allowed(&self, command: &Command) -> Result<(), Refusal> {
        let is_forbidden = match command {
            Command::Buy(..) | Command::Sell(..) | Command::Barter { .. } | Command::Recruit(_) => {
                self.now.rules[Rule::MarketShut]
            }
            Command::Cast(spell) => {
                self.now.rules[Rule::Silence] && self.village.is_unlocked(spell.row().unlock)
            }
            _ => false,
        };
        self.village
            .trial()
            .filter(|_| is_forbidden)
            .map_or(Ok(()), |year| Err(Refusal::Forbidden(year.trial)))
    }

    fn check_unlocked(&self, unlock: Unlock) -> Result<(), Refusal> {
        require(self.village.is_unlocked(unlock), Refusal::Locked(unlock))
    }

    fn check_perk(&self, perk: Perk) -> Result<(), Refusal> {
        self.check_unlocked(Unlock::Perk(perk))
    }
}

impl Village {
    pub(crate) fn execute(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let survey = self.survey();
        survey.check(command)?;
        let price = survey.price(command);
        self.pay(price);
        self.carry_out(command, price, events);
        Ok(())
    }

    pub(super) fn pay(&mut self, price: Price) {
        price.parts().for_each(|(good, units)| self.stores[good] -= Amount::whole(units));
    }

    /// Returns what spilled from the stores.
    pub(super) fn carry_out(&mut self, command: &Command, paid: Price, events: &mut Vec<Event>) -> Stores {
        match *command {
            Command::Build(building) => self.execute_build_anywhere(building, paid),
            Command::BuildAt(building, plot) => self.execute_build(building, Some(plot), paid),
            Command::Relocate { from, to } => self.execute_relocate(from, to, paid),
            Command::Clear(plot) => self.execute_clear(plot),
            Command::Plant(plot) => self.valley.set(plot.into(), Ground::Grove),
            Command::Wall(plot) => self.valley.walls = self.valley.walls | plot.into(),
            Command::Route(building) => self.execute_route(building),
            Command::Lay(plot, node) => self.execute_lay(plot, node),
            Command::Lift(plot) => self.execute_lift(plot),
            Command::CancelBuild(building) => self.execute_cancel_build(building),
            Command::BuildFirst(building) => self.execute_build_first(building),
            Command::BoardUp(building) => self.execute_board_up(building),
            Command::Reopen(building) => self.execute_reopen(building),
            Command::PullDown(building) => self.execute_pull_down(building),
            Command::Wire(building) => self.execute_wire(building),
            Command::Unwire(building) => self.execute_unwire(building),
            Command::Move { from, to, count } => (0..count).for_each(|_| _ = self.move_one(from, to)),
            Command::Assign(ref ids, post) => self.execute_assign(ids, post),
            Command::Train(ref ids, profession) => {
                let ids = BTreeSet::from_iter(ids);
                self.execute_train(&|each| ids.contains(&each.id).then_some(profession))
            }
            Command::TrainForPosts => self.execute_train(&staffing::trade_to_learn),
            Command::Cast(spell) => self.execute_cast(spell, events),
            Command::Enact(upgrade) => self.execute_enact(upgrade, events),
            Command::Offer(god) => self.execute_offer(god),
            Command::Plead(god) => self.temple.demands.retain(|demand| demand.god != god),
            Command::Dedicate(god) => self.temple.patron = Some(god),
            Command::Buy(good, units) => self.execute_buy(good, units),
            Command::Sell(good, units) => self.execute_sell(good, units),
            Command::Barter { give, units, get } => self.execute_barter(give, units, get),
            Command::Deal(good, units) => self.execute_deal(good, units),
            Command::Recruit(id) => self.execute_recruit(id, events),
            Command::SendAway(id) => self.execute_send_away(id),
            Command::SetOrder(order) => self.execute_set_order(order),
            Command::CancelOrder(order) => self.market.orders.retain(|other| *other != order),
            Command::Answer(answer) => self.execute_answer(answer, events),
            Command::Choose(boon) => self.execute_choose(boon),
            Command::Redraw => self.execute_redraw(),
            Command::Prepare(omen) => self.execute_prepare(omen),
            Command::Meet(way) => self.execute_meet(way),
        }
        self.part_with_the_gone(None, events);
        self.settle()
    }
}

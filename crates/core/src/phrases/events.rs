//! What happened, what will, and what to do about it.

use super::{Named, Phrase, building_at, craft, default_answer, name_of, person, place, quantity, t};
use crate::game::{Departure, OrderTally};
use crate::village::{Command, Event, Good, Order, Person, Post, Village};

/// In the past tense, for reports and toasts.
pub fn event(event: Event) -> Phrase {
    match event {
        Event::Built(building, level) => t!(event.built, building = building_at(building, level)),
        Event::Arrived(who) => t!(event.arrived, person = person(who)),
        Event::Mastered(Person(seed, Some(trade), _)) => {
            t!(event.mastered_trade, name = name_of(seed), craft = craft(trade, 100))
        }
        Event::Mastered(Person(seed, None, _)) => t!(event.mastered, name = name_of(seed)),
        Event::Left(who, ..=1) => t!(event.left_alone, person = person(who)),
        Event::Left(who, leaving) => t!(event.left_with_others, person = person(who), others = leaving - 1),
        Event::Reprieved => t!(event.reprieved),
        Event::Calmed => t!(event.calmed),
        Event::Died => t!(event.died),
        Event::RanOut(good) => t!(event.ran_out, good = good.noun()),
        Event::Overflowed(good) => t!(event.overflowed, store = store(good)),
        Event::StoodEmpty(building) => t!(event.stood_empty, building = building.noun()),
        Event::NewYear(year) => t!(event.new_year, year),
        Event::NeedBegan(good) => t!(event.need_began, good = good.noun()),
        Event::Foretold(omen) => Phrase::sentences([omen.about(), t!(event.foretold, omen = omen.noun())]),
        Event::Struck(omen, ward) => t!(event.struck, omen = omen.noun(), ward),
        Event::Demanded(god) => t!(event.demanded, god = god.name()),
        Event::DemandMissed(god) => t!(event.demand_missed, god = god.name()),
        Event::Pleased(god) => t!(event.pleased, god = god.name()),
        Event::Wrath(god) => t!(event.wrath, god = god.name()),
        Event::Asked(dilemma) => t!(event.asked, dilemma = dilemma.name()),
        Event::Lapsed(dilemma) => {
            t!(event.lapsed, dilemma = dilemma.name(), answer = default_answer(dilemma))
        }
        Event::CaravanCame => t!(event.caravan_came),
        Event::BrokeThrough(metres) => t!(event.broke_through, metres),
        Event::Staffed(building) => t!(event.staffed, building = building.noun()),
        Event::Damaged(building) => t!(event.damaged, building = building.noun()),
        Event::Spared(building) => t!(event.spared, building = building.noun()),
        Event::Mended(building) => t!(event.mended, building = building.noun()),
        Event::Switched(signal, lit, darkened) => super::switched(signal, lit, darkened),
        Event::Dealt(card) => t!(event.asked, dilemma = card.name()),
        Event::Told(telling) => super::tale(telling),
        Event::Parted(who, Some(cause)) => t!(grievance.parting, of = cause, name = name_of(who.0)),
        Event::Parted(who, None) => t!(event.parted, name = name_of(who.0)),
        Event::SteppedForward(who) => t!(event.stepped_forward, person = person(who)),
        Event::WantMet(who, want) => t!(want.met, of = want, name = name_of(who.0)),
        Event::TrialBegan(trial) => {
            Phrase::sentences([t!(event.trial_began, trial = trial.noun()), trial.about()])
        }
        Event::Judged(verdict) => super::verdict(verdict),
        Event::Unearthed(stratum) => {
            t!(event.unearthed, metres = stratum.metres(), find = t!(stratum.noun, of = stratum))
        }
        Event::VigilEnded { is_held } => t!(event.vigil_ended, is_held),
        Event::CameBack(who) => t!(event.came_back, name = name_of(who.0)),
        Event::Cast(spell) => Phrase::sentences([t!(event.cast, spell = spell.name()), spell.about()]),
    }
}

/// As [`event`]. The first notable to walk out shows what it was over, and each one after goes in their own way.
pub fn event_in(village: &Village, happened: Event) -> Phrase {
    let Event::Parted(who, Some(cause)) = happened else { return event(happened) };
    let mut followers = village.leavers().skip(1).map(|(villager, _)| villager);
    match followers.find(|each| each.seed() == who.0).and_then(|leaver| leaver.traits().next()) {
        Some(nature) => Phrase::sentences([
            t!(event.parted_over, name = name_of(who.0), cause = cause.noun()),
            t!(nature.parting, of = nature),
        ]),
        None => event(happened),
    }
}

fn store(good: Good) -> Phrase {
    t!(good.store, of = good)
}

/// As [`trouble`], in view of what the village has in store.
pub fn trouble_in(village: &Village, coming: Event, has_begun: bool) -> Phrase {
    match coming {
        // What is not there cannot run out.
        Event::RanOut(good) if !has_begun && village.stock(good).units() == 0 => {
            t!(trouble.lacks, good = good.noun())
        }
        _ => trouble(coming, has_begun),
    }
}

/// A trouble in the forecast, ready for a time to follow; or, if it `has_begun`, as a whole clause.
pub fn trouble(trouble: Event, has_begun: bool) -> Phrase {
    match trouble {
        Event::RanOut(good) => t!(good.runs_out, of = good, has_begun),
        Event::Overflowed(good) => t!(trouble.overflows, store = store(good), has_begun),
        Event::StoodEmpty(building) => t!(trouble.stands_empty, building = building.noun()),
        Event::Struck(omen, _) => t!(trouble.strikes, omen = omen.noun(), has_begun),
        Event::Wrath(god) => t!(trouble.wrath, god = god.name(), has_begun),
        Event::TrialBegan(trial) => t!(trouble.trial_begins, trial = trial.noun()),
        Event::Judged(verdict) => {
            t!(trouble.trial_ends, trial = verdict.trial.noun(), is_won = verdict.is_won)
        }
        Event::VigilEnded { is_held } => t!(trouble.vigil_ends, is_held),
        Event::Died => t!(trouble.falls),
        _ => t!(trouble.other, has_begun),
    }
}

/// "Maren will leave over hunger".
pub fn departure(departure: Departure) -> Phrase {
    departure_of(name_of(departure.who.0), departure)
}

/// As [`departure`], with no name for someone who has yet to arrive.
pub fn departure_from(village: &Village, departure: Departure) -> Phrase {
    match village.villager_with_seed(departure.who.0) {
        Some(_) => self::departure(departure),
        None => departure_of(t!(departure.newcomer), departure),
    }
}

fn departure_of(name: Phrase, departure: Departure) -> Phrase {
    let others = departure.count.saturating_sub(1);
    match departure.cause {
        Some(cause) => t!(departure.with_cause, name, others, cause = cause.noun()),
        None => t!(departure.without_cause, name, others),
    }
}

pub fn order(order: Order) -> Phrase {
    match order {
        Order::SellAbove(good, level) => t!(order.sell_above, good = good.noun(), level),
        Order::BuyBelow(good, level) => t!(order.buy_below, good = good.noun(), level),
        Order::FillPosts => t!(order.fill_posts),
    }
}

/// "A standing order sold 120 food for 98 gold."
pub fn order_tally(tally: OrderTally) -> Phrase {
    let (units, gold) = (tally.goods.units(), tally.gold.units());
    match tally.order {
        Order::SellAbove(good, _) => t!(order.sold, goods = quantity(good, units), gold),
        Order::BuyBelow(good, _) => t!(order.bought, goods = quantity(good, units), gold),
        Order::FillPosts => Phrase::default(),
    }
}

/// A command as an instruction: the label of the button that gives it.
pub fn action(command: &Command, village: &Village) -> Phrase {
    match *command {
        Command::Build(building) => match village.site(building).level() {
            0 => t!(action.build, building = building.noun()),
            level => t!(action.upgrade, building = building_at(building, level + 1)),
        },
        Command::BuildFirst(building) => t!(action.build_first, building = building.noun()),
        Command::BoardUp(building) => t!(action.board_up, building = building.noun()),
        Command::Reopen(building) => t!(action.reopen, building = building.noun()),
        Command::Wall(plot) => t!(action.wall, building = village.building_on(plot).map(Named::noun)),
        Command::Wire(building) | Command::Route(building) => t!(action.wire, building = building.noun()),
        Command::Move { from: Post::Forager, to, count } => t!(action.send_foragers, count, to = place(to)),
        Command::Move { from, to, count } => {
            t!(action.move_workers, count, from = place(from), to = place(to))
        }
        Command::TrainForPosts => t!(action.train, count = village.untrained()),
        Command::Cast(spell) => t!(action.cast, spell = spell.name()),
        Command::Enact(upgrade) => t!(action.enact, upgrade = upgrade.name()),
        Command::Offer(god) => t!(action.offer, god = god.name()),
        Command::Buy(good, units) => t!(action.buy, goods = quantity(good, units)),
        Command::Sell(good, units) => t!(action.sell, goods = quantity(good, units)),
        Command::Deal(good, units) => t!(action.deal, goods = quantity(good, units)),
        Command::SetOrder(standing) => order(standing),
        Command::Prepare(omen) => t!(action.prepare, omen = omen.noun()),
        Command::Meet(way) => village.trial().map(|year| super::way_story(year, way)).into(),
        _ => t!(action.other),
    }
}

//! What happened, what will, and what to do about it.

use super::{Named, building_at, capital, count, craft, default_answer, first_name, person, place, quantity};
use crate::game;
use crate::village::{Command, Event, Good, Order, Post, Village};

/// In the past tense, for reports and toasts.
pub fn event(event: Event) -> String {
    match event {
        Event::Built(building, level) => format!("Finished: {}.", building_at(building, level)),
        Event::Arrived(who) => format!("{} joined the village.", person(who)),
        Event::Mastered(who) => format!(
            "{} became a {}.",
            first_name(who.0),
            who.1.map_or("master".into(), |trade| craft(trade, 100))
        ),
        Event::Left(who, ..=1) => format!("{} lost heart, and left.", person(who)),
        Event::Left(who, leaving) => {
            format!("{} walked out, with {}.", person(who), count(leaving - 1, "other"))
        }
        Event::Reprieved => "They were packing to leave, and remembered the oath.".into(),
        Event::Calmed => "Calm returned.".into(),
        Event::Died => "The last hearth went out.".into(),
        Event::RanOut(good) => format!("The {} ran out.", good.noun()),
        Event::Overflowed(good) => format!("The {} overflowed.", store(good)),
        Event::StoodEmpty(building) => format!("The {} stood empty.", building.noun()),
        Event::NewYear(year) => format!("Year {year} began, with a boon to choose."),
        Event::NeedBegan(good) => format!("The village began to need {}.", good.noun()),
        Event::Foretold(omen) => format!("{} An omen of {}.", omen.about(), omen.noun()),
        Event::Struck(omen, 0) => format!("The {} struck, and nothing was ready.", omen.noun()),
        Event::Struck(omen, ward) => format!("The {} struck; {ward}% of it was turned aside.", omen.noun()),
        Event::Demanded(god) => format!("{} made a demand.", god.name()),
        Event::DemandMissed(god) => format!("{} waited in vain for an offering.", god.name()),
        Event::Pleased(god) => format!("{} was pleased.", god.name()),
        Event::Wrath(god) => format!("{}'s wrath fell on the village.", god.name()),
        Event::Asked(dilemma) => format!("A dilemma arose: {}.", dilemma.name()),
        Event::Lapsed(dilemma) => {
            format!("{}: with no word from you, they chose “{}”.", dilemma.name(), default_answer(dilemma))
        }
        Event::CaravanCame => "A caravan came to the market.".into(),
        Event::BrokeThrough(metres) => {
            format!("At {metres} m the diggers broke into a new part of the circuit.")
        }
        Event::Cast(spell) => format!("{}. {}", spell.name(), spell.about()),
    }
}

fn store(good: Good) -> String {
    match good {
        Good::Wood => "woodpile".into(),
        Good::Tools => "tool store".into(),
        _ => format!("{} store", good.noun()),
    }
}

/// Whether an event is bad news.
pub fn is_ill(event: Event) -> bool {
    event.grievance().is_some() || matches!(event, Event::Left(..) | Event::Died | Event::DemandMissed(_))
}

/// A trouble in the forecast, ready for a time to follow; or, if it `has_begun`, as a whole clause.
pub fn trouble(trouble: Event, has_begun: bool) -> String {
    let (subject, will, has) = match trouble {
        Event::RanOut(Good::Tools) => ("tools".into(), "run out", "have run out"),
        Event::RanOut(good) => (good.noun(), "runs out", "has run out"),
        Event::Overflowed(good) => (format!("the {}", store(good)), "overflows", "is overflowing"),
        Event::StoodEmpty(building) => (format!("the {}", building.noun()), "stands empty", "stands empty"),
        Event::Struck(omen, _) => (format!("the {}", omen.noun()), "strikes", "is about to strike"),
        Event::Wrath(god) => (format!("{}'s wrath", god.name()), "falls", "is about to fall"),
        _ => ("trouble".into(), "comes", "has come"),
    };
    capital(&format!("{subject} {}", if has_begun { has } else { will }))
}

/// "Maren will leave over hunger".
pub fn departure(departure: game::Departure) -> String {
    let name = first_name(departure.who.0);
    let who = match departure.count {
        ..=1 => format!("{name} will leave"),
        leaving => format!("{name} and {} will leave", count(leaving - 1, "other")),
    };
    departure.cause.map_or(who.clone(), |cause| format!("{who} over {}", cause.noun()))
}

pub fn order(order: Order) -> String {
    match order {
        Order::SellAbove(good, level) => format!("Sell {} above {level}%", good.noun()),
        Order::BuyBelow(good, level) => format!("Buy {} below {level}%", good.noun()),
        Order::FillPosts => "Fill empty posts with foragers".into(),
    }
}

/// A command as an instruction: the label of the button that gives it.
pub fn action(command: &Command, village: &Village) -> String {
    match *command {
        Command::Build(building) => match village.site(building).level() {
            0 => format!("Build the {}", building.noun()),
            level => format!("Upgrade to {}", building_at(building, level + 1)),
        },
        Command::BuildFirst(building) => format!("Build the {} first", building.noun()),
        Command::BoardUp(building) => format!("Board up the {}", building.noun()),
        Command::Reopen(building) => format!("Reopen the {}", building.noun()),
        Command::Wire(building) => format!("Wire the {}", building.noun()),
        Command::Move { from: Post::Forager, to, count: hands } => {
            format!("Send {} to {}", count(hands, "forager"), place(to))
        }
        Command::Move { from, to, count: hands } => {
            format!("Move {hands} from {} to {}", place(from), place(to))
        }
        Command::TrainForPosts => format!("Train {} for their posts", count(village.untrained(), "worker")),
        Command::Cast(spell) => format!("Cast {}", spell.name()),
        Command::Enact(upgrade) => format!("Enact {}", upgrade.name()),
        Command::Offer(god) => format!("Make {}'s offering", god.name()),
        Command::Buy(good, units) => format!("Buy {}", quantity(good, units)),
        Command::Sell(good, units) => format!("Sell {}", quantity(good, units)),
        Command::Deal(good, units) => format!("Trade {} with the caravan", quantity(good, units)),
        Command::SetOrder(standing) => order(standing),
        Command::Prepare(omen) => format!("Take precautions against the {}", omen.noun()),
        _ => "Do it".into(),
    }
}

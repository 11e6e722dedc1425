//! What the screens say is what happens, in the states that bots reach and for every kind of command.

mod advice;
mod loops;
mod previews;
mod reports;
mod times;

use std::sync::LazyLock;

use emberwire_core::game::{self, Event, Game, Offsets};
use emberwire_core::village::Command::{self, *};
use emberwire_core::village::{Building, God, Good, Order, Plot, Post, Profession, Spell, Upgrade, Villager};

use crate::bots::Bot;
use crate::clock::{MINUTE, later};
use crate::life::Life;

const TICK: i64 = 15 * MINUTE;

/// Living games from whole lives, each some way into an absence, so that things wait and some are in winter.
static VISITS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let lives = [
        (Bot::Casual, 6, 1),
        (Bot::Casual, 7, 1),
        (Bot::Keen, 1, 4),
        (Bot::Trade, 2, 5),
        (Bot::Veteran, 3, 11),
    ];
    let mut games = Vec::new();
    for (bot, seed, stride) in lives {
        let mut visits = Vec::new();
        Life::play(bot.style(), &bot.heritage(), seed, |game| visits.push(game.clone())).unwrap();
        games.extend(visits.into_iter().step_by(stride));
    }
    for (index, game) in games.iter_mut().enumerate() {
        wait(game, (index as i64 * 137 % 400) * MINUTE);
    }
    games.retain(|game| game.village().is_alive());
    games
});

fn wait(game: &mut Game, millis: i64) -> Vec<Event> {
    game.advance(later(game.at(), millis), &Offsets::utc())
}

fn next_tick(game: &mut Game) -> Vec<Event> {
    game.advance(game.next_tick_at(), &Offsets::utc())
}

fn after(game: &Game, command: impl Into<game::Command>) -> Option<Game> {
    let mut after = game.clone();
    after.execute(&command.into()).is_ok().then_some(after)
}

/// Every kind, with whatever this village has to name in it.
fn commands(game: &Game) -> Vec<Command> {
    let (village, survey) = (game.village(), game.village().survey());
    let everyone: Vec<_> = village.villagers().iter().map(Villager::id).collect();
    let mut all = vec![
        TrainForPosts,
        Redraw,
        Answer(0),
        Answer(1),
        Answer(2),
        Meet(0),
        Meet(1),
        Meet(2),
        SendAway(everyone[0]),
    ];
    for building in Building::all() {
        let kinds = [Build, CancelBuild, BuildFirst, BoardUp, Reopen, PullDown, Wire, Unwire, Route];
        all.extend(kinds.map(|kind| kind(building)));
    }
    // A different few plots in each game.
    let plots = Plot::all().skip(game.ticks() as usize % 7).step_by(7);
    for (plot, building) in plots.zip(Building::all().cycle().skip(game.ticks() as usize % 20).step_by(3)) {
        all.extend([BuildAt(building, plot), Clear(plot), Plant(plot), Wall(plot), Lift(plot)]);
        all.extend(village.spare_nodes().first().map(|&node| Lay(plot, node)));
        all.extend(village.plan().plots(building).iter().last().map(|from| Relocate { from, to: plot }));
    }
    for post in Post::all() {
        all.push(Move { from: post, to: Post::Forager, count: 1 });
        all.push(Move { from: Post::At(Building::Farm), to: post, count: 1 });
        all.push(Assign(everyone.clone(), post));
    }
    for good in Good::wares() {
        let (buy, sell) = (survey.most_to_buy(good), survey.most_to_sell(good));
        all.extend([Buy(good, 1), Buy(good, buy), Sell(good, 3), Sell(good, sell)]);
        all.extend([Good::Tools, Good::Food].map(|get| Barter { give: good, units: sell / 4, get }));
        all.extend([SetOrder(Order::SellAbove(good, 50)), SetOrder(Order::BuyBelow(good, 45))]);
    }
    all.extend(Profession::all().take(2).map(|trade| Train(everyone.clone(), trade)));
    all.extend(Spell::all().map(Cast).chain(Upgrade::all().map(Enact)));
    all.extend(God::all().flat_map(|god| [Offer(god), Plead(god), Dedicate(god)]));
    all.extend(village.lots().iter().map(|&lot| Deal(lot.good(), survey.most_to_deal(lot))));
    all.extend(village.recruits().iter().map(|recruit| Recruit(recruit.id())));
    all.extend(village.orders().iter().copied().map(CancelOrder));
    all.extend(village.boon_offer().iter().copied().map(Choose));
    all.extend(village.omens().iter().map(|coming| Prepare(coming.omen())));
    all
}

#[test]
fn the_visits_are_varied() {
    let count = |is_so: fn(&Game) -> bool| VISITS.iter().filter(|game| is_so(game)).count();
    assert!(count(|game| game.season() == game::Season::Winter) >= 5);
    assert!(count(|game| game.village().dilemma().is_some()) >= 5);
    assert!(count(|game| !game.village().demands().is_empty()) >= 5);
    assert!(count(|game| !game.village().orders().is_empty()) >= 5);
    assert!(count(|game| game.forecast().departure().is_some()) >= 5);
}

//! No sequence of trades at one instant gains value.

use proptest::prelude::*;

use super::Command::*;
use super::*;

/// Hundredths of gold: the stores at the prices of `start`, and what is paid into the queue.
fn wealth(village: &Village, start: &Village) -> i64 {
    let prices = start.survey();
    let worth = |good: Good| {
        if good.is_ware() { prices.middle_price(good).0 } else { 100 * u32::from(good == Good::Gold) }
    };
    let stores = Good::all().map(|good| i64::from(village.stock(good).0) * i64::from(worth(good)) / 100);
    let queued = village
        .queue()
        .iter()
        .flat_map(|project| village.build_price(project.building, &Conditions::of(village)).parts());
    let people = village.villagers().iter().map(|each| i64::from(prices.dismissal_fee(each)) * 100);
    stores.chain(queued.map(|(good, units)| i64::from(units) * i64::from(worth(good)))).chain(people).sum()
}

fn any_trade(village: &Village, dice: &mut Stream) -> Option<Command> {
    let survey = village.survey();
    let (good, other) = (dice.pick(Good::wares())?, dice.pick(Good::wares())?);
    let building = dice.pick(Building::all())?;
    let part = dice.pick([1, 1, 2, 10, 1000].into_iter())?;
    let some = |most: u32| most.div_ceil(part);
    Some(match dice.below(16) {
        0..3 => Buy(good, some(survey.most_to_buy(good))),
        3..6 => Sell(good, some(survey.most_to_sell(good))),
        6 | 7 => Barter { give: good, units: some(survey.most_to_sell(good)), get: other },
        8..11 => {
            dice.pick(village.lots().iter()).map(|&lot| Deal(lot.good, some(survey.most_to_deal(lot))))?
        }
        11 => Recruit(dice.pick(village.recruits().iter())?.id),
        12 => SendAway(village.villagers().last()?.id),
        13 => Cast(Spell::OpenRoad),
        14 => village.queue().first().map_or(Build(building), |project| CancelBuild(project.building)),
        _ => {
            let post = Post::At(Building::TradingPost);
            let others = [
                Move { from: Post::Forager, to: post, count: 1 },
                Wire(Building::TradingPost),
                Unwire(Building::TradingPost),
                Enact(dice.pick(Upgrade::all())?),
            ];
            dice.pick(others.into_iter())?
        }
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_sequence_of_trades_gains_value(seed: u32, narrow: bool) {
        let start = Village::thriving(seed).under(Stat::Spread, if narrow { -100 } else { 0 }).after(seed % 9);
        let start = start.under(Stat::SpellCost, -100).holding(Good::Gold, 50_000);
        let (mut village, mut dice) = (start.clone(), Stream::new(seed, 7));
        for _ in 0..60 {
            let Some(trade) = any_trade(&village, &mut dice) else { continue };
            _ = village.execute(&trade, &mut Vec::new());
            prop_assert!(wealth(&village, &start) <= wealth(&start, &start), "{trade:?}");
            prop_assert!(village.is_valid(), "{trade:?}");
        }
    }
}

#[test]
fn a_caravan_summoned_after_the_player_has_moved_a_price_does_not_honour_it() {
    let fair = Village::quiet(8).with_perk(Perk::OldRoads).stocked(50).holding(Good::Gold, 50_000);
    for trade in [Buy, Sell] {
        let moved = Good::wares().fold(fair.clone(), |village, good| village.told(trade(good, 25)));
        for lot in moved.told(Cast(Spell::OpenRoad)).lots() {
            let middle = fair.survey().middle_price(lot.good);
            assert!(if lot.for_sale { lot.each > middle } else { lot.each <= middle }, "{lot:?}");
        }
    }
}

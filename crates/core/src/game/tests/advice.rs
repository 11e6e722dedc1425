//! Advice is legal, helps, and in plain cases is what a person would do.

use proptest::prelude::*;

use super::forecast::mid_life;
use super::*;
use crate::village::Building::*;
use crate::village::Command::*;

fn advice_for(village: Village) -> Option<Order> {
    let game = Game::by_day(village);
    game.advice(&game.forecast())
}

/// With nothing to buy a way out with, and no newcomers to change the sums.
fn poor(village: Village) -> Village {
    village.holding(Good::Gold, 0).holding(Good::Blessings, 0).under(Stat::Arrivals, -100)
}

/// Foragers who feed and warm themselves and no more, whatever the tables say.
fn self_sufficient(population: u32) -> Village {
    Village::quiet(population)
        .under(Stat::FoodUsed, -100)
        .under(Stat::WoodUsed, -100)
        .under(Stat::Arrivals, -100)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn advice_is_legal_and_puts_the_trouble_off(seed: u32) {
        let game = mid_life(seed);
        let before = game.forecast();
        if let Some(advice) = game.advice(&before) {
            let after = game.told(advice).forecast();
            let is_later = |after: Option<Moment>, before: Option<Moment>| after.is_none_or(|at| Some(at) > before);
            match (before.safe_until(), before.present_trouble()) {
                (Some(until), _) => prop_assert!(is_later(after.safe_until(), Some(until))),
                (None, trouble) => {
                    let trouble = trouble.unwrap();
                    prop_assert!(after.safe_until().is_none() && is_later(after.onset(trouble), before.onset(trouble)));
                }
            }
        }
    }
}

#[test]
fn a_village_with_no_trouble_gets_no_advice() {
    assert_eq!(advice_for(self_sufficient(6)), None);
}

#[test]
fn when_food_is_falling_idle_foragers_go_to_the_farm_in_numbers_that_mend_it() {
    let village = Village::quiet(12).with(Farm, 3, 1).under(Stat::Forage, -90).under(Stat::WoodUsed, -100);
    let game = Game::by_day(village.under(Stat::Arrivals, -100).holding(Good::Food, 40));
    let advice = game.advice(&game.forecast()).unwrap();
    assert!(matches!(advice, Move { from: Post::Forager, to: Post::At(Farm), .. }), "{advice:?}");
    assert_eq!(game.told(advice).forecast().troubles(), []);
}

#[test]
fn when_food_is_falling_and_there_is_no_farm_one_is_built() {
    let village = Village::quiet(3).under(Stat::Forage, -90).holding(Good::Food, 20);
    assert_eq!(advice_for(poor(village)), Some(Build(Farm)));
}

#[test]
fn when_food_is_falling_and_nothing_can_be_built_diggers_go_foraging() {
    let village = Village::quiet(6).told(Move { from: Post::Forager, to: Post::Digger, count: 6 });
    let advice =
        advice_for(poor(village).under(Stat::WoodUsed, -100).holding(Good::Wood, 0).holding(Good::Food, 20));
    assert!(matches!(advice, Some(Move { from: Post::Digger, to: Post::Forager, .. })), "{advice:?}");
}

#[test]
fn when_the_woodpile_will_overflow_woodcutters_are_moved() {
    let village =
        Village::quiet(0).with(Woodlot, 3, 6).under(Stat::FoodUsed, -100).under(Stat::Arrivals, -100);
    let advice = advice_for(village.stocked(80));
    assert!(matches!(advice, Some(Move { from: Post::At(Woodlot), .. })), "{advice:?}");
}

#[test]
fn when_the_woodpile_is_full_some_is_sold() {
    let advice = advice_for(self_sufficient(0).with(Woodlot, 1, 1).stocked(100));
    assert!(matches!(advice, Some(Sell(Good::Wood, _))), "{advice:?}");
}

#[test]
fn an_empty_farm_is_staffed_by_a_forager_or_else_boarded_up() {
    let roomy =
        |village: Village| village.with(Farm, 1, 0).under(Stat::FoodRoom, 900).under(Stat::GoodsRoom, 900);
    assert_eq!(
        advice_for(roomy(self_sufficient(3))),
        Some(Move { from: Post::Forager, to: Post::At(Farm), count: 1 })
    );
    assert_eq!(advice_for(roomy(self_sufficient(0).with(Woodlot, 1, 1))), Some(BoardUp(Farm)));
}

fn needing_tools() -> Village {
    let year = Good::Tools.needed_from_year().unwrap();
    let unneeded = [Stat::ClothUsed, Stat::StoneUsed].into_iter();
    let village = unneeded.fold(self_sufficient(12).in_year(year), |village, stat| village.under(stat, -100));
    village.under(Stat::GoodsRoom, 900).stocked(50).holding(Good::Tools, 4)
}

#[test]
fn when_tools_are_needed_a_smithy_is_built_if_it_can_be_and_else_they_are_bought() {
    assert_eq!(advice_for(needing_tools().with(Mine, 1, 1)), Some(Build(Smithy)));
    assert!(matches!(advice_for(needing_tools()), Some(Buy(Good::Tools, _))));
    assert_eq!(advice_for(poor(needing_tools())), None);
}

#[test]
fn a_smithy_without_ore_is_mended_at_the_mine() {
    let village =
        needing_tools().with(Smithy, 1, 1).with(Mine, 1, 0).told(BoardUp(Mine)).holding(Good::Ore, 0);
    assert_eq!(advice_for(poor(village)), Some(Reopen(Mine)));
}

#[test]
fn an_omen_that_would_drive_someone_out_is_prepared_for() {
    let village = self_sufficient(6).upset(90).expecting(Omen::Raid, 1).holding(Good::Blessings, 0);
    assert_eq!(advice_for(village), Some(Prepare(Omen::Raid)));
}

#[test]
fn where_one_step_will_not_do_something_is_sold_to_pay_for_what_is_bought() {
    let game = Game::by_day(poor(needing_tools()).upset(60));
    let before = game.forecast();
    let [first, second] = <[Order; 2]>::try_from(game.counsel(&before)).unwrap();
    assert!(game.advice(&before).is_none() && matches!((&first, &second), (Sell(..), Buy(Good::Tools, _))));
    game.refuses(
        Command::Both(Sell(Good::Food, 5), second.clone()),
        game.clone().told(Sell(Good::Food, 5)).check(&second.clone().into()).unwrap_err(),
    );
    assert!(
        game.told(Command::Both(first, second)).forecast().safe_at_least_until()
            > before.safe_at_least_until()
    );
}

#[test]
fn a_loss_in_either_of_two_steps_is_asked_about() {
    let game = Game::by_day(Village::quiet(2).with(Woodlot, 1, 2).stocked(50));
    let asked = |first, second| {
        let question = crate::phrases::loss_question(&game, &Command::Both(first, second));
        question.map(|(title, _)| crate::phrases::english(&title))
    };
    let boarding = Some("Board up the woodlot?".to_owned());
    assert_eq!(asked(Sell(Good::Food, 5), BoardUp(Woodlot)), boarding);
    assert_eq!(asked(BoardUp(Woodlot), Sell(Good::Food, 5)), boarding);
    assert_eq!(asked(Sell(Good::Food, 5), Buy(Good::Stone, 5)), None);
}

//! A village's first dozen ticks.

use super::*;

fn at_midnight(seed: u32) -> Game {
    Game::new(seed, utc(0, 0, 0), Offsets::utc())
}

#[test]
fn each_of_a_dozen_steps_runs_a_working_tick_even_at_midnight_and_then_the_timer_starts() {
    let mut game = at_midnight(1);
    for (taken, step) in (1..).zip(Step::all()) {
        assert_eq!(game.wait(7 * MINUTE * i64::from(taken)), [], "the clock waits");
        assert_eq!((game.opening(), game.season()), (Some(step), Season::Spring));
        let events = game.obey(Command::Step);
        assert_eq!((game.worked(), events.contains(&Event::OpeningEnded)), (taken, taken == 12));
    }
    assert_eq!((game.opening(), game.timer()), (None, TICK));
    game.refuses(Command::Step, Refusal::Already);
}

#[test]
fn doing_what_each_step_asks_is_legal_and_finishes_it() {
    for seed in 0..20 {
        let mut game = at_midnight(seed);
        for step in Step::all() {
            assert_eq!(game.opening(), Some(step), "seed {seed}");
            match step.script() {
                Some(script) => _ = game.obey(script),
                None if step == Step::Map => game.win_map(0),
                None => _ = game.obey(Command::Step),
            }
        }
        assert_eq!((game.opening(), game.worked()), (None, 12));
    }
}

#[test]
fn a_step_done_early_is_not_done_twice_and_runs_no_tick_until_its_turn() {
    let mut game = at_midnight(1).told(Order::Sell(Good::Food, 5)).told(Order::Build(Building::Woodlot));
    assert_eq!((game.opening(), game.worked()), (Some(Step::Gather), 0));
    game.obey(Command::SkipOpening);
    assert_eq!(
        (game.village.site(Building::Woodlot).level(), game.village.deeds(village::Deed::Trades)),
        (1, 1)
    );
    assert_eq!(game.worked(), 12);
}

#[test]
fn skipping_is_the_same_as_taking_every_step_and_leaves_a_calm_village() {
    for seed in 0..20 {
        let stepped = Step::all().fold(at_midnight(seed), |game, _| game.told(Command::Step));
        assert!(stepped == at_midnight(seed).told(Command::SkipOpening));
        assert!(stepped.village.site(Building::Farm).is_open() && !stepped.village.is_angry());
    }
}

#[test]
fn a_player_who_has_spent_everything_still_gets_through() {
    let mut game = at_midnight(1);
    game.village = Good::all().fold(game.village, |village, good| village.holding(good, 0));
    assert!(game.obey(Command::SkipOpening).contains(&Event::OpeningEnded));
}

#[test]
fn the_clock_cannot_be_commanded_before_it_runs() {
    for command in [Command::CallWinter(true), Command::StayUp, Order::Cast(Spell::Hasten).into()] {
        at_midnight(1).refuses(command, Refusal::InOpening);
    }
}

#[test]
fn founding_afresh_before_the_first_step_rerolls_nothing() {
    let again = at_midnight(1).told(Command::Found(Founding::default()));
    assert!(again == at_midnight(1));
    again.told(Command::Step).refuses(Command::Found(Founding::default()), Refusal::StillAlive);
}

//! The ending, by way of the lock and the vigil.

use super::*;

#[test]
fn the_beacon_is_kindled_only_by_a_woken_qat_through_a_lock_in_step() {
    let game = Game::by_day(Village::locked_in_step());
    game.refuses(Command::Kindle, Refusal::QatAsleep);
    let game = game.with_campaign_won();
    game.clone()
        .told(Order::Lift(village::Plot::at(0, 0).unwrap()))
        .refuses(Command::Kindle, Refusal::OutOfStep);
    game.told(Command::Kindle).refuses(Command::Kindle, Refusal::Already);
}

#[test]
fn a_vigil_held_while_away_lights_it_and_the_ending_waits_to_be_seen() {
    let mut game = Game::by_day(Village::locked_in_step().peopled(Bond::Friends))
        .with_campaign_won()
        .told(Command::Kindle);
    let lit_at = game
        .timeline()
        .entries()
        .iter()
        .find(|entry| entry.1 == Happened::VigilEnded { is_held: true })
        .unwrap()
        .0;
    game.wake(lit_at.plus(-1), &Offsets::utc());
    assert!(!game.life.is_beacon_lit());
    game.wake(lit_at, &Offsets::utc());
    let game = game.reloaded();
    assert!(game.life.is_beacon_lit() && game.is_ending_unseen() && game.legacy.ages_open() == 1);
    assert!(game.village.notables().iter().all(|each| game.remembered().contains(&each.seed())));
    assert!(!game.told(Command::DismissEnding).is_ending_unseen());
}

#[test]
fn only_a_board_won_for_the_first_time_meets_a_trial() {
    let mut before = Game::by_day(enduring());
    before.win_map(0);
    before.village = enduring().tried_by(Trial::DarkYear);
    let is_secured_by = |map| {
        let mut game = before.clone();
        game.win_map(map);
        game.village.is_trial_secured()
    };
    assert!(!is_secured_by(0) && is_secured_by(1));
}

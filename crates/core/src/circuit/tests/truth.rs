//! What a card promises is paid, what a button asks is charged, and neither can be had for nothing.

use proptest::prelude::*;

use super::wandering::walk;
use super::{A_MONDAY, Player, place, random};
use crate::circuit::attempt::Attempt;
use crate::circuit::{BoardCommand, Command, Grade, Origin, PAID_A_DAY, Refusal, Status};
use crate::words::circuit as say;

impl Player {
    /// What lighting everything pays with the hints and the clock as they stand, found by doing it.
    fn pay_for_winning(&self) -> (u32, Self) {
        let mut winner = self.clone();
        let attempt = &mut winner.circuit.open.as_mut().unwrap().attempt;
        let effort = attempt.effort;
        *attempt = Attempt::new(attempt.board.cleared());
        attempt.effort = effort;
        (winner.finish(), winner)
    }
}

/// The sum of the amounts that a sentence gives in amperes.
fn amperes_in(sentence: &str) -> u32 {
    let words: Vec<_> = sentence.split([' ', ',', '.']).collect();
    words.windows(2).filter(|pair| pair[1] == "A").filter_map(|pair| pair[0].parse::<u32>().ok()).sum()
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn each_command_changes_something_and_costs_what_it_showed((start, whims) in walk()) {
        let mut player = Player::starting(start);
        for whim in whims {
            let (command, before, shown) = (player.command_for(whim), player.clone(), player.view());
            let is_allowed = player.circuit.check(&command, player.access()).is_ok();
            player.try_to(command);
            let gain = i64::from(player.circuit.amperage()) - i64::from(before.circuit.amperage());
            match command {
                Command::Quit | Command::Elapse { .. } => prop_assert_eq!(gain, 0),
                _ if !is_allowed => {}
                _ if player.circuit == before.circuit => panic!("{command:?} changed nothing"),
                Command::Retry => prop_assert_eq!(-gain, i64::from(shown.retry_price)),
                Command::Hint => {
                    prop_assert_eq!(before.pay_for_winning().0 - player.pay_for_winning().0, shown.hint_price)
                }
                _ if player.view().status == Status::Won => {
                    prop_assert_eq!(gain, i64::from(player.view().award.total()));
                    let mut replay = player.clone();
                    replay.send(Command::Retry);
                    prop_assert_eq!(replay.finish(), player.view().replay_pays);
                }
                _ => prop_assert_eq!(gain, 0),
            }
        }
    }

    #[test]
    fn the_opening_card_promises_what_a_win_pays((start, whims) in walk()) {
        let mut player = Player::starting(start);
        whims.into_iter().for_each(|whim| player.try_to(player.command_for(whim)));
        player.try_to(if player.view().status == Status::Won { Command::Retry } else { Command::Quit });
        // A failed board shows no such card.
        prop_assume!(!matches!(player.view().status, Status::Failed(_)));
        let (shown, (paid, mut winner)) = (player.view(), player.pay_for_winning());
        let award = winner.view().award;
        match (shown.pays, shown.replay) {
            (false, _) => prop_assert_eq!(paid, 0),
            (true, true) => prop_assert_eq!(award.completion + award.speed, 0),
            (true, false) => prop_assert_eq!(amperes_in(&say::stakes(&shown)), paid - award.bonuses),
        }
        prop_assert_eq!(winner.view().replay_pays, 0);
        winner.send(Command::Retry);
        prop_assert_eq!(winner.finish(), 0, "a second win is no way to more");
    }
}

proptest! {
    #![proptest_config(random::config(20))]

    #[test]
    fn a_day_says_whether_it_counts_and_no_play_with_the_date_pays_more_than_its_days(
        turns in prop::collection::vec((0..3i32, 0..3i32, 0..4u8), 24),
    ) {
        let (mut player, mut paid) = (Player::with_boards(), 0);
        for (today, ago, choice) in turns {
            player.day = A_MONDAY + today;
            let shown = player.circuit.boards(player.access()).days[ago.min(today) as usize];
            if choice == 0 {
                paid += u32::from(player.win_endless() > 0);
                continue;
            }
            player.start_daily(shown.day);
            if choice == 1 {
                paid += u32::from(player.finish() > 0);
                let has_counted = player.circuit.daily_result(shown.day).unwrap().streak > 0;
                prop_assert_eq!(shown.counts, has_counted && shown.result.is_none());
            }
        }
        prop_assert!(paid <= 3 * PAID_A_DAY);
    }
}

#[test]
fn an_untouched_map_cannot_be_retried() {
    let mut player = Player::at_map(2);
    player.play(&[Command::Hint, Command::Elapse { millis: 60_000 }]);
    player.is_refused(Command::Retry, Refusal::NothingToRetry);
    player.play(&[player.moves_left()[0], Command::Undo]);
    player.is_refused(Command::Retry, Refusal::NothingToRetry);
}

#[test]
fn a_replay_names_what_the_missed_bonuses_pay_only_where_they_do() {
    let fork = "cache: ─ ┴; . *╷ .; S╶ . X╴";
    let (mut on_a_map, mut endless) = (Player::on(fork), Player::with_boards());
    endless.start_endless(Grade::Gentle);
    endless.circuit.open.as_mut().unwrap().attempt = Attempt::new(super::board(fork));
    for (player, pays) in [(&mut on_a_map, 20), (&mut endless, 0)] {
        player.play(&[place("─", 1, 1)]);
        assert_eq!(player.view().replay_pays, pays);
        player.send(Command::Retry);
        assert_eq!(player.finish(), pays);
    }
}

#[test]
fn help_that_was_free_today_is_neither_billed_nor_cashed_tomorrow() {
    let mut player = Player::with_boards();
    (0..PAID_A_DAY).for_each(|_| _ = player.win_endless());
    player.start_endless(Grade::Gentle);
    let (mut hinted, mut retried) = (player.clone(), player.clone());
    hinted.send(Command::Hint);
    retried.retry();
    let pays_tomorrow = [player, hinted, retried].map(|mut player| {
        player.day += 1;
        player.ask(BoardCommand::Continue(Origin::Endless(Grade::Gentle))).unwrap();
        (player.view().pays, player.finish() > 0)
    });
    assert_eq!(pays_tomorrow, [(true, true), (false, false), (false, false)]);
}

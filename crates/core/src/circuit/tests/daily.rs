//! The daily board: which it is, the streak, past days and the result to share.

use super::{A_MONDAY, Player};
use crate::circuit::generator::FIRST_RECIPES;
use crate::circuit::{
    BoardCommand, Command, Generator, Grade, Idea, Limits, Origin, PAST_DAYS, Puzzle, Refusal, weekday,
};
use crate::words::circuit as say;

impl Player {
    /// Moves to a day, and wins its board.
    fn win_on(&mut self, day: i32) {
        self.day = day;
        self.start_daily(day);
        self.finish();
    }

    fn streak_on(&self, day: i32) -> u32 {
        self.circuit.boards(self.access().on(day)).streak
    }
}

fn dated_checksum(day: i32, generator: Generator) -> (String, String) {
    let code = Puzzle::new(generator.finish().board(), "").unwrap().code();
    (say::date(day), code[code.len() - 6..].to_owned())
}

/// These dates are the second edition's now, but they still show that the first one's rules are as released.
#[test]
fn the_first_edition_makes_the_boards_that_it_always_did() {
    let made =
        [21_243, 22_000, 25_000].map(|day| dated_checksum(day, Generator::daily_from(&FIRST_RECIPES, day)).1);
    assert_eq!(made, ["b4wrev", "b509dt", "eb482e"]);
}

/// If this fails, a board that someone may have played has changed: see `EDITIONS`.
#[test]
fn sample_dates_keep_their_boards() {
    let checksum = |day| dated_checksum(day, Generator::daily(day));
    let pinned = [
        ("11 Jan 2027", "j72rn9"),
        ("12 Jan 2027", "0f4xzn"),
        ("13 Jan 2027", "c2399a"),
        ("14 Jan 2027", "f7sbhf"),
        ("15 Jan 2027", "x8esyr"),
        ("16 Jan 2027", "g67ypm"),
        ("17 Jan 2027", "6tjs9j"),
        ("25 Dec 2026", "4ayn0z"),
        ("31 Jan 2027", "j1xy28"),
        ("1 Feb 2027", "j838qx"),
        ("3 Feb 2027", "t8k6e3"),
        ("5 Feb 2027", "nnjvxs"),
        ("7 Feb 2027", "pgz3yf"),
    ];
    let days = (A_MONDAY..A_MONDAY + 7).chain([20_812, 20_849, 20_850, 20_852, 20_854, 20_856]);
    let pinned = pinned.map(|(date, checksum)| (date.to_owned(), checksum.to_owned()));
    assert_eq!(days.map(checksum).collect::<Vec<_>>(), pinned);
}

#[test]
fn the_week_grows_harder() {
    assert_eq!((weekday(A_MONDAY), say::weekday_name(A_MONDAY), weekday(-1)), (0, "Monday", 2));
    let week: Vec<_> = (A_MONDAY + 7..A_MONDAY + 14)
        .map(|day| (Grade::on(day), Generator::daily(day).finish().board.solve(Limits::THOROUGH)))
        .collect();
    assert_eq!((week[0].0, week[6].0), (Grade::Gentle, Grade::Fierce));
    assert!(week.iter().all(|(_, report)| report.solutions.len() == 1));
    assert!(week.is_sorted_by(|(grade, report), (next_grade, next)| {
        grade == next_grade || grade < next_grade && report.search_steps < next.search_steps
    }));
}

#[test]
fn it_explains_only_the_ideas_that_are_new_to_the_player() {
    let mut player = Player::with_boards();
    let met = player.circuit.ideas_met();
    player.start_daily(A_MONDAY - 1);
    let unmet: Vec<Idea> =
        player.board().ideas().list().into_iter().filter(|idea| !met.contains(idea)).collect();
    assert!(!unmet.is_empty());
    assert_eq!(player.view().new_ideas, unmet);
    player.finish();
    player.start_daily(A_MONDAY - 1);
    assert_eq!(player.view().new_ideas, []);
}

#[test]
fn a_streak_stands_until_a_whole_day_is_missed() {
    let mut player = Player::with_boards();
    (A_MONDAY..A_MONDAY + 3).for_each(|day| player.win_on(day));
    assert_eq!([2, 3, 4].map(|later| player.streak_on(A_MONDAY + later)), [3, 3, 0]);
    player.win_on(A_MONDAY + 2);
    assert_eq!(player.streak_on(A_MONDAY + 2), 3, "a replay adds nothing");

    player.day = A_MONDAY + 4;
    player.start_daily(A_MONDAY + 3);
    player.finish();
    assert_eq!(player.streak_on(A_MONDAY + 4), 0, "a past day mends nothing");
    player.win_on(A_MONDAY + 4);
    let boards = player.circuit.boards(player.access());
    assert_eq!((boards.streak, boards.best_streak), (1, 3));
    let streaks: Vec<_> = boards.days[..6].iter().map(|day| day.result.map(|result| result.streak)).collect();
    assert_eq!(streaks, [Some(1), Some(0), Some(3), Some(2), Some(1), None]);
}

#[test]
fn a_board_begun_before_midnight_counts_if_it_is_won_the_next_day() {
    for (days_later, streak) in [(1, 1), (2, 0)] {
        let mut player = Player::with_boards();
        player.start_daily(A_MONDAY);
        player.day += days_later;
        player.finish();
        assert_eq!(player.circuit.daily_result(A_MONDAY).unwrap().streak, streak);
    }
}

#[test]
fn winning_yesterdays_board_after_todays_keeps_the_streak() {
    let mut player = Player::with_boards();
    player.win_on(A_MONDAY);
    player.day += 1;
    player.start_daily(A_MONDAY + 1);
    player.win_on(A_MONDAY + 2);
    assert_eq!(player.streak_on(A_MONDAY + 2), 1);
    player.ask(BoardCommand::Continue(Origin::Daily(A_MONDAY + 1))).unwrap();
    player.finish();
    assert_eq!(player.streak_on(A_MONDAY + 2), 3);
}

#[test]
fn a_clock_that_was_a_year_wrong_does_not_stop_streaks_or_pay() {
    let mut player = Player::with_boards();
    player.win_on(A_MONDAY + 7 * 52);
    player.win_on(A_MONDAY);
    player.win_on(A_MONDAY + 1);
    let boards = player.circuit.boards(player.access());
    assert_eq!((boards.streak, boards.payments_left), (2, 2));
}

#[test]
fn five_weeks_are_open_and_tomorrow_is_not() {
    let mut player = Player::with_boards();
    let monday = Generator::daily(A_MONDAY).finish();
    let shut = Err(Refusal::NotThatDay);
    for (days_later, outcome) in [(-1, shut), (0, Ok(())), (PAST_DAYS, Ok(())), (PAST_DAYS + 1, shut)] {
        player.day = A_MONDAY + days_later;
        assert_eq!(player.ask(monday.clone()), outcome, "{days_later}");
    }
}

#[test]
fn starting_it_again_goes_on_from_where_it_was_left() {
    let mut player = Player::with_boards();
    player.start_daily(A_MONDAY);
    player.play(&player.moves_left()[..1]);
    let left = player.view();
    player.send(Command::Quit);
    assert!(player.circuit.boards(player.access()).days[0].in_progress);
    player.start_daily(A_MONDAY);
    assert_eq!(player.view(), left);
}

#[test]
fn the_result_tells_how_the_first_win_went_and_nothing_of_the_board() {
    let mut player = Player::with_boards();
    player.win_on(A_MONDAY);
    player.day += 1;
    player.start_daily(player.day);
    player.send(Command::Hint);
    player.retry();
    player.send(Command::Elapse { millis: 67_000 });
    player.finish();
    player.win_on(A_MONDAY + 1);
    assert_eq!(
        say::daily_result(&player.circuit.daily_result(player.day).unwrap()),
        "Emberwire daily, 12 Jan 2027 (Steady)\n⚡ 1:07 · bonuses ★ · fuses ●●● · 1 hint · 1 retry\n🔥 2 days in a row"
    );
}

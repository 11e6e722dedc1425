//! What daily, endless and shared boards pay, and that each keeps to itself.

use super::{A_MONDAY, Player, place, puzzle};
use crate::circuit::{
    BoardCommand, Command, Edit, Event, Generator, Grade, Origin, PAID_A_DAY, PAST_DAYS, Puzzle, Refusal,
};

fn shared(title: &str) -> Puzzle {
    puzzle("cache: ─ ─; S╶ . *─ . X╴", title)
}

impl Player {
    pub(super) fn win_endless(&mut self) -> u32 {
        self.start_endless(Grade::Gentle);
        self.finish()
    }
}

#[test]
fn generated_boards_open_after_the_fourth_map_and_links_at_once() {
    let mut player = Player { day: A_MONDAY, ..Player::at_map(3) };
    assert_eq!(player.circuit.boards(player.access()).maps_to_go, 1);
    assert_eq!(player.ask(Generator::daily(A_MONDAY).finish()), Err(Refusal::TooFewMaps));
    assert_eq!(player.ask(player.circuit.endless(Grade::Gentle).finish()), Err(Refusal::TooFewMaps));
    assert_eq!(Player::default().ask(shared("")), Ok(()));
    player.win(3);
    player.start_daily(A_MONDAY);
}

#[test]
fn the_first_three_won_each_day_pay() {
    let mut player = Player::with_boards();
    player.start_daily(A_MONDAY);
    let paid = [player.finish(), player.win_endless(), player.win_endless(), player.win_endless()];
    assert_eq!(paid.map(|amperage| amperage > 0), [true, true, true, false]);
    player.day -= 1;
    assert_eq!(player.win_endless(), 0, "setting the clock back earns nothing");
    player.day += 2;
    assert_eq!(player.circuit.boards(player.access()).payments_left, PAID_A_DAY);
    assert!(player.win_endless() > 0);
    assert_eq!(player.circuit.boards(player.access()).endless[0].won, 5);
    assert_eq!(player.circuit.maps_won(), 4);
}

#[test]
fn a_harder_grade_pays_more() {
    let mut player = Player::with_boards();
    let pay = Grade::ALL.map(|grade| {
        player.start_endless(grade);
        player.view().award.completion
    });
    assert!(pay.is_sorted_by(|easier, harder| easier < harder), "{pay:?}");
}

#[test]
fn a_retry_costs_only_while_the_board_would_pay() {
    let mut player = Player::with_boards();
    player.start_daily(A_MONDAY);
    let (before, price) = (player.circuit.amperage(), player.view().retry_price);
    assert!(price > 0);
    assert_eq!(player.retry(), [Event::Retried { price }]);
    assert_eq!(player.circuit.amperage(), before - price);

    (0..PAID_A_DAY).for_each(|_| _ = player.win_endless());
    player.ask(BoardCommand::Continue(Origin::Daily(A_MONDAY))).unwrap();
    assert!(!player.view().pays);
    assert_eq!(player.retry(), [Event::Retried { price: 0 }]);
    assert_eq!(player.finish(), 0);
}

#[test]
fn replays_links_and_drafts_pay_nothing_and_cost_nothing() {
    let mut player = Player::with_boards();
    player.start_daily(A_MONDAY);
    player.finish();
    player.ask(BoardCommand::Edit(Edit::Replace(Box::new(shared("").into())))).unwrap();
    for open in [Generator::daily(A_MONDAY).finish().into(), shared("").into(), BoardCommand::PlayTest] {
        player.ask(open).unwrap();
        for _ in 0..2 {
            assert_eq!(player.retry(), [Event::Retried { price: 0 }]);
            assert_eq!(player.finish(), 0);
        }
    }
    player.win_endless();
    player.send(Command::Retry);
    assert_eq!((player.view().retry_price, player.finish()), (0, 0));
    let boards = player.circuit.boards(player.access());
    assert_eq!((boards.payments_left, boards.endless[0].won), (1, 1));
}

#[test]
fn an_endless_board_is_dealt_once_and_replaces_only_its_own_grade() {
    let mut player = Player::with_boards();
    player.start_endless(Grade::Steady);
    let first = player.circuit.endless(Grade::Gentle).finish();
    player.ask(first.clone()).unwrap();
    assert_eq!(player.ask(first.clone()), Err(Refusal::BoardUsed));
    player.start_endless(Grade::Gentle);
    assert_ne!(player.board(), first.board());
    let begun = player.circuit.boards(player.access()).endless.map(|grade| grade.in_progress);
    assert_eq!(begun, [true, true, false, false]);
    assert_eq!(player.ask(BoardCommand::Continue(Origin::Endless(Grade::Fierce))), Err(Refusal::NothingKept));
}

#[test]
fn a_link_leaves_every_other_attempt_as_it_stood() {
    let mut player = Player::with_boards();
    let openings = [
        BoardCommand::Continue(Origin::Campaign(4)),
        Generator::daily(A_MONDAY).finish().into(),
        player.circuit.endless(Grade::Gentle).finish().into(),
        shared("First").into(),
    ];
    let left = openings.map(|open| {
        player.ask(open).unwrap();
        player.play(&[Command::Elapse { millis: 900 }, player.moves_left()[0]]);
        player.view()
    });
    let before = (player.circuit.amperage(), player.circuit.draft());
    player.ask(shared("Second")).unwrap();
    player.finish();
    assert_eq!((player.circuit.amperage(), player.circuit.draft()), before);
    for view in left {
        player.ask(BoardCommand::Continue(view.origin)).unwrap();
        assert_eq!(player.view(), view);
    }
}

#[test]
fn a_link_pushes_out_only_a_board_with_no_node_on_it() {
    let mut player = Player::default();
    player.ask(shared("Untouched")).unwrap();
    for number in 0..12 {
        player.ask(shared(&number.to_string())).unwrap();
        player.play(&[place("─", 1, 0)]);
    }
    let listed = player.circuit.boards(player.access()).shared;
    assert!(listed.len() == 12 && listed.iter().all(|board| board.title != "Untouched"));
    assert_eq!(player.ask(shared("One more")), Err(Refusal::TooManyShared));
    assert_eq!(player.ask(shared("3")), Ok(()));
    player.ask(BoardCommand::Forget(listed[1].origin)).unwrap();
    assert_eq!(player.ask(shared("One more")), Ok(()));
    assert!(player.circuit.validate());
}

#[test]
fn forgetting_is_no_way_round_the_retry_price() {
    let mut player = Player::with_boards();
    player.start_daily(A_MONDAY);
    player.play(&[Command::Open { map: 4 }, Command::Quit]);
    for origin in [Origin::Daily(A_MONDAY), Origin::Campaign(4)] {
        assert_eq!(player.ask(BoardCommand::Forget(origin)), Err(Refusal::NothingKept));
    }
}

#[test]
fn no_daily_board_in_reach_loses_its_moves_to_another() {
    let mut player = Player::with_boards();
    let begin = |player: &mut Player, day| {
        // Any board will do, and the day's own takes long to make.
        let mut generated = Generator::daily(A_MONDAY).finish();
        generated.origin = Origin::Daily(day);
        player.ask(generated).unwrap();
        player.play(&player.moves_left()[..1]);
        assert!(player.circuit.validate());
    };
    let has_its_move = |player: &Player, day| {
        let mut player = player.clone();
        player.ask(BoardCommand::Continue(Origin::Daily(day))).is_ok() && player.board().placed != 0
    };
    (0..=PAST_DAYS).for_each(|ago| begin(&mut player, A_MONDAY - ago));
    assert!((0..=PAST_DAYS).all(|ago| has_its_move(&player, A_MONDAY - ago)));

    let today = A_MONDAY + 20;
    for day in A_MONDAY + 1..=today {
        player.day = day;
        begin(&mut player, day);
    }
    // A day back, a year back and a year ahead.
    for wrong_day in [today - 1, today - 365, today + 365] {
        player.day = wrong_day;
        begin(&mut player, wrong_day - PAST_DAYS);
    }
    assert!((0..=PAST_DAYS).all(|ago| has_its_move(&player, today - ago)));
    assert_eq!(player.circuit.visits().count(), 49);
}

#[test]
fn a_link_with_another_boards_hash_leaves_that_board_its_moves() {
    let mut player = Player::default();
    player.ask(shared("Second")).unwrap();
    let taken = player.view().origin;
    player.circuit = Default::default();
    player.ask(shared("First")).unwrap();
    player.circuit.open.as_mut().unwrap().origin = taken;
    player.play(&[place("─", 1, 0)]);
    let left = player.view();

    player.ask(shared("Second")).unwrap();
    assert_eq!((player.view().title.as_str(), player.board().placed), ("Second", 0));
    player.ask(shared("First")).unwrap();
    assert_eq!(player.view(), left);
}

#[test]
fn renaming_the_draft_keeps_the_moves_of_its_play_test() {
    let mut player = Player::default();
    player.ask(BoardCommand::Edit(Edit::Replace(Box::new(shared("Old").into())))).unwrap();
    player.ask(BoardCommand::PlayTest).unwrap();
    player.play(&[place("─", 1, 0), Command::Quit]);
    player.ask(BoardCommand::Edit(Edit::Title("New".into()))).unwrap();
    player.ask(BoardCommand::PlayTest).unwrap();
    assert_eq!((player.view().title.as_str(), player.board().placed.count_ones()), ("New", 1));
}

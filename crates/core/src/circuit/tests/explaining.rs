//! Hints with a reason, and the jobs that find them.

use proptest::prelude::*;

use super::wandering::walk;
use super::{Player, place, random};
use crate::circuit::flow::Flow;
use crate::circuit::{
    Assessment, Cell, Clue, Command, Deduction, Draft, Event, FUSES, Finding, Generator, Grade, Hint, Job,
    Map, Puzzle, Refusal, Status,
};

/// As a worker does it.
fn through_json(job: &Job) -> Finding {
    let job: Job = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
    serde_json::from_str(&serde_json::to_string(&job.run()).unwrap()).unwrap()
}

impl Player {
    fn clue(&self) -> Clue {
        let Finding::Clue(clue) = through_json(&self.circuit.hint_job().unwrap()) else {
            panic!("not a clue")
        };
        clue
    }

    fn explained_hint(&mut self) -> Hint {
        if self.circuit.hint_job().is_some() {
            self.send(Command::Explain(self.clue()));
        }
        while self.circuit.hint_job().is_none() && self.circuit.check(&Command::Hint, self.access()).is_ok() {
            self.send(Command::Hint);
        }
        self.view().hint.unwrap()
    }

    /// Gives the reason for each hint that led to the whole win.
    fn follow_explanations(&mut self) -> Vec<Option<Deduction>> {
        let mut reasons = Vec::new();
        for _ in 0..=2 * self.board().nodes() + u32::from(FUSES) {
            let hint = self.explained_hint();
            reasons.push(self.view().deduction);
            let command = match hint {
                Hint::Place(next) => next.into(),
                Hint::Move { from, .. } => Command::Lift { cell: from },
                Hint::Pencilled(mark) if self.view().marks.contains(&mark) => continue,
                other => panic!("{other:?} on\n{}", self.board()),
            };
            assert!(!self.play(&[command]).iter().any(|event| matches!(event, Event::FuseBlown { .. })));
            if self.view().status == Status::Won {
                assert!(Flow::of(self.board()).lights_everything());
                return reasons;
            }
        }
        panic!("the hints went round in a circle on\n{}", self.board());
    }
}

#[test]
fn the_first_stage_gives_the_reason_and_only_the_last_the_move() {
    let mut player = Player::on("cache: ─ ─ ┘; . . . X╷; S╶ . . .");
    let price = player.view().hint_price;
    assert_eq!(player.send(Command::Explain(player.clue())), [Event::Hinted(Hint::Solvable)]);
    let view = player.view();
    assert_eq!((view.deduction, view.award.hints), (Some(Deduction::ForcedEnd), price));
    assert_eq!(view.rests_on, [Cell::new(0, 1), Cell::new(1, 1)]);
    assert_eq!(player.circuit.hint_job(), None);
    assert_eq!(player.send(Command::Hint), [Event::Hinted(Hint::PlaceAt(Cell::new(1, 1)))]);
    assert!(
        matches!(player.send(Command::Hint)[..], [Event::Hinted(Hint::Place(next))] if place("─", 1, 1) == next.into())
    );
}

#[test]
fn the_node_that_a_hint_rules_out_is_never_the_right_one() {
    let rivals = Map::campaign().iter().filter_map(|map| {
        let mut player = Player::on_board(map.board().clone());
        let (Hint::Place(right) | Hint::Pencilled(right)) = player.explained_hint() else {
            panic!("{}", map.id())
        };
        player.view().ruled_out.map(|rival| (rival, right.node))
    });
    assert!(rivals.inspect(|(rival, right)| assert_ne!(rival, right)).count() >= 18);
}

#[test]
fn a_clue_for_another_position_is_refused() {
    let mut player = Player::on("cache: ─ ─ ┘; . . . X╷; S╶ . . .");
    let clue = player.clue();
    player.play(&[place("─", 1, 1)]);
    player.is_refused(Command::Explain(clue), Refusal::StaleClue);
}

#[test]
fn every_hint_on_every_map_has_a_reason_and_none_is_a_guess() {
    for map in Map::campaign() {
        let reasons = Player::on_board(map.board().clone()).follow_explanations();
        assert!(
            reasons.iter().all(|reason| reason.is_some_and(|reason| reason != Deduction::Guess)),
            "{}",
            map.id()
        );
    }
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn explained_hints_win_from_any_position((start, whims) in walk()) {
        let mut player = Player::starting(start);
        whims.into_iter().for_each(|whim| player.try_to(player.command_for(whim)));
        player.try_to(Command::Resume);
        let is_over = matches!(player.view().status, Status::Won | Status::Failed(_));
        if is_over || player.explained_hint() == Hint::NeedsRetry {
            player.send(Command::Retry);
        }
        player.follow_explanations();
    }
}

#[test]
fn a_job_deals_the_board_that_the_generator_would() {
    let mut player = Player::with_boards();
    player.start_endless(Grade::Gentle);
    let made = |generator: Generator| Finding::Board(Box::new(generator.finish()));
    assert_eq!(
        through_json(&player.circuit.endless_job(Grade::Gentle)),
        made(player.circuit.endless(Grade::Gentle))
    );
    assert_eq!(through_json(&Job::daily(player.day)), made(Generator::daily(player.day)));
}

#[test]
fn a_review_rates_only_a_board_with_one_solution() {
    let review =
        |text: &str| through_json(&Job::review(&Draft::from(Puzzle::new(&super::board(text), "").unwrap())));
    assert_eq!(review("cache: ─; S╶ . X╴"), Finding::Review(Assessment::Ways(1), Some(Deduction::ForcedEnd)));
    assert_eq!(review("cache: ─ ┬; S╶ . X╴"), Finding::Review(Assessment::Ways(2), None));
}

//! A hint can always be followed, and never leads to a retry that could have been avoided.

use proptest::prelude::*;

use super::wandering::walk;
use super::{Player, lift, place, random};
use crate::circuit::flow::Flow;
use crate::circuit::{Command, Event, FUSES, Hint, Limits, Refusal, Status, Verdict};

impl Player {
    fn whole_hint(&mut self) -> Hint {
        while self.circuit.check(&Command::Hint, self.access()).is_ok() {
            self.send(Command::Hint);
        }
        self.view().hint.unwrap()
    }

    /// Every hint must name a move that is allowed and blows no fuse, until everything is lit.
    fn follow_hints(&mut self) {
        for _ in 0..=self.board().nodes() + u32::from(FUSES) {
            let command = match self.whole_hint() {
                Hint::Place(next) => next.into(),
                Hint::Move { from, .. } => Command::Lift { cell: from },
                other => panic!("{other:?} with {} fuses on\n{}", self.view().fuses, self.board()),
            };
            assert!(!self.play(&[command]).iter().any(|event| matches!(event, Event::FuseBlown { .. })));
            if self.view().status == Status::Won {
                return assert!(Flow::of(self.board()).lights_everything());
            }
        }
        panic!("the hints went round in a circle on\n{}", self.board());
    }

    /// Tries every run of lifts through the game's own commands.
    fn can_recover(&self) -> bool {
        self.board().solve(Limits { solutions: 1, ..Limits::THOROUGH }).verdict() == Verdict::Solvable
            || self.board().placements().any(|placed| {
                let mut after = self.clone();
                after.circuit.execute(&Command::Lift { cell: placed.cell }, self.access()).is_ok()
                    && after.view().status == Status::Playing
                    && after.can_recover()
            })
    }
}

proptest! {
    #![proptest_config(random::config(600))]

    #[test]
    fn hints_win_from_any_position_or_say_truly_that_it_takes_a_retry((start, whims) in walk()) {
        let mut player = Player::starting(start);
        whims.into_iter().for_each(|whim| player.try_to(player.command_for(whim)));
        player.try_to(Command::Resume);
        if matches!(player.view().status, Status::Won | Status::Failed(_)) {
            player.send(Command::Retry);
        } else if player.whole_hint() == Hint::NeedsRetry {
            prop_assert!(!player.can_recover(), "{}", player.board());
            player.send(Command::Retry);
        }
        player.follow_hints();
    }
}

/// Two wrong nodes, of which the later can be undone.
fn twice_wrong(fuses: u8) -> Player {
    let mut player = Player::on("cache: ─ ┘; . . X╷; S╶ . .");
    player.circuit.open.as_mut().unwrap().attempt.fuses = fuses;
    player.play(&[place("┘", 1, 1), place("─", 2, 1)]);
    player
}

#[test]
fn the_free_undo_is_used_before_the_last_fuse() {
    twice_wrong(1).follow_hints();
}

#[test]
fn a_hint_names_no_lift_that_leads_nowhere() {
    let mut player = twice_wrong(0);
    assert_eq!(player.view().status, Status::Stuck);
    player.is_refused(lift(1, 1), Refusal::NoFuse);
    assert_eq!(player.play(&[Command::Hint]), [Event::Hinted(Hint::NeedsRetry)]);
    player.is_refused(Command::Hint, Refusal::HintExhausted);
}

//! Imports and restores. Nothing replaces a game until its backup is stored or the player has accepted the
//! loss, and the game that was really played is the last to go.

use emberwire_core::game::{Command, Game};
use emberwire_core::save::{self, NotReplaced, Replacement, SAVE_KEY, Status};

use super::World;
use crate::disk::Fault;
use crate::played;

impl World<'_> {
    /// An import of another game, small or large, or a restore.
    pub(super) fn replace(&mut self, tab: usize) {
        self.act(tab, &mut |_, _, _| {});
        let choice = self.dice.below(4);
        let backups = if choice < 2 { self.keeper(tab).backups() } else { Vec::new() };
        let replacement = match choice {
            _ if !backups.is_empty() => Replacement::Restore(self.dice.pick(&backups)),
            2 => Replacement::Import(self.young_game().with_population(40)),
            _ => Replacement::Import(played(self.dice.any() as u32, 20)),
        };
        _ = self.put_in_place(tab, &replacement);
    }

    pub(super) fn import_in_a_row(&mut self, tab: usize) {
        self.act(tab, &mut |keeper, _, _| drop(keeper.execute(&Command::Rename("My own".into()))));
        let keeper = self.keeper(tab);
        let own = keeper.game().clone();
        let is_played = keeper.status() == Status::Saved && own.village().is_alive() && !own.is_untouched();
        let mut is_lost = false;
        for _ in 0..2 + self.dice.below(5) {
            let other = Replacement::Import(self.young_game());
            is_lost |= self.put_in_place(tab, &other) != Ok(());
        }
        if is_played && !is_lost {
            assert!(self.holds(&own), "imports pushed out the game that was played");
            self.count("outlasted imports");
        }
    }

    pub(super) fn young_game(&mut self) -> Game {
        let mut game = Game::new(self.dice.any() as u32, self.now, self.offsets.clone());
        game.execute(&Command::SkipOpening).expect("it is in its opening");
        game
    }

    /// Gives what came of trying to keep a copy. If that is refused, the player may go on without one.
    pub(super) fn put_in_place(&mut self, tab: usize, replacement: &Replacement) -> Result<(), NotReplaced> {
        let keeper = self.keeper(tab);
        let (old, preview) = (keeper.game().clone(), keeper.preview(replacement, self.now, &self.offsets));
        let (stored, backups, was_playing) =
            (self.disk.peek(SAVE_KEY), self.whole_backups(), keeper.status().is_playing());
        let mut outcome = Ok(());
        if old.is_untouched() && was_playing {
            self.given_up = stored.clone();
        }
        self.act_in_open_tab(tab, &mut |keeper, now, offsets| {
            outcome = keeper.try_replace(replacement, now, offsets).map(drop);
        });
        let can_be_read = !matches!(self.disk.fault(), Fault::KillAfter(_) | Fault::Denied);

        match outcome {
            Ok(()) if can_be_read && !old.is_untouched() => {
                assert!(self.holds(&old), "a game was replaced with no backup");
            }
            Ok(()) => {}
            Err(why) => {
                assert!(*self.keeper(tab).game() == old, "a refusal changed the game");
                assert!(self.disk.peek(SAVE_KEY) == stored, "a refusal changed the save");
                let is_kept =
                    !can_be_read || why == NotReplaced::Elsewhere || self.whole_backups() == backups;
                assert!(is_kept, "a refusal cost a backup");
            }
        }
        if outcome == Err(NotReplaced::NoRoom) {
            self.count("no room to replace");
            if self.dice.below(2) == 0 {
                self.given_up = stored;
                self.act_in_open_tab(tab, &mut |keeper, now, offsets| {
                    _ = keeper.replace_accepting_loss(replacement, now, offsets);
                });
                self.count("loss accepted");
            }
        }
        if *self.keeper(tab).game() != old {
            assert!(*self.keeper(tab).game() == preview, "the preview was not what came");
            self.set_lived_to(tab, self.now);
            self.expect_saved(tab);
        }
        outcome
    }

    /// Whether a backup that nothing has damaged holds this very game.
    fn holds(&self, game: &Game) -> bool {
        let code = save::export(game);
        self.whole_backups().iter().any(|entry| entry.ends_with(&code))
    }
}

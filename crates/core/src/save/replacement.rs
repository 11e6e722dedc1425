//! Putting another game in place of the one that is being played. Nothing replaces a game until its
//! backup is stored, or the player has accepted the loss.

use super::backups::{Backup, BackupKind, Entry};
use super::{Keeper, Status, code, encode};
use crate::game::{Event, Game, Kinship, LONGEST_WATCHED_GAP, Moment, Offsets};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Replacement {
    Import(Game),
    /// What has happened since is replayed, so a fall stays final.
    Restore(Backup),
    /// To the backup from [`Keeper::before_clock_ran_ahead`]. What that clock did is undone, a fall included.
    UndoClock(Backup),
}

/// Why the game and its storage are as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotReplaced {
    /// Storage will not hold both the new game and a copy of the old.
    NoRoom,
    /// Another tab is the writer.
    Elsewhere,
}

impl Replacement {
    /// As it was exported or backed up.
    pub fn game(&self) -> &Game {
        match self {
            Self::Import(game) => game,
            Self::Restore(backup) | Self::UndoClock(backup) => &backup.game,
        }
    }
}

impl Keeper {
    /// The game that would be played now, if it took this one's place.
    pub fn preview(&self, replacement: &Replacement, now: Moment, offsets: &Offsets) -> Game {
        self.successor(replacement, now, offsets).0
    }

    /// The game as it was before a jump forward that the clock has since gone back on.
    pub fn before_clock_ran_ahead(&self) -> Option<Backup> {
        let (now, behind) = (self.game.at(), self.game.clock_behind_millis()?);
        let is_before_the_jump = |backup: &Backup| {
            let jump = backup.stored_at.millis_since(backup.taken_at);
            // A clock that jumped in several steps has come back to within the first of them.
            let explains_it = jump + LONGEST_WATCHED_GAP >= behind || now < backup.stored_at;
            explains_it
                && backup.taken_at.millis_since(now) <= LONGEST_WATCHED_GAP
                && self.game.descends_from(&backup.game)
        };
        self.vault.backups(|kind| kind == BackupKind::BeforeReplay).flatten().find(is_before_the_jump)
    }

    /// Replaces the game, which becomes a backup. A stored save that cannot be read is set aside instead.
    pub fn try_replace(
        &mut self,
        replacement: &Replacement,
        now: Moment,
        offsets: &Offsets,
    ) -> Result<Vec<Event>, NotReplaced> {
        match self.replace_keeping_a_copy(replacement, now, offsets) {
            Err(NotReplaced::NoRoom) if self.status.is_playing() && self.game.is_untouched() => {
                self.replace_accepting_loss(replacement, now, offsets)
            }
            outcome => outcome,
        }
    }

    /// For when [`Keeper::try_replace`] has found no room, and the player has said to go on without a copy.
    pub fn replace_accepting_loss(
        &mut self,
        replacement: &Replacement,
        now: Moment,
        offsets: &Offsets,
    ) -> Result<Vec<Event>, NotReplaced> {
        self.take_hold()?;
        let (game, events) = self.successor(replacement, now, offsets);
        self.vault.give_up_stored_game();
        self.install(game);
        Ok(events)
    }

    /// As [`Keeper::try_replace`], for an import or for the game of a backup. It does nothing where that
    /// refuses, or over a save from a later build. Where storage is denied, the old game is lost.
    pub fn replace(&mut self, game: Game, now: Moment, offsets: &Offsets) -> Vec<Event> {
        let backup = self.backups().into_iter().find(|backup| backup.game == game);
        let replacement = backup.map_or(Replacement::Import(game), Replacement::Restore);
        self.look_for_others();
        let outcome = match self.status {
            Status::Newer => return Vec::new(),
            Status::Blocked => self.replace_accepting_loss(&replacement, now, offsets),
            _ => self.try_replace(&replacement, now, offsets),
        };
        outcome.unwrap_or_default()
    }

    fn replace_keeping_a_copy(
        &mut self,
        replacement: &Replacement,
        now: Moment,
        offsets: &Offsets,
    ) -> Result<Vec<Event>, NotReplaced> {
        self.take_hold()?;
        if self.status == Status::Blocked || (self.status.is_playing() && !self.may_write()) {
            return Err(NotReplaced::NoRoom);
        }
        let (game, events) = self.successor(replacement, now, offsets);
        let weight = if self.game.is_untouched() { 0 } else { self.vault.moves().into() };
        let code = code::export(&self.game);
        let backup = Entry { kind: BackupKind::BeforeReplacing, now, weight, code: &code };
        // An untouched game may only be standing in for a save that could not be read.
        let backup = Some(&backup).filter(|_| self.status.is_playing() || !self.game.is_untouched());
        self.vault.replace(backup, &encode(&game)).map_err(|_| NotReplaced::NoRoom)?;
        self.install(game);
        Ok(events)
    }

    /// Makes sure that what is stored is this tab's to replace.
    fn take_hold(&mut self) -> Result<(), NotReplaced> {
        self.look_for_others();
        if matches!(self.status, Status::Damaged | Status::Newer) && !self.vault.take_over_unreadable() {
            self.status = Status::Elsewhere;
        }
        if self.status == Status::Elsewhere { Err(NotReplaced::Elsewhere) } else { Ok(()) }
    }

    fn successor(&self, replacement: &Replacement, now: Moment, offsets: &Offsets) -> (Game, Vec<Event>) {
        let kinship = match replacement {
            Replacement::UndoClock(_) => Kinship::BeforeWrongClock,
            Replacement::Import(_) => Kinship::Imported,
            // The game in memory then stands in for one that could not be read, and has no settings to keep.
            Replacement::Restore(_) if !self.status.is_playing() => Kinship::Imported,
            Replacement::Restore(Backup { kind, game, .. }) => {
                let is_past = *kind != BackupKind::BeforeReplacing && self.game.descends_from(game);
                if is_past { Kinship::Past } else { Kinship::SetAside }
            }
        };
        let mut game = replacement.game().clone();
        let events = game.succeed(&self.game, kinship, now, offsets);
        (game, events)
    }

    fn install(&mut self, game: Game) {
        self.game = game;
        self.forget_troubles();
        if !self.status.is_playing() {
            self.status = Status::Saved;
        }
        self.save();
        // Or else damage would fall back to the game that was replaced.
        if self.status == Status::Saved {
            self.back_up_saved(BackupKind::Recent, &code::export(&self.game));
        }
    }
}

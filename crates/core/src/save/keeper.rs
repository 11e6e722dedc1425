//! A game and its storage, kept in step. Every decision about when to load, save and back up is
//! made here, with time as an argument, so that the simulator tests what the browser runs.

use super::backups::{Backup, BackupKind};
use super::format::{Envelope, VERSION, encode};
use super::vault::Vault;
use super::{Storage, StorageFailed, Unreadable, code};
use crate::circuit;
use crate::game::{Command, Event, Game, Moment, Offsets, Refusal};

const MINUTE_MILLIS: i64 = 60_000;
const RECENT_EVERY_MILLIS: i64 = 10 * MINUTE_MILLIS;
const DAILY_EVERY_MILLIS: i64 = 24 * 60 * MINUTE_MILLIS;
const LONG_REPLAY_MILLIS: i64 = 12 * 60 * MINUTE_MILLIS;
/// A computer can sleep with the page in view. A gap longer than a tick was not watched.
const UNWATCHED_MILLIS: i64 = 20 * MINUTE_MILLIS;

/// How the game in memory stands to the one in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    Saved,
    /// The last good save stands. Each later command and tick tries again.
    WriteFailed,
    /// The browser denies storage, so the game is in memory only.
    Blocked,
    /// Another tab is the writer.
    Elsewhere,
    /// The stored save is from a later build, and is left alone.
    Newer,
    /// The stored save is damaged and no backup opens. It is left alone until the player decides.
    Damaged,
}

impl Status {
    /// Otherwise time stands still, commands do nothing, and nothing is written.
    pub fn is_playing(self) -> bool {
        matches!(self, Status::Saved | Status::WriteFailed | Status::Blocked)
    }
}

pub struct Keeper {
    game: Game,
    vault: Vault,
    status: Status,
    fell_back_to: Option<Moment>,
    /// A command has not been written yet.
    has_unwritten: bool,
    /// Something has been written that no backup holds.
    has_unbacked: bool,
}

impl Keeper {
    /// Becomes the one writer, and loads and wakes the stored game. If there is none, `fresh` begins.
    /// No two open tabs may have the same `tab`.
    pub fn open(storage: Box<dyn Storage>, tab: u32, fresh: Game, now: Moment, offsets: &Offsets) -> Keeper {
        let mut keeper = Keeper {
            game: fresh,
            vault: Vault::new(storage, tab),
            status: Status::Blocked,
            fell_back_to: None,
            has_unwritten: false,
            has_unbacked: false,
        };
        keeper.take_over(now, offsets);
        keeper
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// When the backup was taken that stood in for a damaged or missing save, if one did.
    pub fn fell_back_to(&self) -> Option<Moment> {
        self.fell_back_to
    }

    /// Carries on here, from what another tab has saved.
    pub fn take_over(&mut self, now: Moment, offsets: &Offsets) -> Vec<Event> {
        self.status = self.load(now);
        self.wake(now, offsets)
    }

    /// Stops this tab if another has begun to write.
    pub fn look_for_others(&mut self) {
        self.may_write();
    }

    /// The page has come into view: replays the absence, and saves.
    pub fn wake(&mut self, now: Moment, offsets: &Offsets) -> Vec<Event> {
        if self.may_write() && now.millis_since(self.game.at()) >= LONG_REPLAY_MILLIS {
            self.back_up(BackupKind::BeforeReplay, now);
        }
        if !self.status.is_playing() {
            return Vec::new();
        }
        let events = self.game.wake(now, offsets);
        self.save();
        events
    }

    /// Watched time. It saves if a tick ran, the clock was set back, or a command is still unwritten.
    pub fn advance(&mut self, now: Moment, offsets: &Offsets) -> Vec<Event> {
        if !self.status.is_playing() {
            return Vec::new();
        }
        if now.millis_since(self.game.at()) > UNWATCHED_MILLIS {
            return self.wake(now, offsets);
        }
        let is_set_back = now < self.game.at();
        let events = self.game.advance(now, offsets);
        if !events.is_empty() || is_set_back {
            self.save();
        }
        events
    }

    /// Executes and saves. The circuit's own rapid commands wait for [`Keeper::flush`].
    pub fn execute(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        if !self.status.is_playing() {
            return Ok(Vec::new());
        }
        let events = self.game.execute(command)?;
        match command {
            Command::Circuit(circuit::Command::Burst | circuit::Command::Elapse { .. }) => {
                self.has_unwritten = true
            }
            _ => self.save(),
        }
        Ok(events)
    }

    pub fn flush(&mut self) {
        if self.has_unwritten {
            self.save();
        }
    }

    /// The page is going out of view, which may be the last that it ever runs.
    pub fn leave(&mut self, now: Moment, offsets: &Offsets) -> Vec<Event> {
        let mut events = self.advance(now, offsets);
        if self.status.is_playing() {
            events.extend(self.game.execute(&Command::Pause(true)).unwrap_or_default());
        }
        self.save();
        if self.status == Status::Saved && self.has_unbacked {
            self.back_up(BackupKind::OnLeaving, now);
        }
        events
    }

    /// Puts an imported or restored game in place of this one, which becomes a backup.
    pub fn replace(&mut self, game: Game, now: Moment, offsets: &Offsets) -> Vec<Event> {
        if self.status == Status::Damaged {
            self.status = Status::Saved;
        } else if self.may_write() {
            self.back_up(BackupKind::BeforeReplacing, now);
        }
        if !self.status.is_playing() {
            return Vec::new();
        }
        self.game = game;
        self.fell_back_to = None;
        let events = self.wake(now, offsets);
        // Or else damage would fall back to the game that was replaced.
        if self.status == Status::Saved {
            self.back_up(BackupKind::Recent, now);
        }
        events
    }

    /// Newest first.
    pub fn backups(&self) -> Vec<Backup> {
        self.vault.backups().flatten().collect()
    }

    pub fn has_damaged(&self) -> bool {
        self.vault.has_damaged()
    }

    /// The saves that this build cannot read, byte for byte as they were found.
    pub fn unreadable(&self) -> Vec<String> {
        match self.status {
            Status::Newer => self.vault.stored().into_iter().collect(),
            _ => self.vault.damaged(),
        }
    }

    pub fn discard_damaged(&mut self) {
        if self.may_write() {
            self.vault.discard_damaged();
            self.save();
        }
    }

    fn load(&mut self, now: Moment) -> Status {
        let Ok(stored) = self.vault.read() else { return Status::Blocked };
        self.fell_back_to = None;
        let envelope = stored.as_deref().map(Envelope::parse);
        let is_older = matches!(&envelope, Some(Ok(found)) if found.version() < Some(VERSION.into()));
        match envelope.map(|envelope| envelope?.open()) {
            Some(Ok(game)) => self.game = game,
            Some(Err(Unreadable::Newer)) => return Status::Newer,
            Some(Err(_)) | None => {
                self.vault.mark_damaged();
                let usable = |backup: &Result<_, _>| matches!(backup, Ok(_) | Err(Unreadable::Newer));
                match self.vault.backups().find(usable) {
                    Some(Ok(backup)) => (self.game, self.fell_back_to) = (backup.game, Some(backup.taken_at)),
                    Some(Err(_)) => return Status::Newer,
                    None if stored.is_some() => return Status::Damaged,
                    None => {}
                }
            }
        }
        self.vault.claim();
        if let Some(original) = stored.filter(|_| is_older && self.fell_back_to.is_none()) {
            self.vault.back_up(BackupKind::BeforeMigration, now, &code::pack(&original));
        }
        Status::Saved
    }

    fn may_write(&mut self) -> bool {
        matches!(self.status, Status::Saved | Status::WriteFailed)
            && self.vault.check().map_err(|status| self.status = status).is_ok()
    }

    fn save(&mut self) {
        self.has_unwritten = false;
        if !self.may_write() {
            return;
        }
        let save = encode(&self.game);
        self.status = match self.vault.write(&save) {
            Ok(()) => Status::Saved,
            Err(StorageFailed) => return self.status = Status::WriteFailed,
        };
        self.has_unbacked = true;

        let now = self.game.at();
        let mut code = None;
        for (kind, every) in
            [(BackupKind::Daily, DAILY_EVERY_MILLIS), (BackupKind::Recent, RECENT_EVERY_MILLIS)]
        {
            if self.vault.last_backup(kind).is_none_or(|last| now.millis_since(last).abs() >= every) {
                let code = code.get_or_insert_with(|| code::pack(&save));
                self.has_unbacked &= !self.vault.back_up(kind, now, code);
            }
        }
    }

    fn back_up(&mut self, kind: BackupKind, now: Moment) {
        self.has_unbacked &= !self.vault.back_up(kind, now, &code::export(&self.game));
    }
}

//! A game and its storage, kept in step. Every decision about when to load, save and back up is
//! made here, with time as an argument, so that the simulator tests what the browser runs.

use super::backups::{Backup, BackupKind, Entry};
use super::format::{Envelope, VERSION, encode};
use super::vault::Vault;
use super::{Rejection, Storage, StorageFailed, Unreadable, code};
use crate::circuit;
use crate::game::{Command, Event, Game, LONGEST_WATCHED_GAP, Moment, Offsets, Refusal};

const MINUTE_MILLIS: i64 = 60_000;
const RECENT_EVERY_MILLIS: i64 = 10 * MINUTE_MILLIS;
const DAILY_EVERY_MILLIS: i64 = 24 * 60 * MINUTE_MILLIS;
const LONG_REPLAY_MILLIS: i64 = 12 * 60 * MINUTE_MILLIS;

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
    /// The stored save is from a later build. It is left alone until the player decides.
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
    pub(super) game: Game,
    pub(super) vault: Vault,
    pub(super) status: Status,
    fell_back_to: Option<Moment>,
    damage: Option<Rejection>,
    /// A command has not been written yet.
    has_unwritten: bool,
    /// A move was to be written, and storage does not hold it.
    has_unsaved_moves: bool,
    /// Something has been written that no backup holds.
    has_unbacked: bool,
    are_backups_failing: bool,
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
            damage: None,
            has_unwritten: false,
            has_unsaved_moves: false,
            has_unbacked: false,
            are_backups_failing: false,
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

    /// Why the stored save was not taken, if it was found damaged on loading.
    pub fn damage(&self) -> Option<&Rejection> {
        self.damage.as_ref()
    }

    /// Whether the player has made moves that only this tab holds, which [`Keeper::take_over`] would drop.
    pub fn has_unsaved_moves(&self) -> bool {
        self.has_unsaved_moves
    }

    /// Whether the last backup found no room. The next save tries again.
    pub fn are_backups_failing(&self) -> bool {
        self.are_backups_failing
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
        self.look_for_others();
        if !self.status.is_playing() {
            return Vec::new();
        }
        let before = self.game.clone();
        let events = self.game.wake(now, offsets);
        // Nothing tells a long absence from a clock that ran ahead, until the clock comes back.
        let absence = now.millis_since(before.latest());
        let has_lost_people = self.game.village().population() < before.village().population();
        if (absence >= LONG_REPLAY_MILLIS || has_lost_people) && self.may_write() {
            self.back_up(&Entry {
                kind: BackupKind::BeforeReplay,
                now,
                weight: absence,
                code: &code::export(&before),
            });
        }
        self.save();
        events
    }

    /// Watched time. It saves if a tick ran, the clock was set back, or a command is still unwritten.
    pub fn advance(&mut self, now: Moment, offsets: &Offsets) -> Vec<Event> {
        if !self.status.is_playing() {
            return Vec::new();
        }
        if now.millis_since(self.game.at()) > LONGEST_WATCHED_GAP {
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
        if matches!(command, Command::Circuit(circuit::Command::Burst | circuit::Command::Elapse { .. })) {
            self.has_unwritten = true;
            return Ok(events);
        }
        if !matches!(command, Command::DismissReport | Command::Pause(_)) {
            self.has_unsaved_moves = true;
            self.vault.count_move();
        }
        self.save();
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
            self.back_up_saved(BackupKind::OnLeaving, &code::export(&self.game));
        }
        events
    }

    /// Newest first.
    pub fn backups(&self) -> Vec<Backup> {
        self.vault.backups(|_| true).flatten().collect()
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
        self.forget_troubles();
        let envelope = stored.as_deref().map(Envelope::parse);
        let is_older = matches!(&envelope, Some(Ok(found)) if found.version() < Some(VERSION.into()));
        match envelope.map(|envelope| envelope?.open()).transpose() {
            Ok(Some(game)) => self.game = game,
            Err(Rejection { reason: Unreadable::Newer, .. }) => return Status::Newer,
            found => {
                self.damage = found.err();
                if let Err(status) = self.fall_back() {
                    return status;
                }
            }
        }
        self.vault.claim();
        if let Some(original) = stored.filter(|_| is_older && self.damage.is_none()) {
            self.back_up(&Entry {
                kind: BackupKind::BeforeMigration,
                now,
                weight: 0,
                code: &code::pack(&original),
            });
        }
        Status::Saved
    }

    /// Takes the newest backup in place of a damaged or missing save.
    fn fall_back(&mut self) -> Result<(), Status> {
        self.vault.mark_damaged();
        let is_whole = |backup: &Result<_, _>| {
            matches!(backup, Ok(_) | Err(Rejection { reason: Unreadable::Newer, .. }))
        };
        match self.vault.backups(|_| true).find(is_whole) {
            Some(Ok(backup)) => (self.game, self.fell_back_to) = (backup.game, Some(backup.taken_at)),
            Some(Err(_)) => return Err(Status::Newer),
            None if self.damage.is_some() => return Err(Status::Damaged),
            None => {}
        }
        Ok(())
    }

    /// Another game is taking this one's place.
    pub(super) fn forget_troubles(&mut self) {
        (self.fell_back_to, self.damage, self.has_unsaved_moves) = (None, None, false);
    }

    pub(super) fn may_write(&mut self) -> bool {
        matches!(self.status, Status::Saved | Status::WriteFailed)
            && self.vault.check().map_err(|status| self.status = status).is_ok()
    }

    pub(super) fn save(&mut self) {
        self.has_unwritten = false;
        if !self.may_write() {
            return;
        }
        let save = encode(&self.game);
        self.status = match self.vault.write(&save) {
            Ok(()) => Status::Saved,
            Err(StorageFailed) => return self.status = Status::WriteFailed,
        };
        (self.has_unsaved_moves, self.has_unbacked) = (false, true);

        let now = self.game.at();
        let mut code = None;
        for (kind, every) in
            [(BackupKind::Daily, DAILY_EVERY_MILLIS), (BackupKind::Recent, RECENT_EVERY_MILLIS)]
        {
            let is_due =
                self.vault.last_backup(kind).is_none_or(|last| now.millis_since(last).abs() >= every);
            if is_due || (kind == BackupKind::Recent && self.are_backups_failing) {
                self.back_up_saved(kind, code.get_or_insert_with(|| code::pack(&save)));
            }
        }
    }

    /// `code` is of the game as it has just been saved.
    pub(super) fn back_up_saved(&mut self, kind: BackupKind, code: &str) {
        self.back_up(&Entry { kind, now: self.game.at(), weight: 0, code });
        self.has_unbacked &= self.are_backups_failing;
    }

    fn back_up(&mut self, entry: &Entry) {
        self.are_backups_failing = self.vault.back_up(entry).is_err();
    }
}

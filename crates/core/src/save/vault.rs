//! One tab's hold on storage. It writes only over what it has itself read or written, sets a
//! damaged save aside before its place is used, and makes room at the backups' expense.

use super::backups::{Backup, BackupKind, Entry, REALLY_PLAYED, Shelf, Snapshot, Spared};
use super::format::decode;
use super::storage::{self, SAVE_KEY, Storage, StorageFailed};
use super::{Rejection, Status, Unreadable};
use crate::game::Moment;

/// Names the tab that may write. Web Locks would do, but plain http has none.
const WRITER_KEY: &str = "emberwire.writer";
/// Holds [`Vault::moves`] until they reach [`REALLY_PLAYED`].
const MOVES_KEY: &str = "emberwire.moves-since-replacing";
const DAMAGED_KEYS: [&str; 2] = ["emberwire.damaged.0", "emberwire.damaged.1"];

/// Browsers count two bytes a character, so this keeps everything under 1 MB.
const BUDGET_BYTES: usize = 490_000;

pub(super) struct Vault {
    storage: Box<dyn Storage>,
    tab: String,
    /// The writer's mark as this tab left it: another tab's, if storage refused ours.
    writer: Option<String>,
    /// The save as this tab last read or wrote it.
    seen: Option<String>,
    /// `seen` is unreadable, so each try at writing over it first makes sure of a copy.
    seen_is_damaged: bool,
    damaged_bytes: usize,
    /// Made in the game since an import or a restore brought it, up to [`REALLY_PLAYED`].
    moves: u32,
    shelf: Shelf,
}

impl Vault {
    pub(super) fn new(storage: Box<dyn Storage>, tab: u32) -> Vault {
        // One width for all, so that taking over needs no more room.
        let tab = format!("{tab:010}");
        Vault {
            storage,
            tab,
            writer: None,
            seen: None,
            seen_is_damaged: false,
            damaged_bytes: 0,
            moves: REALLY_PLAYED,
            shelf: Shelf::default(),
        }
    }

    /// Reads the stored save, which from now on this tab may write over.
    pub(super) fn read(&mut self) -> Result<Option<String>, StorageFailed> {
        self.seen = self.storage.get(SAVE_KEY)?;
        self.seen_is_damaged = false;
        self.writer = self.storage.get(WRITER_KEY)?;
        let moves = self.storage.get(MOVES_KEY)?.and_then(|text| text.parse().ok());
        self.moves = moves.unwrap_or(REALLY_PLAYED).min(REALLY_PLAYED);
        self.shelf = Shelf::read(&*self.storage);
        self.count_damaged();
        Ok(self.seen.clone())
    }

    pub(super) fn mark_damaged(&mut self) {
        self.seen_is_damaged = self.seen.is_some();
    }

    /// Readies a stored save that this build cannot read to be set aside. False if it can be read by now.
    pub(super) fn take_over_unreadable(&mut self) -> bool {
        if self.stored().is_some_and(|stored| decode(&stored).is_ok()) {
            return false;
        }
        _ = self.read();
        self.mark_damaged();
        true
    }

    pub(super) fn moves(&self) -> u32 {
        self.moves
    }

    pub(super) fn count_move(&mut self) {
        self.moves = (self.moves + 1).min(REALLY_PLAYED);
    }

    /// Tells every other tab to stop writing. False if storage takes no writes at all.
    pub(super) fn claim(&mut self) -> bool {
        let claimed = self.storage.set(WRITER_KEY, &self.tab).is_ok();
        if claimed {
            self.writer = Some(self.tab.clone());
        }
        claimed
    }

    /// Whether this tab may still write, and if not, why.
    pub(super) fn check(&mut self) -> Result<(), Status> {
        let get = |key| self.storage.get(key).map_err(|_| Status::WriteFailed);
        let (writer, stored) = (get(WRITER_KEY)?, get(SAVE_KEY)?);
        if writer.is_some() && writer != self.writer {
            return Err(Status::Elsewhere);
        }
        if stored != self.seen {
            // A tab that found no room for its mark may still have had room for the save.
            match stored.as_deref().map(|text| decode(text).map_err(|rejection| rejection.reason)) {
                Some(Ok(_)) => return Err(Status::Elsewhere),
                Some(Err(Unreadable::Newer)) => return Err(Status::Newer),
                Some(Err(_)) | None => {}
            }
            self.seen = stored;
            self.mark_damaged();
        }
        Ok(())
    }

    /// Call [`Vault::check`] first, as for each of the writes below.
    pub(super) fn write(&mut self, save: &str) -> Result<(), StorageFailed> {
        self.set_damaged_aside()?;
        if self.write_making_room(SAVE_KEY, save, self.spared(false)).is_err() {
            self.put_back_last_save();
            return Err(StorageFailed);
        }
        self.seen = Some(save.into());
        self.seen_is_damaged = false;
        self.write_moves();
        self.trim();
        Ok(())
    }

    /// Stores the backup of a game and the save that takes its place: both, or else neither.
    pub(super) fn replace(&mut self, backup: Option<&Entry>, save: &str) -> Result<(), StorageFailed> {
        // Storage that is over its limit would not take back what is removed. The mark is the cheapest to try.
        self.storage.remove(WRITER_KEY);
        self.check_writable()?;
        let (backups, moves) = (Snapshot::take(&*self.storage)?, self.moves);
        let outcome = backup.map_or(Ok(()), |backup| self.back_up(backup)).and_then(|()| {
            self.moves = 0;
            self.write(save)
        });
        if outcome.is_err() {
            (self.shelf, self.moves) = (backups.put_back(&*self.storage), moves);
        }
        outcome
    }

    /// The player has accepted the loss of the game that is stored, even if it is damaged.
    pub(super) fn give_up_stored_game(&mut self) {
        self.seen_is_damaged = false;
        self.moves = 0;
    }

    /// Fails if there is no room for it, even in place of older ones.
    pub(super) fn back_up(&mut self, entry: &Entry) -> Result<(), StorageFailed> {
        self.shelf = Shelf::sweep(&*self.storage);
        let spared = self.spared(true);
        let added = self
            .making_room(spared, &|vault| vault.shelf.add(&*vault.storage, entry))
            .or_else(|_| self.making_room(spared, &|vault| vault.shelf.renew(&*vault.storage, entry)));
        self.trim();
        added
    }

    pub(super) fn last_backup(&self, kind: BackupKind) -> Option<Moment> {
        self.shelf.last_stored(kind)
    }

    /// Those of the kinds that are wanted, newest first.
    pub(super) fn backups(
        &self,
        is_wanted: impl Fn(BackupKind) -> bool,
    ) -> impl Iterator<Item = Result<Backup, Rejection>> {
        self.shelf.open(&*self.storage, is_wanted)
    }

    /// The text that is under the save's key now.
    pub(super) fn stored(&self) -> Option<String> {
        self.storage.get(SAVE_KEY).ok()?
    }

    pub(super) fn has_damaged(&self) -> bool {
        self.seen_is_damaged || self.damaged_bytes > 0
    }

    /// The damaged saves that are kept, oldest first.
    pub(super) fn damaged(&self) -> Vec<String> {
        let aside = DAMAGED_KEYS.iter().filter_map(|key| self.storage.get(key).ok()?);
        let mut texts: Vec<String> = aside.collect();
        texts.extend(self.seen.clone().filter(|text| self.seen_is_damaged && !texts.contains(text)));
        texts
    }

    pub(super) fn discard_damaged(&mut self) {
        DAMAGED_KEYS.iter().for_each(|key| self.storage.remove(key));
        self.seen_is_damaged = false;
        self.damaged_bytes = 0;
    }

    fn set_damaged_aside(&mut self) -> Result<(), StorageFailed> {
        let Some(text) = self.seen.clone().filter(|_| self.seen_is_damaged) else { return Ok(()) };
        // The first is kept for good, as it may hold the most. Later ones take turns in the second place.
        let [first, later] = DAMAGED_KEYS;
        let key = if self.storage.get(first)?.is_none_or(|kept| kept == text) { first } else { later };
        // The newest backup is spared: until the save is written, it is the only good copy.
        self.write_making_room(key, &text, self.spared(true))?;
        self.count_damaged();
        Ok(())
    }

    fn count_damaged(&mut self) {
        self.damaged_bytes = self.damaged().iter().map(|text| text.len().max(1)).sum();
    }

    /// Until the game that came in has really been played, the one that it replaced is not given up for room.
    fn spared(&self, newest: bool) -> Spared {
        Spared { newest, replaced: self.moves < REALLY_PLAYED }
    }

    /// If this fails, the game is only taken for more played than it is.
    fn write_moves(&mut self) {
        if self.moves == REALLY_PLAYED {
            self.storage.remove(MOVES_KEY);
        } else {
            _ = self.write_making_room(MOVES_KEY, &format!("{:02}", self.moves), self.spared(true));
        }
    }

    fn write_making_room(&mut self, key: &str, text: &str, spared: Spared) -> Result<(), StorageFailed> {
        self.making_room(spared, &|vault| storage::write(&*vault.storage, key, text).is_ok())
    }

    /// If not even the mark can be written, room is not the trouble, and nothing removed could be put back.
    fn check_writable(&mut self) -> Result<(), StorageFailed> {
        if self.claim() { Ok(()) } else { Err(StorageFailed) }
    }

    /// Tries again after each backup that it removes, and puts them back if that was no help.
    fn making_room(
        &mut self,
        spared: Spared,
        attempt: &dyn Fn(&mut Vault) -> bool,
    ) -> Result<(), StorageFailed> {
        if attempt(self) {
            return Ok(());
        }
        self.check_writable()?;
        self.shelf = Shelf::sweep(&*self.storage);
        let backups = Snapshot::take(&*self.storage)?;
        while !attempt(self) {
            if !self.shelf.evict(&*self.storage, spared) {
                self.shelf = backups.put_back(&*self.storage);
                return Err(StorageFailed);
            }
        }
        Ok(())
    }

    /// A write that did not read back may have left anything.
    fn put_back_last_save(&mut self) {
        let stored = self.stored();
        match &self.seen {
            Some(last) if stored != self.seen => drop(self.storage.set(SAVE_KEY, last)),
            _ => {}
        }
    }

    fn trim(&mut self) {
        let fixed = self.seen.as_ref().map_or(0, String::len) + self.damaged_bytes;
        let spared = self.spared(true);
        while fixed + self.shelf.bytes() > BUDGET_BYTES && self.shelf.evict(&*self.storage, spared) {}
    }
}

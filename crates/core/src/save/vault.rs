//! One tab's hold on storage. It writes only over what it has itself read or written, sets a
//! damaged save aside before its place is used, and makes room at the backups' expense.

use super::backups::{Backup, BackupKind, Shelf};
use super::format::decode;
use super::storage::{self, SAVE_KEY, Storage, StorageFailed};
use super::{Status, Unreadable};
use crate::game::Moment;

/// Names the tab that may write. Web Locks would do, but plain http has none.
const WRITER_KEY: &str = "emberwire.writer";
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
    shelf: Shelf,
}

impl Vault {
    pub(super) fn new(storage: Box<dyn Storage>, tab: u32) -> Vault {
        // One width for all, so that taking over needs no more room.
        let tab = format!("{tab:010}");
        let shelf = Shelf::default();
        Vault { storage, tab, writer: None, seen: None, seen_is_damaged: false, damaged_bytes: 0, shelf }
    }

    /// Reads the stored save, which from now on this tab may write over.
    pub(super) fn read(&mut self) -> Result<Option<String>, StorageFailed> {
        self.seen = self.storage.get(SAVE_KEY)?;
        self.seen_is_damaged = false;
        self.writer = self.storage.get(WRITER_KEY)?;
        self.shelf = Shelf::read(&*self.storage);
        self.count_damaged();
        Ok(self.seen.clone())
    }

    pub(super) fn mark_damaged(&mut self) {
        self.seen_is_damaged = self.seen.is_some();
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
            match stored.as_deref().map(decode) {
                Some(Ok(_)) => return Err(Status::Elsewhere),
                Some(Err(Unreadable::Newer)) => return Err(Status::Newer),
                Some(Err(_)) | None => {}
            }
            self.seen = stored;
            self.mark_damaged();
        }
        Ok(())
    }

    /// Call [`Vault::check`] first.
    pub(super) fn write(&mut self, save: &str) -> Result<(), StorageFailed> {
        self.set_damaged_aside()?;
        if self.write_making_room(SAVE_KEY, save, 0).is_err() {
            self.put_back_last_save();
            return Err(StorageFailed);
        }
        self.seen = Some(save.into());
        self.seen_is_damaged = false;
        self.trim();
        Ok(())
    }

    /// Call [`Vault::check`] first. False if there is no room for it, even in place of older ones.
    pub(super) fn back_up(&mut self, kind: BackupKind, now: Moment, code: &str) -> bool {
        self.shelf = Shelf::sweep(&*self.storage);
        let added = self.making_room(1, &|vault| vault.shelf.add(&*vault.storage, kind, now, code));
        self.trim();
        added
    }

    pub(super) fn last_backup(&self, kind: BackupKind) -> Option<Moment> {
        self.shelf.last_taken(kind)
    }

    /// Newest first.
    pub(super) fn backups(&self) -> impl Iterator<Item = Result<Backup, Unreadable>> {
        self.shelf.open(&*self.storage)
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
        self.write_making_room(key, &text, 1)?;
        self.count_damaged();
        Ok(())
    }

    fn count_damaged(&mut self) {
        self.damaged_bytes = self.damaged().iter().map(|text| text.len().max(1)).sum();
    }

    fn write_making_room(&mut self, key: &str, text: &str, spared: usize) -> Result<(), StorageFailed> {
        let written = self.making_room(spared, &|vault| storage::write(&*vault.storage, key, text).is_ok());
        if written { Ok(()) } else { Err(StorageFailed) }
    }

    /// Tries again after each backup that it removes, and puts them back if that was no help.
    fn making_room(&mut self, spared: usize, attempt: &dyn Fn(&mut Vault) -> bool) -> bool {
        if attempt(self) {
            return true;
        }
        // If not even the mark can be written, room is not the trouble, and nothing could be put back.
        if !self.claim() {
            return false;
        }
        self.shelf = Shelf::sweep(&*self.storage);
        let mut evicted: Vec<(String, String)> = Vec::new();
        while !attempt(self) {
            if self.shelf.len() <= spared {
                for (key, entry) in evicted.iter().rev() {
                    let _ = self.storage.set(key, entry);
                }
                self.shelf = Shelf::read(&*self.storage);
                return false;
            }
            evicted.extend(self.shelf.evict(&*self.storage));
        }
        true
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
        while self.shelf.len() > 1 && fixed + self.shelf.bytes() > BUDGET_BYTES {
            self.shelf.evict(&*self.storage);
        }
    }
}

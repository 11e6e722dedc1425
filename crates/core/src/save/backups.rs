//! Rotating backups in a fixed set of slots. An entry is `<crc> <serial> <time> <export code>`.
//! Serials give the order, because the clock may have been set back.

use super::storage::{self, Storage};
use super::{Unreadable, code};
use crate::game::{Game, Moment};

/// Why a backup was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackupKind {
    Recent,
    Daily,
    OnLeaving,
    /// Before an import or a restore.
    BeforeReplacing,
    BeforeMigration,
    BeforeReplay,
}

/// A backup that opens.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Backup {
    pub kind: BackupKind,
    pub taken_at: Moment,
    pub game: Game,
}

use BackupKind::*;

/// A slot's place here is in its key, so new slots go at the end.
const SLOTS: [BackupKind; 14] = [
    Recent,
    Recent,
    Recent,
    Daily,
    Daily,
    Daily,
    Daily,
    Daily,
    OnLeaving,
    BeforeReplacing,
    BeforeReplacing,
    BeforeReplacing,
    BeforeMigration,
    BeforeReplay,
];

#[derive(Clone, Copy)]
struct Label {
    slot: usize,
    serial: i64,
    taken_at: Moment,
    bytes: usize,
}

/// What is in the slots, oldest first, as of the last [`Shelf::read`]. A damaged entry is an empty slot.
#[derive(Default)]
pub(super) struct Shelf(Vec<Label>);

impl Shelf {
    pub(super) fn read(storage: &dyn Storage) -> Shelf {
        let mut labels: Vec<Label> = Vec::new();
        for (label, _) in (0..SLOTS.len()).filter_map(|slot| read_slot(storage, slot)) {
            labels.insert(labels.partition_point(|older| older.serial < label.serial), label);
        }
        Shelf(labels)
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|label| label.bytes).sum()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn last_taken(&self, kind: BackupKind) -> Option<Moment> {
        self.0.iter().rfind(|label| SLOTS[label.slot] == kind).map(|label| label.taken_at)
    }

    /// Newest first, each opened only when it is reached.
    pub(super) fn open(&self, storage: &dyn Storage) -> impl Iterator<Item = Result<Backup, Unreadable>> {
        self.0.iter().rev().filter_map(|label| read_slot(storage, label.slot)).map(|(label, code)| {
            Ok(Backup { kind: SLOTS[label.slot], taken_at: label.taken_at, game: code::open(&code)? })
        })
    }

    /// Takes a free slot of that kind, or else its oldest. False if storage would not have it.
    pub(super) fn add(&mut self, storage: &dyn Storage, kind: BackupKind, now: Moment, code: &str) -> bool {
        let age_order = |slot: &usize| self.0.iter().position(|label| label.slot == *slot);
        let slots = (0..SLOTS.len()).filter(|&slot| SLOTS[slot] == kind);
        let slot = slots.min_by_key(age_order).expect("every kind has a slot");
        let serial = self.0.last().map_or(0, |newest| newest.serial.saturating_add(1));
        let body = format!("{serial} {} {code}", now.millis());
        let entry = format!("{} {body}", crc32fast::hash(body.as_bytes()));
        if storage::write(storage, &key(slot), &entry).is_err() {
            return false;
        }
        self.0.retain(|label| label.slot != slot);
        self.0.push(Label { slot, serial, taken_at: now, bytes: entry.len() });
        true
    }

    /// Removes the backup that is missed least, and gives its key and entry in case it is wanted back.
    /// The newest goes last, and before it those that may be all that is left of a replaced village.
    pub(super) fn evict(&mut self, storage: &dyn Storage) -> Option<(String, String)> {
        let older = self.0.split_last()?.1;
        let routine = older.iter().position(|label| SLOTS[label.slot] != BeforeReplacing);
        let key = key(self.0.remove(routine.unwrap_or(0)).slot);
        let entry = storage.get(&key);
        storage.remove(&key);
        Some((key, entry.ok()??))
    }

    /// Reads afresh, without the damaged entries, which take room that nothing accounts for.
    pub(super) fn sweep(storage: &dyn Storage) -> Shelf {
        for key in (0..SLOTS.len()).map(key) {
            if storage.get(&key).is_ok_and(|entry| entry.is_some_and(|entry| checked(&entry).is_none())) {
                storage.remove(&key);
            }
        }
        Shelf::read(storage)
    }
}

fn key(slot: usize) -> String {
    format!("emberwire.backup.{slot}")
}

fn checked(entry: &str) -> Option<&str> {
    let (crc, body) = entry.split_once(' ')?;
    (crc.parse() == Ok(u64::from(crc32fast::hash(body.as_bytes())))).then_some(body)
}

fn read_slot(storage: &dyn Storage, slot: usize) -> Option<(Label, String)> {
    let entry = storage.get(&key(slot)).ok()??;
    let (serial, rest) = checked(&entry)?.split_once(' ')?;
    let (millis, code) = rest.split_once(' ')?;
    let taken_at = Moment::from_millis(millis.parse().ok()?);
    Some((Label { slot, serial: serial.parse().ok()?, taken_at, bytes: entry.len() }, code.into()))
}

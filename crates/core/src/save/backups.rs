//! Rotating backups in a fixed set of slots. An entry is `<crc> <serial> <time> <weight> <export code>`.
//! Serials give the order, because the clock may have been set back.

use super::storage::{self, Storage, StorageFailed};
use super::{Rejection, code};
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
    /// The moment as of which it holds the game.
    pub taken_at: Moment,
    pub game: Game,
    /// Later than `taken_at` by the absence, if it was taken on a return.
    pub(super) stored_at: Moment,
}

use BackupKind::*;

/// The moves after which an imported or restored game is the player's own. One founded here is from the start.
pub(super) const REALLY_PLAYED: u32 = 50;

/// A slot's place here is in its key, so new slots go at the end.
const SLOTS: [BackupKind; 16] = [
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
    BeforeReplay,
    BeforeReplay,
];

/// A backup to be stored.
pub(super) struct Entry<'a> {
    pub kind: BackupKind,
    pub now: Moment,
    /// How much it would be missed: the moves made in a replaced game, or the length of an absence.
    pub weight: i64,
    pub code: &'a str,
}

/// Backups that must not be removed to make room.
#[derive(Clone, Copy)]
pub(super) struct Spared {
    pub newest: bool,
    /// The game that was replaced last, and those before it that count as played.
    pub replaced: bool,
}

#[derive(Clone, Copy)]
struct Label {
    slot: usize,
    serial: i64,
    stored_at: Moment,
    weight: i64,
    bytes: usize,
}

impl Label {
    fn kind(&self) -> BackupKind {
        SLOTS[self.slot]
    }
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

    fn of_kind(&self, kind: BackupKind) -> impl DoubleEndedIterator<Item = &Label> {
        self.0.iter().filter(move |label| label.kind() == kind)
    }

    /// The heaviest of its kind, or the newest that has any weight.
    fn is_prized(&self, label: &Label) -> bool {
        let weighty = || self.of_kind(label.kind()).filter(|other| other.weight > 0);
        let prized = [weighty().max_by_key(|other| other.weight), weighty().next_back()];
        prized.into_iter().flatten().any(|other| other.slot == label.slot)
    }

    pub(super) fn last_stored(&self, kind: BackupKind) -> Option<Moment> {
        self.of_kind(kind).next_back().map(|label| label.stored_at)
    }

    /// Those of the kinds that are wanted, newest first, each opened only when it is reached.
    pub(super) fn open(
        &self,
        storage: &dyn Storage,
        is_wanted: impl Fn(BackupKind) -> bool,
    ) -> impl Iterator<Item = Result<Backup, Rejection>> {
        let wanted = self.0.iter().rev().filter(move |label| is_wanted(label.kind()));
        wanted.filter_map(|label| read_slot(storage, label.slot)).map(|(label, code)| {
            let game = code::open(&code)?;
            Ok(Backup { kind: label.kind(), taken_at: game.at(), game, stored_at: label.stored_at })
        })
    }

    /// Takes a free slot of its kind, or else that of the oldest that is not prized.
    /// False if storage would not have it.
    pub(super) fn add(&mut self, storage: &dyn Storage, entry: &Entry) -> bool {
        let holder = |slot: &usize| self.0.iter().find(|label| label.slot == *slot);
        let slots = (0..SLOTS.len()).filter(|&slot| SLOTS[slot] == entry.kind);
        let slot = slots.min_by_key(|slot| holder(slot).map(|label| (self.is_prized(label), label.serial)));
        self.write_slot(storage, slot.expect("every kind has a slot"), entry)
    }

    /// Writes a recent backup over the last, for storage that has room for one and not for two.
    pub(super) fn renew(&mut self, storage: &dyn Storage, entry: &Entry) -> bool {
        let last = self.of_kind(Recent).next_back().map(|label| label.slot);
        entry.kind == Recent && last.is_some_and(|slot| self.write_slot(storage, slot, entry))
    }

    fn write_slot(&mut self, storage: &dyn Storage, slot: usize, entry: &Entry) -> bool {
        let &Entry { now, weight, code, .. } = entry;
        let serial = self.0.last().map_or(0, |newest| newest.serial.saturating_add(1));
        let body = format!("{serial} {} {weight} {code}", now.millis());
        let entry = format!("{} {body}", crc32fast::hash(body.as_bytes()));
        if storage::write(storage, &key(slot), &entry).is_err() {
            return false;
        }
        self.0.retain(|label| label.slot != slot);
        self.0.push(Label { slot, serial, stored_at: now, weight, bytes: entry.len() });
        self.forget_old_absences(storage);
        true
    }

    /// Or a few long ones would keep their slots for good.
    fn forget_old_absences(&mut self, storage: &dyn Storage) {
        let daily_slots = SLOTS.iter().filter(|&&kind| kind == Daily).count();
        let Some(&oldest_daily) = self.of_kind(Daily).nth_back(daily_slots - 1) else { return };
        let is_old = |label: &mut Label| label.kind() == BeforeReplay && label.serial < oldest_daily.serial;
        self.0.extract_if(.., is_old).for_each(|label| storage.remove(&key(label.slot)));
    }

    /// Removes the backup that is missed least. False if only spared ones are left.
    pub(super) fn evict(&mut self, storage: &dyn Storage, spared: Spared) -> bool {
        let is_newest = |label: &Label| self.0.last().is_some_and(|newest| newest.slot == label.slot);
        let last_replaced = self.of_kind(BeforeReplacing).next_back().map(|label| label.slot);
        let may_go = |label: &&Label| {
            let is_replaced = label.kind() == BeforeReplacing
                && (Some(label.slot) == last_replaced || self.is_prized(label));
            !(spared.newest && is_newest(label) || spared.replaced && is_replaced)
        };
        let how_missed = |label: &&Label| {
            (is_newest(label), label.kind() == BeforeReplacing, self.is_prized(label), label.serial)
        };
        let Some(&least) = self.0.iter().filter(may_go).min_by_key(how_missed) else { return false };
        self.0.retain(|label| label.slot != least.slot);
        storage.remove(&key(least.slot));
        true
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

/// Every slot as it stood, for a change that may have to be taken back.
pub(super) struct Snapshot(Vec<Option<String>>);

impl Snapshot {
    pub(super) fn take(storage: &dyn Storage) -> Result<Snapshot, StorageFailed> {
        (0..SLOTS.len()).map(|slot| storage.get(&key(slot))).collect::<Result<_, _>>().map(Snapshot)
    }

    pub(super) fn put_back(&self, storage: &dyn Storage) -> Shelf {
        let slots = self.0.iter().enumerate().map(|(slot, entry)| (key(slot), entry));
        let changed: Vec<_> = slots.filter(|(key, entry)| storage.get(key).as_ref() != Ok(entry)).collect();
        // All are cleared first, since the old entries may need the room of the new.
        changed.iter().for_each(|(key, _)| storage.remove(key));
        for (key, entry) in changed {
            _ = entry.as_ref().map(|entry| storage.set(&key, entry));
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
    let (millis, rest) = rest.split_once(' ')?;
    let stored_at = Moment::from_millis(millis.parse().ok()?);
    let (weight, code) = match rest.split_once(' ') {
        Some((weight, code)) => (weight.parse().ok()?, code),
        // The first release wrote no weights. A game that it replaced may have been the player's own.
        None if SLOTS[slot] == BeforeReplacing => (REALLY_PLAYED.into(), rest),
        None => (0, rest),
    };
    Some((Label { slot, serial: serial.parse().ok()?, stored_at, weight, bytes: entry.len() }, code.into()))
}

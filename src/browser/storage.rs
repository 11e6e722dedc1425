//! `localStorage`, for the save and for the few notes that belong to this device.

use emberwire_core::game::Moment;
use emberwire_core::save::{Storage, StorageFailed};
use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;

use super::fault;

pub struct BrowserStorage;

impl BrowserStorage {
    /// gloo throws where storage is denied, so that is probed first. Its typed calls would lose a
    /// text that does not parse, so the raw handle is used.
    fn handle(&self) -> Result<web_sys::Storage, StorageFailed> {
        let is_allowed = matches!(window().local_storage(), Ok(Some(_))) && !fault::is_halted();
        is_allowed.then(LocalStorage::raw).ok_or(StorageFailed)
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageFailed> {
        self.handle()?.get_item(key).map_err(|_| StorageFailed)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageFailed> {
        self.handle()?.set_item(key, text).map_err(|_| StorageFailed)
    }

    fn remove(&self, key: &str) {
        if let Ok(storage) = self.handle() {
            let _ = storage.remove_item(key);
        }
    }
}

/// Something that happened on this device, and so does not travel with the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    FirstSeen,
    Exported,
    /// The player put off installing or exporting.
    AdviceDismissed,
    /// The player has been told that a damaged save is kept.
    DamageSeen,
    WarningsAsked,
}

impl Note {
    pub(super) fn last(self) -> Option<Moment> {
        BrowserStorage.get(self.key()).ok()??.parse().ok().map(Moment::from_millis)
    }

    /// Where storage fails the note is lost, and the worst is advice given twice.
    pub(super) fn record(self) {
        let _ = BrowserStorage.set(self.key(), &super::now().millis().to_string());
    }

    pub(super) fn forget(self) {
        BrowserStorage.remove(self.key());
    }

    fn key(self) -> &'static str {
        match self {
            Note::FirstSeen => "emberwire.first-seen",
            Note::Exported => "emberwire.exported",
            Note::DamageSeen => "emberwire.damage-seen",
            Note::WarningsAsked => "emberwire.warnings-asked",
            Note::AdviceDismissed => "emberwire.advice-dismissed",
        }
    }
}

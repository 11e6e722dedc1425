//! The little that saving needs from a browser, so that tests can stand in for one.

pub const SAVE_KEY: &str = "emberwire.save";

/// Storage is full, or the browser denies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageFailed;

/// Named texts, shared by every tab. As with `localStorage`, a write that fails changes nothing.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageFailed>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageFailed>;
    fn remove(&self, key: &str);
}

/// Writes and reads back. Success is never reported on the storage's word alone.
pub(super) fn write(storage: &dyn Storage, key: &str, text: &str) -> Result<(), StorageFailed> {
    storage.set(key, text)?;
    if storage.get(key)?.as_deref() == Some(text) { Ok(()) } else { Err(StorageFailed) }
}

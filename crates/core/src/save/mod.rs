//! Keeps a game safe: the save's text, the codes that carry it between devices, and the
//! [`Keeper`] that writes it, with its backups, to a [`Storage`]. `docs/saves.md` gives the formats.

mod backups;
mod checksum;
mod code;
mod format;
mod import;
mod keeper;
mod migrate;
mod reader;
mod replacement;
mod storage;
mod vault;

pub use backups::{Backup, BackupKind};
pub use code::export;
pub use format::{VERSION, encode};
pub use import::{MAX_INPUT_BYTES, import, import_text};
pub use keeper::{Keeper, Status};
pub use replacement::{NotReplaced, Replacement};
pub use storage::{SAVE_KEY, Storage, StorageFailed};

/// Why a text was not taken as a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    Empty,
    /// Ordinary text, with nothing like a save in it.
    NotASave,
    OtherGame,
    CutShort,
    /// It has the shape of a save, but not the content that its checksum was made from.
    Altered,
    /// The checksum holds, but no play leads to this state.
    Impossible,
    Newer,
    TooLarge,
    TooManyVillagers,
}

/// An [`Unreadable`], with the part of the save that is at fault where that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    pub reason: Unreadable,
    /// The field's path, as the save spells it, such as `village.people.roll.id`.
    pub fault: Option<String>,
}

impl From<Unreadable> for Rejection {
    fn from(reason: Unreadable) -> Self {
        Self { reason, fault: None }
    }
}

impl Rejection {
    fn impossible(path: String) -> Self {
        Self { reason: Unreadable::Impossible, fault: Some(path) }
    }
}

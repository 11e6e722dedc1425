//! What is said about saves, backups and imports.

use super::{Phrase, t};
use crate::save::{BackupKind, Rejection, Unreadable};

/// What is wrong with a text that was brought to import, and what to do about it.
pub fn unreadable(why: Unreadable) -> Phrase {
    t!(save.unreadable.text, of = why)
}

/// The same, with the field at fault where that is known.
pub fn rejection(rejection: &Rejection) -> Phrase {
    let fault = rejection.fault.as_deref().map(|field| t!(save.fault, field));
    Phrase::sentences([Some(unreadable(rejection.reason)), fault])
}

pub fn backup_kind(kind: BackupKind) -> Phrase {
    t!(save.backup.name, of = kind)
}

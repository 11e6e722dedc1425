//! What is said about saves, backups and imports.

use super::{Phrase, t};
use crate::save::{BackupKind, Unreadable};

/// What is wrong with a text that was brought to import, and what to do about it.
pub fn unreadable(why: Unreadable) -> Phrase {
    t!(save.unreadable.text, of = why)
}

pub fn backup_kind(kind: BackupKind) -> Phrase {
    t!(save.backup.name, of = kind)
}

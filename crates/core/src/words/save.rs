//! What is said about saves, backups and imports.

use std::fmt;

use crate::phrases::english::fixed_english;
use crate::phrases::{english, save as phrases};
use crate::save::{BackupKind, Rejection, Unreadable};

/// What is wrong with a text that was brought to import, and what to do about it.
pub fn unreadable(why: Unreadable) -> &'static str {
    fixed_english(&phrases::unreadable(why))
}

pub fn backup_kind(kind: BackupKind) -> &'static str {
    fixed_english(&phrases::backup_kind(kind))
}

impl fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(unreadable(*self))
    }
}

impl std::error::Error for Unreadable {}

impl fmt::Display for Rejection {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&english(&phrases::rejection(self)))
    }
}

impl std::error::Error for Rejection {}

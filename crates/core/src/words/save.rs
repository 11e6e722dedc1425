//! What is said about saves, backups and imports.

use std::fmt;

use crate::save::{BackupKind, Rejection, Unreadable};

/// What is wrong with a text that was brought to import, and what to do about it.
pub fn unreadable(why: Unreadable) -> &'static str {
    match why {
        Unreadable::Empty => "There is nothing to import. Paste a code, or choose a file.",
        Unreadable::NotASave => {
            "That is not an Emberwire save. A code begins with EMBERWIRE and ends with END."
        }
        Unreadable::OtherGame => {
            "That looks like a save from another game. An Emberwire code begins with EMBERWIRE and ends with END."
        }
        Unreadable::CutShort => {
            "That save is cut short: part of it is missing. Copy all of it again, or send it as a file."
        }
        Unreadable::Altered => "That save has been altered or damaged since it was made. Export it again.",
        Unreadable::Impossible => "That save is damaged: it describes a village that cannot exist.",
        Unreadable::Newer => {
            "That save is from a newer version of Emberwire. Update the game, then import it."
        }
        Unreadable::TooLarge => {
            "That is too large to be an Emberwire save: the limit is 2 MB, or 500 KB unpacked."
        }
        Unreadable::TooManyVillagers => "That save is too large: it has more than 1,000 villagers.",
    }
}

pub fn backup_kind(kind: BackupKind) -> &'static str {
    match kind {
        BackupKind::Recent => "Recent",
        BackupKind::Daily => "Daily",
        BackupKind::OnLeaving => "When you last left",
        BackupKind::BeforeReplacing => "Before an import or restore",
        BackupKind::BeforeMigration => "Before an update",
        BackupKind::BeforeReplay => "Before a long absence",
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(unreadable(*self))
    }
}

impl std::error::Error for Unreadable {}

impl fmt::Display for Rejection {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(unreadable(self.reason))?;
        self.fault.iter().try_for_each(|fault| write!(formatter, " The fault: {fault}."))
    }
}

impl std::error::Error for Rejection {}

//! The sheet that covers the game while this tab must not write.

use emberwire_core::save::Status;

use super::Action;
use crate::ui::kit::{Card, Page};

pub(super) fn allows_import(status: Status) -> bool {
    status == Status::Damaged
}

pub(super) fn page(status: Status) -> Page {
    let download = Action::DownloadUnreadable.button("Download the save");
    let (title, text, footer) = match status {
        Status::Newer => (
            "Update Emberwire to carry on",
            "Your save is from a newer version, and is kept untouched. Go online, and update.",
            vec![download, Action::Update.button("Update now").primary()],
        ),
        Status::Damaged => (
            "The save is damaged",
            "It cannot be read, and there is no backup. It is kept untouched, and will be set aside if you import a game or begin again.",
            vec![
                download,
                Action::OpenImport.button("Import"),
                Action::BeginAgain.button("Begin again").danger(),
            ],
        ),
        _ => (
            "Emberwire is open elsewhere",
            "Another tab or window has taken over, so this one has stopped. Carry on there, or bring the latest game here.",
            vec![Action::TakeOver.button("Carry on here").primary()],
        ),
    };
    Page::new(title, vec![Card::note("stopped", text).look("note stopped")]).footer(footer)
}

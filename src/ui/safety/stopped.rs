//! The sheet that covers the game while this tab must not write.

use emberwire_core::save::Status;
use leptos::prelude::*;

use super::{Action, Panel};
use crate::browser::Session;
use crate::ui::kit::{Card, Page, Tone};

pub(super) fn allows(status: Status, panel: &Panel) -> bool {
    match panel {
        Panel::Export => true,
        Panel::Import | Panel::Backups(_) | Panel::Preview(_) | Panel::NoRoom(_) => {
            status != Status::Elsewhere
        }
        Panel::Stopped | Panel::InstallByHand | Panel::DiscardDamaged => false,
    }
}

pub(super) fn page(session: Session) -> Page {
    let safety = session.safety().get();
    let (download, import) =
        (Action::DownloadUnreadable.button("Download the save"), Action::OpenImport.button("Import"));
    let (title, text, footer) = match safety.status {
        Status::Newer => (
            "Update Emberwire to carry on",
            "Your save is from a newer version, and is kept untouched. Go online, and update. If there is no update, restore a backup or import a game, and the save is set aside.",
            vec![
                download,
                Action::OpenBackups.button("Backups"),
                import,
                Action::Update.button("Update now").primary(),
            ],
        ),
        Status::Damaged => (
            "The save is damaged",
            "It cannot be read, and there is no backup. It is kept untouched, and will be set aside if you import a game or begin again.",
            vec![download, import, Action::BeginAgain.button("Begin again").danger()],
        ),
        _ => (
            "Emberwire is open elsewhere",
            "Another tab or window has taken over, so this one has stopped. Carry on there, or bring the latest game here.",
            vec![Action::TakeOver.button("Carry on here").primary()],
        ),
    };
    let note = Card::note("stopped", text).look("note stopped").toned_line(&fault(session), Tone::Quiet);
    let unsaved = safety.has_unsaved_moves.then(|| {
        Card::icon("warning", "Your last moves were not saved")
            .look("notice")
            .tone(Tone::Bad)
            .line("Only this tab holds them, and carrying on drops them. Export them first to keep them.")
            .button(Panel::Export.button("Export"))
    });
    Page::new(title, [note].into_iter().chain(unsaved).collect()).footer(footer)
}

pub(super) fn fault(session: Session) -> String {
    session
        .damage()
        .and_then(|damage| damage.fault)
        .map_or(String::new(), |fault| format!("The fault: {fault}."))
}

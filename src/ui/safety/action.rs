//! What this folder's buttons do.

use std::sync::Arc;

use emberwire_core::game::{Game, Offsets};
use emberwire_core::save::{self, NotReplaced, Replacement};
use emberwire_core::words;
use leptos::prelude::*;

use super::Panel;
use super::banners::Banner;
use super::settings::BackupRow;
use crate::browser::audio::Sound;
use crate::browser::transfer::{self, Delivery, FileError};
use crate::browser::{self, Note};
use crate::ui::kit::Button;
use crate::ui::{Intent, Route, Sheet, Ui};

const NO_PASTE: &str = "The clipboard could not be read. Paste the code into the box.";
const NO_FILE: &str = "That file could not be read.";

#[derive(Clone, PartialEq)]
pub enum Action {
    CopyCode,
    DownloadCode,
    ShareCode,
    OpenImport,
    ReadTyped,
    ReadClipboard,
    /// Into a game that has not begun, so there is nothing to preview against.
    CarryOver,
    Replace(Arc<Replacement>),
    ReplaceWithoutBackup(Arc<Replacement>),
    OpenBackups,
    DownloadUnreadable,
    DiscardDamaged,
    BeginAgain,
    TakeOver,
    Install,
    Update,
    PutOff(Banner),
}

impl Action {
    pub(super) fn button(self, label: &str) -> Button {
        Button::new(label, Intent::Safety(self))
    }

    pub fn run(self, ui: Ui) {
        let session = ui.session;
        let code = || session.game().with_untracked(save::export);
        let file_name = || format!("emberwire-year-{}.txt", session.game().read_untracked().village().year());
        match self {
            Self::CopyCode => transfer::copy(&code(), move |is_copied| match is_copied {
                true => exported(ui, "The code is copied."),
                false => {
                    ui.refuse("The browser would not copy it. Select the code, or save it as a file.".into())
                }
            }),
            Self::DownloadCode => {
                transfer::save_files(&file_name(), "text/plain", vec![code()], move |how| code_sent(ui, how))
            }
            Self::ShareCode => transfer::share(Some(&file_name()), &code(), move |how| code_sent(ui, how)),
            Self::OpenImport => open_import(ui, None),
            Self::ReadTyped => preview(ui, &ui.safety.pasted.get_value()),
            Self::ReadClipboard => transfer::paste(move |text| match text {
                Some(text) => preview(ui, &text),
                None => refuse(ui, NO_PASTE),
            }),
            Self::CarryOver => transfer::paste(move |text| match text.map(|text| save::import_text(&text)) {
                Some(Ok(game)) => replace(ui, Replacement::Import(game).into(), false),
                Some(Err(why)) => open_import(ui, Some(why.to_string())),
                None => open_import(ui, Some(NO_PASTE.into())),
            }),
            Self::Replace(replacement) => replace(ui, replacement, false),
            Self::ReplaceWithoutBackup(replacement) => replace(ui, replacement, true),
            Self::OpenBackups => {
                let rows = session.backups().into_iter().map(|backup| BackupRow::of(session, backup));
                ui.open(Sheet::Safety(Panel::Backups(rows.collect())));
            }
            Self::DownloadUnreadable => {
                let texts = session.unreadable();
                transfer::save_files("emberwire-unreadable.json", "application/json", texts, move |how| {
                    if how == Delivery::Failed {
                        ui.refuse("The file could not be saved.".into());
                    }
                });
            }
            Self::DiscardDamaged => {
                session.discard_damaged();
                ui.close();
            }
            // The zone is put right as the game wakes.
            Self::BeginAgain => {
                let fresh = Game::new(browser::random_seed(), browser::now(), Offsets::utc());
                replace(ui, Replacement::Import(fresh).into(), false);
            }
            Self::TakeOver => {
                forget_screens(ui, untrack(|| ui.route()));
                session.take_over();
            }
            Self::Install => browser::install(),
            Self::Update => {
                ui.toast("Updating…");
                session.apply_update();
            }
            Self::PutOff(banner) => {
                banner.note().inspect(|note| note.record());
                ui.safety.put_off.update(|banners| banners.push(banner));
            }
        }
    }
}

pub(super) fn read_file(ui: Ui, input: &web_sys::EventTarget) {
    transfer::read_chosen(input, save::MAX_INPUT_BYTES, move |text| match text {
        Ok(text) => preview(ui, &text),
        Err(FileError::TooLarge) => refuse(ui, words::save::unreadable(save::Unreadable::TooLarge)),
        Err(FileError::Unreadable) => refuse(ui, NO_FILE),
    });
}

fn code_sent(ui: Ui, delivery: Delivery) {
    match delivery {
        Delivery::Downloaded => exported(ui, "Look for the file in your downloads."),
        Delivery::Shared => ui.toast("Check that it arrived where you sent it."),
        Delivery::Cancelled => {}
        Delivery::Failed => ui.refuse("It could not be shared. Copy the code instead.".into()),
    }
}

fn exported(ui: Ui, news: &str) {
    Note::Exported.record();
    ui.safety.put_off.update(|banners| banners.push(Banner::Advice));
    ui.toast(news);
}

fn open_import(ui: Ui, refusal: Option<String>) {
    ui.safety.pasted.set_value(String::new());
    ui.safety.refusal.set(refusal);
    ui.open(Sheet::Safety(Panel::Import));
}

fn preview(ui: Ui, text: &str) {
    match save::import_text(text) {
        Ok(game) => {
            ui.safety.refusal.set(None);
            ui.open(Sheet::Safety(Panel::Preview(Replacement::Import(game).into())));
        }
        Err(why) => refuse(ui, &why.to_string()),
    }
}

fn refuse(ui: Ui, reason: &str) {
    ui.sound(Sound::Refuse);
    ui.safety.refusal.set(Some(reason.into()));
}

fn replace(ui: Ui, replacement: Arc<Replacement>, is_loss_accepted: bool) {
    match ui.session.replace(&replacement, is_loss_accepted) {
        Ok(()) => {
            forget_screens(ui, Route::Village);
            ui.toast(format!("Welcome to {}.", words::village_name(replacement.game())));
        }
        Err(NotReplaced::NoRoom) => ui.open(Sheet::Safety(Panel::NoRoom(replacement))),
        // The sheet for a stopped game says why.
        Err(_) => {}
    }
}

/// Open sheets and selections speak of the game that is going.
fn forget_screens(ui: Ui, then: Route) {
    ui.draft.set(Default::default());
    ui.act(Intent::Go(then));
}

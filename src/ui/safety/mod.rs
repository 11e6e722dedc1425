//! What keeps a village safe, as the player sees it: warnings, backups, transfer, install and update.

mod action;
mod banners;
mod clock;
mod fields;
mod settings;
mod stopped;
mod transfer;

use std::sync::Arc;

use emberwire_core::game::Game;
use emberwire_core::save::Replacement;
use leptos::prelude::*;

pub use action::Action;
pub use banners::Banners;
pub use fields::Input;
pub use settings::SaveSettings;

use super::kit::{Button, Page};
use super::{Intent, Sheet, Ui};
use crate::browser::Session;

/// This folder's sheets.
#[derive(Clone, PartialEq)]
pub enum Panel {
    /// Covers the game while it cannot run in this tab.
    Stopped,
    Export,
    Import,
    Preview(Arc<Replacement>),
    NoRoom(Arc<Replacement>),
    /// Opened once, when the sheet is.
    Backups(Arc<[settings::BackupRow]>),
    InstallByHand,
    DiscardDamaged,
}

impl Panel {
    pub fn page(&self, game: &Game) -> Page {
        let ui = Ui::get();
        match self {
            Self::Stopped => stopped::page(ui.session),
            Self::Export => transfer::export(game),
            Self::Import => transfer::import(ui.safety.refusal.get().as_deref()),
            Self::Preview(incoming) => transfer::preview(incoming, game, ui.session),
            Self::NoRoom(incoming) => transfer::no_room(incoming, game, ui.session.safety().get().status),
            Self::Backups(backups) => settings::backups(backups),
            Self::InstallByHand => transfer::install_by_hand(),
            Self::DiscardDamaged => settings::discard_damaged(),
        }
    }

    fn button(self, label: &str) -> Button {
        Button::new(label, Intent::Open(Sheet::Safety(self)))
    }
}

/// What these screens remember until the page closes.
#[derive(Clone, Copy)]
pub struct State {
    /// Kept out of the draft, which is copied often: this may be megabytes.
    pasted: StoredValue<String>,
    refusal: RwSignal<Option<String>>,
    put_off: RwSignal<Vec<banners::Banner>>,
}

impl State {
    pub fn new() -> Self {
        Self { pasted: StoredValue::default(), refusal: RwSignal::default(), put_off: RwSignal::default() }
    }
}

/// While the game is stopped, the sheet that stands in for `top`. Only the ways out stay open.
pub fn cover(session: Session, top: Option<&Sheet>) -> Option<Sheet> {
    let status = session.safety().get().status;
    (!status.is_playing()).then(|| match top {
        Some(sheet @ Sheet::Safety(panel)) if stopped::allows(status, panel) => sheet.clone(),
        _ => Sheet::Safety(Panel::Stopped),
    })
}

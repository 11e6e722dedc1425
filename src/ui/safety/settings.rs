//! The end of the settings screen, and the list of backups.

use std::sync::Arc;

use emberwire_core::save::{Backup, BackupKind, Replacement, Status};
use emberwire_core::words;
use leptos::prelude::*;

use super::{Action, Panel, clock, transfer};
use crate::browser::{Install, Safety, Session, locale};
use crate::ui::kit::{Button, Card, Cards, Page, Tone};
use crate::ui::list::passing_memo;
use crate::ui::{Intent, Sheet, Ui};

#[component]
pub fn SaveSettings() -> impl IntoView {
    let session = Ui::get().session;
    let page = passing_memo(move || Page::new("", cards(session)));
    view! { <Cards page /> }
}

fn cards(session: Session) -> Vec<Card> {
    let safety = session.safety().get();
    let row = |icon, title, about, intent| Card::icon(icon, title).subtitle(about).tap(intent);
    let mut cards = vec![
        Card::heading("Keeping your game"),
        storage(safety),
        row(
            "share",
            "Export",
            "A code or a file, to keep or to move",
            Intent::Open(Sheet::Safety(Panel::Export)),
        ),
        row("upload", "Import", "Bring a game from a code or a file", Intent::Safety(Action::OpenImport)),
        row("undo", "Backups", "Go back to an earlier copy", Intent::Safety(Action::OpenBackups)),
    ];
    cards.extend(clock::card(session).map(|card| Card { key: "clock".into(), ..card }));
    if safety.has_damaged {
        let card = Card::icon("trash", "A damaged save is kept").subtitle("Just as it was found");
        cards.push(
            card.button(Action::DownloadUnreadable.button("Download"))
                .button(Panel::DiscardDamaged.button("Discard").danger()),
        );
    }
    if let Some(button) = install_button(safety.install) {
        cards.push(
            Card::icon("download", "On your home screen")
                .subtitle("Full screen, and less likely to be cleared")
                .control(button),
        );
    }
    if safety.update_is_ready && safety.status == Status::Saved {
        cards.push(update());
    }
    cards
}

pub(super) fn storage(safety: Safety) -> Card {
    let trouble = |title, text| Card::icon("warning", title).tone(Tone::Bad).line(text);
    match safety.status {
        Status::Saved if safety.are_backups_failing => trouble(
            "No room for backups",
            "Your game is saved, but if that save were damaged you would lose your latest play. Export the game, or free some space.",
        ),
        Status::Saved => {
            Card::icon("check", "Saved on this device").subtitle("After every move and tick").tone(Tone::Good)
        }
        Status::WriteFailed => trouble(
            "Storage is full or failing",
            "Your latest moves will be lost when this page closes. Export the game, or free some space.",
        ),
        Status::Blocked => trouble(
            "This browser blocks storage",
            "The game plays from memory, and ends when this page closes. Export it to keep it.",
        ),
        _ => trouble("The game is stopped", ""),
    }
}

pub(super) fn update() -> Card {
    Card::icon("upgrade", "A new version is ready")
        .tone(Tone::Good)
        .button(Action::Update.button("Update now").primary())
}

pub(super) fn install_button(install: Install) -> Option<Button> {
    match install {
        Install::Offered => Some(Action::Install.button("Install")),
        Install::ByHand => Some(Panel::InstallByHand.button("Install")),
        Install::Installed | Install::Unavailable => None,
    }
}

#[derive(PartialEq)]
pub struct BackupRow {
    kind: BackupKind,
    replacement: Arc<Replacement>,
    /// How it would stand if it were restored now.
    standing: String,
}

impl BackupRow {
    pub(super) fn of(session: Session, backup: Backup) -> Self {
        let (kind, replacement) = (backup.kind, Arc::new(Replacement::Restore(backup)));
        Self { kind, standing: transfer::standing(&session.preview(&replacement)), replacement }
    }
}

pub(super) fn backups(backups: &[BackupRow]) -> Page {
    let card = |(index, row): (usize, &BackupRow)| {
        let game = row.replacement.game();
        Card::new(&index.to_string(), &locale::date_time(game.at()))
            .subtitle(&format!("{}, by now: {}", words::village_name(game), row.standing))
            .aside(words::save::backup_kind(row.kind))
            .opens(Sheet::Safety(Panel::Preview(row.replacement.clone())))
    };
    let mut cards: Vec<Card> = backups.iter().enumerate().map(card).collect();
    if cards.is_empty() {
        cards.push(Card::note("none", "There are no backups. They need storage, and room in it."));
    }
    Page::new("Backups", cards).subtitle("Kept on this device. The time since is replayed, so a fall stays final. Tap one to look before you restore it.")
}

pub(super) fn discard_damaged() -> Page {
    let terms =
        Card::note("terms", "It cannot be brought back. The game that you are playing and its backups stay.");
    let footer =
        vec![Button::new("Cancel", Intent::Close), Action::DiscardDamaged.button("Discard").primary()];
    Page::new("Discard the damaged save?", vec![terms]).footer(footer)
}

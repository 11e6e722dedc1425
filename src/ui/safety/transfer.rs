//! The sheets that move a game: export, import, the preview, and the steps on iOS.

use std::sync::Arc;

use emberwire_core::game::Game;
use emberwire_core::save::{self, Replacement, Status};
use emberwire_core::words;
use leptos::prelude::*;

use super::{Action, Input, Panel};
use crate::browser::{Session, device, locale, transfer};
use crate::ui::Intent;
use crate::ui::kit::{Button, Card, Field, Page, Tone};

pub(super) fn export(game: &Game) -> Page {
    let about = "It holds the village, its legacy and the circuit as they stand now. Import it on any device to carry on there.";
    let code = Card::new("code", "").field(Field::Safety(Input::Code(save::export(game))));
    // In an installed iOS app, Download would only be a second Share.
    let download = (!device::is_ios_app()).then(|| Action::DownloadCode.button("Download").icon("download"));
    let mut footer = Vec::from_iter(download);
    footer.extend(transfer::can_share().then(|| Action::ShareCode.button("Share").icon("share")));
    footer.push(Action::CopyCode.button("Copy").icon("copy").primary());
    Page::new("Export", vec![Card::note("about", about), code]).footer(footer)
}

pub(super) fn import(refusal: Option<&str>) -> Page {
    let fields =
        Card::new("fields", "").field(Field::Safety(Input::Pasted)).field(Field::Safety(Input::File));
    let mut cards = vec![fields];
    cards.extend(refusal.map(|why| {
        Card::icon("warning", "Not imported")
            .look("notice")
            .tone(Tone::Bad)
            .line(why)
            .line("Your own game has not been touched.")
    }));
    let mut footer =
        Vec::from_iter(transfer::can_paste().then(|| Action::ReadClipboard.button("Paste").icon("copy")));
    footer.push(Action::ReadTyped.button("Preview").primary());
    Page::new("Import", cards).subtitle("You see it before anything is replaced.").footer(footer)
}

pub(super) fn preview(replacement: &Arc<Replacement>, present: &Game, session: Session) -> Page {
    let (incoming, by_now) = (replacement.game(), session.preview(replacement));
    let mut rows =
        vec![("As of".into(), locale::date_time(incoming.at())), ("Village".into(), standing(incoming))];
    if by_now.ticks() != incoming.ticks() || by_now.village().is_alive() != incoming.village().is_alive() {
        rows.push(("With the time since".into(), standing(&by_now)));
    }
    rows.extend(progress(&by_now));
    rows.push(("Winter starts".into(), locale::time_of_day(by_now.winter_hours().start_minute())));
    let table = Card::table(&words::village_name(incoming), rows);
    let mut cards = Vec::from_iter(table.map(|table| Card { key: "incoming".into(), ..table }));
    if session.safety().get().status.is_playing() {
        let rows = [("Village".into(), standing(present))].into_iter().chain(progress(present)).collect();
        let table = Card::table(&format!("In place of {}", words::village_name(present)), rows);
        cards.extend(table.map(|table| Card { key: "present".into(), ..table }));
        cards.push(Card::note("fate", "It becomes a backup, so you can go back to it. If there is no room for one, you are asked first."));
    }
    let footer = vec![
        Button::new("Cancel", Intent::Close),
        Action::Replace(replacement.clone()).button("Replace my game").primary(),
    ];
    Page::new("Play this game?", cards).footer(footer)
}

fn progress(game: &Game) -> [(String, String); 3] {
    [
        ("Amperage".into(), format!("{} A", words::number(game.circuit().amperage()))),
        ("Maps won".into(), words::number(game.circuit().maps_won())),
        ("Past villages".into(), words::number(game.legacy().villages_ended())),
    ]
}

pub(super) fn no_room(replacement: &Arc<Replacement>, present: &Game, status: Status) -> Page {
    let (name, keep) = match status.is_playing() {
        true => (words::village_name(present), Panel::Export.button("Export it first")),
        false => {
            ("the save that cannot be read".into(), Action::DownloadUnreadable.button("Download it first"))
        }
    };
    let terms = format!(
        "Storage is full or failing, so nothing has been replaced. If you go on, {name} is lost for good, unless you keep a copy yourself."
    );
    let go_on = Action::ReplaceWithoutBackup(replacement.clone()).button("Replace it anyway").danger();
    Page::new("No room for a backup", vec![Card::note("terms", &terms).button(go_on)])
        .footer(vec![Button::new("Cancel", Intent::Close), keep.primary()])
}

/// "year 3, 14 villagers".
pub(super) fn standing(game: &Game) -> String {
    let village = game.village();
    match village.is_alive() {
        true => format!("year {}, {}", village.year(), words::count(village.population(), "villager")),
        false => format!("fell in year {}", village.year()),
    }
}

pub(super) fn install_by_hand() -> Page {
    let step = |icon, title, text| Card::icon(icon, title).line(text);
    let cards = vec![
        Card::note(
            "why",
            "On an iPhone or iPad the installed game has storage of its own, so your village must be carried over.",
        ),
        step("copy", "1. Copy your village", "").button(Action::CopyCode.button("Copy my village").primary()),
        step(
            "share",
            "2. Add to Home Screen",
            "Tap Share, then Add to Home Screen. From iOS 26, Share is behind the … button.",
        ),
        step("village", "3. Open it from there", "Tap Paste my village, and play on in the app."),
    ];
    Page::new("Install Emberwire", cards)
}

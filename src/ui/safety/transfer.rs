//! The sheets that move a game: export, import, the preview, and the steps on iOS.

use std::sync::Arc;

use emberwire_core::game::{Game, Offsets};
use emberwire_core::save::{self, Status};
use emberwire_core::words;

use super::{Action, Input};
use crate::browser::{self, device, locale, transfer};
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
    cards.extend(
        refusal.map(|why| Card::icon("warning", "Not imported").look("notice").tone(Tone::Bad).line(why)),
    );
    let mut footer =
        Vec::from_iter(transfer::can_paste().then(|| Action::ReadClipboard.button("Paste").icon("copy")));
    footer.push(Action::ReadTyped.button("Preview").primary());
    Page::new("Import", cards).subtitle("You see it before anything is replaced.").footer(footer)
}

pub(super) fn preview(incoming: &Arc<Game>, present: &Game, status: Status) -> Page {
    let mut by_now = Game::clone(incoming);
    by_now.advance(browser::now(), &Offsets::utc());
    let mut rows = vec![
        ("As of".into(), locale::date_time(incoming.at())),
        ("Village".into(), standing(incoming)),
        ("Amperage".into(), format!("{} A", words::number(incoming.circuit().amperage()))),
        ("Past villages".into(), words::number(incoming.legacy().chronicle().len() as u32)),
    ];
    if by_now.ticks() != incoming.ticks() {
        rows.insert(2, ("With the time since".into(), standing(&by_now)));
    }
    let mut cards = Vec::from_iter(Card::table(&words::village_name(incoming), rows));
    if status != Status::Damaged {
        let (fate, tone) = match status {
            Status::Saved => ("It becomes a backup, so you can go back to it.", Tone::Plain),
            _ => ("Storage is not working, so it will be lost unless you export it first.", Tone::Bad),
        };
        let title = format!("In place of {}", words::village_name(present));
        cards.push(Card::new("present", &title).subtitle(&standing(present)).toned_line(fate, tone));
    }
    let footer = vec![
        Button::new("Cancel", Intent::Close),
        Action::Replace(incoming.clone()).button("Replace my game").primary(),
    ];
    Page::new("Play this game?", cards).footer(footer)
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

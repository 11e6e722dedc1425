//! The settings screen and the menu.

mod clock;
mod guide;

use emberwire_core::game::{Command, Settings, Theme};
use emberwire_core::words;

pub use clock::clock;
pub use guide::guide;

use super::draft::Typed;
use super::kit::{Button, Card, Field, Page};
use super::{Intent, Route, Sheet, View};
use crate::browser::device;

pub fn menu(view: &View) -> Page {
    let go =
        |route: Route, about| Card::icon(route.key(), route.title()).subtitle(about).tap(Intent::Go(route));
    let mut cards = vec![
        Card::icon("guide", "Guide").subtitle("Every rule, with its numbers").opens(Sheet::Guide),
        go(Route::Chronicle, "Past villages, perks and achievements"),
        go(Route::Settings, "Winter, sound, backups and transfer"),
    ];
    if view.village.is_alive() {
        cards.insert(
            0,
            Card::icon("hardship", "Almanac")
                .subtitle("The hardship to come, and your boons")
                .opens(Sheet::Almanac),
        );
    }
    Page::new("Emberwire", cards)
}

pub fn screen(view: &View) -> Page {
    let present = view.game.settings();
    let changed = |change: &dyn Fn(&mut Settings)| {
        let mut settings = present;
        change(&mut settings);
        Intent::Do(Command::Configure(settings))
    };
    let switch = |title: &str, about, flag: fn(&mut Settings) -> &mut bool| {
        let card = Card::new(title, title).subtitle(about).tap(changed(&|settings| *flag(settings) ^= true));
        Card { is_chosen: Some(*flag(&mut present.clone())), ..card }
    };
    let themes = [(Theme::System, "As the device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let theme = |(theme, name): (Theme, &str)| {
        (name.into(), present.theme == theme, changed(&|settings| settings.theme = theme))
    };
    let volume = |volume: u8| {
        let name = if volume == 0 { "Off".into() } else { format!("{volume}%") };
        (name, present.volume.div_ceil(20) * 20 == volume, changed(&|settings| settings.volume = volume))
    };
    let mut cards = vec![Card::heading("Winter"), clock::hours(view)];
    cards.extend(clock::controls(view));
    cards.extend([
        Card::heading("Look and sound"),
        Card::new("look", "")
            .field(Field::Choice { label: "Theme", options: themes.map(theme).into() })
            .field(Field::Choice { label: "Volume", options: [0, 20, 40, 60, 80, 100].map(volume).into() }),
    ]);
    if device::can_vibrate() {
        cards.push(switch("Vibration", "A short buzz for taps and news", |settings| &mut settings.haptics));
    }
    cards.extend([
        Card::heading("Circuit"),
        switch("Tooltips", "Tap a tile to see what it is", |settings| &mut settings.tooltips),
        switch("Orbiting mark", "It circles the cells where a node can go", |settings| &mut settings.orbit),
        switch("Puzzles alone", "Opens every area without the dig", |settings| &mut settings.open_areas),
    ]);
    if view.village.is_alive() {
        let name = words::village_name(view.game);
        let terms = format!(
            "Everyone leaves, and it cannot be undone. It would pass on {}.",
            words::count(view.game.bequest(), "legacy blessing")
        );
        let give_up = view.confirm("Give up", format!("Give up {name}?"), terms, Command::GiveUp);
        cards.extend([
            Card::heading("Village"),
            Card::icon("village", &name).button(Button::opening("Rename", Sheet::Rename)).button(give_up),
        ]);
    }
    Page::new("", cards)
}

pub fn rename(view: &View) -> Page {
    let field =
        Field::Text { label: "Name", placeholder: words::village_name(view.game), typed: Typed::Name };
    let save = view.button("Save", Command::Rename(view.draft.founding.name.clone())).closing().primary();
    Page::new("Rename the village", vec![Card::new("name", "").field(field)]).footer(vec![save])
}

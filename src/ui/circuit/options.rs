//! The circuit's options, and its rules to look up.

use emberwire_core::circuit::{Command, Idea};
use emberwire_core::game::{self, Game, Settings};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::drawing;
use super::widgets::{drawer, group, still_picture, text};
use crate::browser::audio::Sound;
use crate::ui::Ui;

pub(super) fn options(ui: Ui) -> AnyView {
    let game = ui.session.game();
    let set_volume = move |event| {
        let volume = event_target_value(&event).parse().unwrap_or(0);
        let _ = ui.session.send(configure(&game.get_untracked(), &|settings| settings.volume = volume));
        ui.sound(Sound::Bonus);
    };
    let volume = game.read_untracked().settings().volume.to_string();
    let controls = vec![
        switch(ui, "Tooltips", |game| game.settings().tooltips, |game| {
            configure(game, &|settings| settings.tooltips ^= true)
        }),
        switch(ui, "Orbiting mark", |game| game.settings().orbit, |game| {
            configure(game, &|settings| settings.orbit ^= true)
        }),
        switch(ui, "Untimed: no clock, half the speed award", |game| game.circuit().is_untimed(), |game| {
            Command::SetUntimed(!game.circuit().is_untimed()).into()
        }),
        view! { <label class="c-option">"Volume"<input type="range" step="10" value=volume on:change=set_volume /></label> }
            .into_any(),
    ];
    drawer("settings", "Options", controls)
}

/// Every idea met so far, the newest first, and the keys.
pub(super) fn rules(ui: Ui) -> AnyView {
    let met = ui.session.game().read_untracked().circuit().ideas_met();
    let mut entries: Vec<_> = met.into_iter().rev().map(|met| idea("idea", met)).collect();
    entries.push(text("c-small", say::KEYS));
    drawer("guide", "Rules", entries)
}

pub(super) fn idea(class: &'static str, idea: Idea) -> AnyView {
    let token = match idea {
        Idea::Walls => "#",
        Idea::Splitters => "┬",
        Idea::Bonuses => "*─",
        Idea::Sealed => "X╴",
        Idea::PreLaid => "┐",
        Idea::Hazards => "!╴",
        Idea::Bridges => "%┼",
        Idea::Currents => "S╶f",
        Idea::Diodes => "D─>",
        Idea::Gates => "&┴^",
        Idea::Locks => "=┴^",
        Idea::Delays => "~─",
        _ => "S╶",
    };
    let example = still_picture("glyph sample", token.parse().map(drawing::node).unwrap_or_default());
    group(class, vec![example, text("idea-title", say::idea_title(idea)), text("", say::idea(idea))])
}

fn configure(game: &Game, change: &dyn Fn(&mut Settings)) -> game::Command {
    let mut settings = game.settings();
    change(&mut settings);
    game::Command::Configure(settings)
}

pub(super) fn switch(
    ui: Ui,
    label: &'static str,
    is_on: fn(&Game) -> bool,
    flip: fn(&Game) -> game::Command,
) -> AnyView {
    let game = ui.session.game();
    let press = move |_| {
        let _ = ui.session.send(flip(&game.get_untracked()));
        ui.sound(Sound::Tap);
    };
    view! {
        <button type="button" class="c-option" role="switch" aria-checked=move || is_on(&game.read()).to_string() on:click=press>
            {label}
        </button>
    }
    .into_any()
}

//! Progress through the three areas, each drawn as one wire that is lit as far as it is won.

use emberwire_core::circuit::{Area, Command, MapView, Refusal};
use emberwire_core::game::Game;
use emberwire_core::words::{self, circuit as say};
use leptos::prelude::*;

use super::qat::{self, Speech};
use super::timers;
use super::widgets::{
    button, changing, command, group, heading, icon, live_text, nothing, plate, span, still_picture, text,
};
use crate::ui::Ui;

pub(super) fn campaign(ui: Ui) -> Vec<AnyView> {
    let game = ui.session.game();
    let speech = Speech::new(ui, timers::in_sight(ui));
    speech.say(&words::qat_aside(&game.read(), crate::browser::random_seed()));
    let maps = Memo::new(move |_| game.with(|game| game.circuit().maps(game.access())));
    let areas = move || group("areas", Area::ALL.iter().map(|&each| area(ui, each, &maps.read())).collect());
    vec![qat::qat(speech), changing(Box::new(move || next_map(ui, &maps.read()))), changing(Box::new(areas))]
}

pub(super) fn dig_needed(game: &Game, area: Area) -> String {
    say::dig_needed(area, Game::depth_of(area), game.village().depth_metres())
}

fn next_map(ui: Ui, maps: &[MapView]) -> AnyView {
    let Some(&MapView { index, name, in_progress, .. }) =
        maps.iter().find(|map| !map.won && map.locked.is_none())
    else {
        return nothing();
    };
    let label = [if in_progress { "Carry on: " } else { "Play: " }, name].concat();
    button("c-button main", "play", &label, Box::new(move || command(ui, Command::Open { map: index })))
}

fn area(ui: Ui, area: Area, maps: &[MapView]) -> AnyView {
    let maps: Vec<_> = maps.iter().filter(|map| map.area == area).collect();
    let won = maps.iter().filter(|map| map.won).count();
    let title = group(
        "area-title",
        vec![heading(say::area(area)), text("c-small", &format!("{won} of {}", maps.len()))],
    );
    let body = if maps.iter().any(|map| map.locked == Some(Refusal::NotDug(area))) {
        let game = ui.session.game();
        let shaft = view! {
            <progress aria-label="Depth dug" max=Game::depth_of(area).to_string() value=move || game.read().village().depth_metres().to_string() />
        };
        let needed = live_text("", Box::new(move || dig_needed(&game.read(), area)));
        group("undug", vec![icon("digger"), needed, shaft.into_any()])
    } else {
        group("trail", maps.into_iter().map(|map| stop(ui, map)).collect())
    };
    group(
        ["area area-Awakening", "area area-Sentience", "area area-Enlightenment"][area as usize],
        vec![title, body],
    )
}

fn stop(ui: Ui, map: &MapView) -> AnyView {
    let (class, state) = match map {
        MapView { locked: Some(_), .. } => ("stop shut", "locked"),
        MapView { won: true, .. } => ("stop lit", "won"),
        MapView { in_progress: true, .. } => ("stop next", "in progress"),
        _ => ("stop next", "open"),
    };
    let bonuses =
        (0..map.bonuses).map(|bonus| if bonus < map.bonuses_reached { "<i></i>" } else { "<s></s>" });
    let mut standing = format!(", {state}");
    if map.bonuses > 0 {
        standing += &format!(", {} of {}", map.bonuses_reached, words::count(map.bonuses, "bonus node"));
    }
    let face = vec![
        span("stop-number", &map.number.to_string()),
        span("", map.name),
        span("visually-hidden", &standing),
        still_picture("gems", bonuses.collect()),
    ];
    let index = map.index;
    plate(class, face, None, Box::new(move || command(ui, Command::Open { map: index })))
}

//! Progress through the three areas, each drawn as one wire that is lit as far as it is won.

use emberwire_core::circuit::{Area, Command, MapView, Refusal};
use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use crate::browser::random_seed;
use crate::ui::circuit::common::{Qat, Speech, timers};
use crate::ui::circuit::drawing::Pips;
use crate::ui::kit::{CommandButton, Icon, List, Look, Pressable, use_ui};
use crate::words::{say, t};

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Locked,
    Open,
    InProgress,
    Won,
}

impl Standing {
    fn of(map: &MapView) -> Self {
        match map {
            MapView { locked: Some(_), .. } => Self::Locked,
            MapView { won: true, .. } => Self::Won,
            MapView { in_progress: true, .. } => Self::InProgress,
            _ => Self::Open,
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Locked => "stop shut",
            Self::Open => "stop next",
            Self::InProgress => "stop next begun",
            Self::Won => "stop lit",
        }
    }

    fn words(self) -> String {
        match self {
            Self::Locked => t!(ui.circuit.standing.locked),
            Self::Open => t!(ui.circuit.standing.open),
            Self::InProgress => t!(ui.circuit.standing.in_progress),
            Self::Won => t!(ui.circuit.standing.won),
        }
    }
}

/// A map's button is drawn afresh when its standing changes.
fn key(map: &MapView) -> String {
    format!("{} {}", map.index, Standing::of(map).class())
}

#[component]
pub fn Campaign() -> impl IntoView {
    let ui = use_ui();
    let speech = Speech::new(ui, timers::in_sight(ui));
    speech.say(say(phrases::qat_aside(&ui.game_untracked(), random_seed())));
    let maps = Memo::new(move |_| {
        let game = ui.game();
        game.circuit().maps(game.access())
    });
    let next = move || maps.read().iter().find(|map| !map.won && map.locked.is_none()).copied();
    view! {
        <Qat speech />
        <List each=next key let:map>
            <NextMap map />
        </List>
        <div class="areas">{Area::ALL.map(|area| view! { <AreaPanel area maps /> })}</div>
    }
}

#[component]
fn NextMap(map: MapView) -> impl IntoView {
    let name = phrases::circuit::map_name(map.id);
    let label = match map.in_progress {
        true => t!(ui.circuit.maps.carry_on, name),
        false => t!(ui.circuit.maps.play, name),
    };
    let command = Command::Open { map: map.index };
    view! { <CommandButton command label icon="play" look=Look::Primary /> }
}

#[component]
fn AreaPanel(area: Area, maps: Memo<Vec<MapView>>) -> impl IntoView {
    let maps = move || maps.read().iter().filter(|map| map.area == area).copied().collect::<Vec<_>>();
    let tally = move || {
        let maps = maps();
        t!(ui.circuit.maps.tally, won = maps.iter().filter(|map| map.won).count(), all = maps.len())
    };
    let is_dug = move || maps().iter().all(|map| map.locked != Some(Refusal::NotDug(area)));
    view! {
        <div class=format!("area area-{}", area.id())>
            <div class="area-title">
                <h2>{say(phrases::circuit::area(area))}</h2>
                <p class="c-small" prop:textContent=tally />
            </div>
            <Show when=is_dug fallback=move || view! { <Undug area /> }>
                <div class="trail">
                    <List each=maps key let:map>
                        <Stop map />
                    </List>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Undug(area: Area) -> impl IntoView {
    let (ui, needed) = (use_ui(), Game::depth_of(area));
    let dug = move || ui.game().village().depth_metres();
    view! {
        <div class="undug">
            <Icon name="digger" />
            <span prop:textContent=move || say(phrases::circuit::dig_needed(area, needed, dug())) />
            <progress aria-label=t!(ui.circuit.maps.depth) max=needed value=dug />
        </div>
    }
}

#[component]
fn Stop(map: MapView) -> impl IntoView {
    let (ui, standing) = (use_ui(), Standing::of(&map));
    let MapView { index, number, bonuses: all, bonuses_reached: reached, .. } = map;
    let name = phrases::circuit::map_name(map.id);
    let bonuses = (all > 0).then(|| t!(ui.circuit.maps.bonuses, reached, all));
    let numbered = t!(ui.circuit.maps.numbered, number, name = name.clone());
    let label = say(Phrase::commas([numbered, standing.words()].into_iter().chain(bonuses)));
    let open = move || _ = ui.send_silently(Command::Open { map: index });
    view! {
        <Pressable on_press=open attr:class=standing.class() attr:aria-label=label>
            <span class="stop-number">{say(phrases::number(number))}</span>
            " "
            <span>{say(name)}</span>
            <Pips class="gems" lit=reached all />
        </Pressable>
    }
}

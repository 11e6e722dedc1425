//! The village, drawn from its state. Each drawing is an element of its own, so that the browser can move
//! smoke, sails and people on the compositor without painting the land again.

use std::time::Duration;

use emberwire_core::village::{Building, Post};
use leptos::prelude::*;

use super::layout::{self, Prop};
use super::model::SceneModel;
use crate::browser::audio::Sound;
use crate::ui::kit::{List, Route, SPRITE, use_ui};
use crate::ui::village::post_sheet::open_post;

const COATS: [&str; 7] = ["#b8431c", "#2f6288", "#7a4a8c", "#d9962b", "#2a8578", "#a83250", "#43558f"];
const SKINS: [&str; 3] = ["#f2cfa6", "#d9a273", "#9a6540"];

/// Fills its parent's box. A tap on a building opens it.
#[component]
pub fn Panorama() -> impl IntoView {
    let ui = use_ui();
    // Out of sight, it stays as it was.
    let model = Memo::new(move |last: Option<&SceneModel>| {
        let is_seen = ui.route() == Route::Village;
        let unseen = last.filter(|_| !is_seen).cloned();
        unseen.unwrap_or_else(|| SceneModel::of(&ui.game()))
    });
    // Under a sheet it is only a sky in the first frame, which then comes sooner.
    let waits = RwSignal::new(untrack(|| ui.sheets.are_open()));
    if waits.get_untracked() {
        request_animation_frame(move || set_timeout(move || waits.set(false), Duration::ZERO));
    }
    let props = move || if waits.get() { Vec::new() } else { layout::props(&model.read()) };
    let season = move || model.read().season;
    let weather = move || layout::weather(&model.read());
    let zoom = move || layout::zoom_percent(&model.read()).to_string();
    let wires = move || layout::wires(&model.read());
    view! {
        <div class="scene-art" aria-hidden="true" data-season=season data-weather=weather>
            <div class="scene-stage" style:--zoom=zoom>
                <svg class="scene-wires" viewBox="0 0 390 260">
                    <path class="scene-casing" d=wires />
                    <path d=wires />
                </svg>
                <List each=props key=Prop::key let:prop>
                    <Drawing prop />
                </List>
            </div>
            <div class="scene-weather"></div>
        </div>
    }
}

#[component]
fn Drawing(prop: Prop) -> impl IntoView {
    let ui = use_ui();
    let Prop { at: (x, y), opens, .. } = prop;
    let open = move |_| {
        if let Some(building) = Building::all().find(|building| Some(building.key()) == opens) {
            ui.sound(Sound::Tap);
            open_post(ui, Post::At(building));
        }
    };
    // The place picks a figure's colours, so they hold still from tick to tick.
    let pick = usize::from(x.unsigned_abs() + y.unsigned_abs());
    let plane = if prop.is_in_meadow() { "scene-near " } else { "scene-far " };
    view! {
        <div
            class=[plane, prop.class].concat()
            data-opens=opens
            style:--x=x.to_string()
            style:--y=y.to_string()
            style:--size=prop.size_percent.to_string()
            style:z-index=prop.depth.to_string()
            style:--coat=COATS[pick % COATS.len()]
            style:--skin=SKINS[pick % SKINS.len()]
            on:click=open
        >
            <svg viewBox="0 0 100 100">
                <use href=[SPRITE, &prop.drawing].concat() />
            </svg>
        </div>
    }
}

//! The village, drawn from its state. Each drawing is an element of its own, so that the browser can move
//! smoke, sails and people on the compositor without painting the land again.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::SPRITE;
use super::layout::{self, Prop};
use super::model::SceneModel;
use crate::ui::list::list;

const COATS: [&str; 7] = ["#b8431c", "#2f6288", "#7a4a8c", "#d9962b", "#2a8578", "#a83250", "#43558f"];
const SKINS: [&str; 3] = ["#f2cfa6", "#d9a273", "#9a6540"];

/// Fills its parent's box. `on_open` gets the key of a tapped building. One that `can_wait` is only a sky
/// in the first frame, which then comes sooner.
#[component]
pub fn Scene(model: Memo<SceneModel>, on_open: Callback<&'static str>, can_wait: bool) -> impl IntoView {
    let waits = RwSignal::new(can_wait);
    if can_wait {
        request_animation_frame(move || _ = Timeout::new(0, move || waits.set(false)).forget());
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
                {list(props, move |prop| draw(prop, on_open).into_any())}
            </div>
            <div class="scene-weather"></div>
        </div>
    }
}

fn draw(prop: Prop, on_open: Callback<&'static str>) -> impl IntoView {
    let Prop { at: (x, y), opens, .. } = prop;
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
            on:click=move |_| opens.into_iter().for_each(|key| on_open.run(key))
        >
            <svg viewBox="0 0 100 100">
                <use href=[SPRITE, &prop.drawing].concat() />
            </svg>
        </div>
    }
}

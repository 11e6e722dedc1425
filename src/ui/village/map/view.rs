//! The valley on the screen.

use std::time::Duration;

use emberwire_core::game::Season;
use emberwire_core::village::Plot;
use leptos::prelude::*;

use super::marks::{Mark, marks, placing_marks};
use super::matters::{Matter, place_bubbles};
use super::panel::{AtRest, PlotPanel};
use super::placing::PlacingPanel;
use super::scene::scene;
use crate::ui::kit::{List, deferred, use_ui};
use crate::ui::landscape::{BuildingPicture, Landscape, Scene};
use crate::ui::village::grid::Grid;
use crate::ui::village::viewpoint::{Placing, use_viewpoint};
use crate::words::t;

#[component]
pub fn ValleyView() -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let bubbles = Memo::new(move |placed: Option<&Vec<(Plot, Matter)>>| {
        place_bubbles(ui, placed.map_or(&[], Vec::as_slice))
    });
    let marks = Memo::new(move |_| match viewpoint.placing() {
        Some(placing) => placing_marks(ui.game().village(), placing),
        None => marks(&ui.game(), &bubbles.read()),
    });
    let each: Vec<Memo<Mark>> =
        Plot::all().map(|plot| Memo::new(move |_| marks.read()[plot.index()])).collect();
    let each = StoredValue::new(each);
    let mark = move |plot: Plot| each.read_value()[plot.index()].get();
    let press = move |plot: Plot| match untrack(|| mark(plot)).matter {
        Some(matter) => matter.open(ui),
        None => viewpoint.choose(plot),
    };
    let content = move |plot: Plot| (move || mark(plot).draw()).into_any();
    let panel = move || match (viewpoint.placing(), viewpoint.chosen()) {
        (Some(_), _) => None,
        (None, plot) => Some(plot),
    };
    view! {
        <div class="valley" class:placing=move || viewpoint.placing().is_some()>
            <div class="land">
                <Picture />
                <Ghost />
                <Grid name=t!(ui.village.view.valley) face=move |plot| mark(plot).face() content on_press=press />
            </div>
        </div>
        <div class="dock" tabindex="0" data-scroller>
            <List each=move || viewpoint.placing() key=|placing| placing.building.key() let:placing>
                {deferred!(PlacingPanel, placing: Placing)}
            </List>
            <List each=panel key=|plot| format!("{plot:?}") let:plot>
                {match plot {
                    Some(plot) => deferred!(PlotPanel, plot: Plot),
                    None => AtRest().into_any(),
                }}
            </List>
        </div>
    }
}

/// Only the sky and the grass are in the first frame, which then comes sooner.
#[component]
fn Picture() -> impl IntoView {
    let (ui, is_painted) = (use_ui(), RwSignal::new(false));
    request_animation_frame(move || set_timeout(move || _ = is_painted.try_set(true), Duration::ZERO));
    let scene = move || {
        let scene = scene(&ui.game());
        if is_painted.get() {
            scene
        } else {
            Scene { plots: Scene::default().plots, figures: Vec::new(), ..scene }
        }
    };
    view! { <Landscape scene /> }
}

/// The building on the plot that is being considered for it.
#[component]
fn Ghost() -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let ghost = move || {
        let (placing, plot) = (viewpoint.placing()?, viewpoint.chosen()?);
        let game = ui.game();
        let is_free = game.village().valley().ground(plot).can_be_built_on()
            && game.village().building_on(plot).is_none();
        is_free.then_some((placing.building, plot))
    };
    view! {
        <List each=ghost key=|(building, plot)| format!("{building:?} {plot:?}") let:ghost>
            <div class="ghost" style=format!("--column:{};--row:{}", ghost.1.column(), ghost.1.row())>
                <BuildingPicture building=ghost.0 level=1 />
            </div>
        </List>
    }
}

/// Above a fallen village's last page.
#[component]
pub fn FallenValley() -> impl IntoView {
    view! {
        <div class="valley fallen">
            <div class="land">
                <Picture />
            </div>
        </div>
    }
}

/// Whatever the hour and the weather.
#[component]
pub fn ValleyByNight() -> impl IntoView {
    let ui = use_ui();
    view! { <Landscape scene=move || Scene { season: Season::Winter, weather: None, ..scene(&ui.game()) } /> }
}

/// As it stood when it was first drawn.
#[component]
pub fn ValleyPicture() -> impl IntoView {
    let scene = scene(&use_ui().game_untracked());
    view! { <Landscape scene=move || scene.clone() /> }
}

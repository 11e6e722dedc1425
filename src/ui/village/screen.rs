//! The village screen: the valley, the wires beneath it, or the list.

use leptos::prelude::*;

use super::list::VillageList;
use super::map::{PlacingButtons, ValleyView};
use super::offers::BuildSheet;
use super::viewpoint::{View, use_viewpoint};
use super::wires::{UndoButton, WiresView};
use crate::ui::kit::{Button, List, Look, deferred, on_back, use_ui};
use crate::ui::opening::{self, Cue, Part};
use crate::words::t;

#[component]
pub fn VillageScreen() -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let follow_address =
        move || View::in_address(&ui.hash()).into_iter().for_each(|view| viewpoint.show(view));
    untrack(follow_address);
    Effect::new(follow_address);
    on_back(move || viewpoint.has_level_to_leave(), move || viewpoint.step_up());
    on_cleanup(move || viewpoint.let_go());
    follow_opening();

    let view = Memo::new(move |_| viewpoint.view());
    let draw = |view| match view {
        View::Valley => ValleyView().into_any(),
        View::Wires => deferred!(WiresView),
        View::List => deferred!(VillageList),
    };
    view! {
        <List each=move || [view.get()] key=|&view| view as u8 children=draw />
        <div class="footer buttons views">
            <Show when=move || viewpoint.placing().is_none() fallback=PlacingButtons>
                <Views />
                <Show when=move || view.get() == View::Wires fallback=OpenBuild>
                    <UndoButton />
                </Show>
            </Show>
        </div>
    }
}

/// Each step begins with nothing chosen, so that its words can be seen, and on the view where it is taken.
fn follow_opening() {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let step = Memo::new(move |_| ui.game().opening());
    Effect::watch(
        move || step.get(),
        move |_, _, _| {
            let is_below = opening::points_at(&ui.game_untracked(), Cue::LayNode);
            match untrack(|| viewpoint.view()) {
                View::Wires if !is_below => viewpoint.show(View::Valley),
                _ => viewpoint.let_go(),
            }
        },
        false,
    );
}

#[component]
fn Views() -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let button = move |view, label: String| {
        let pressed = move || viewpoint.view() == view;
        let beckons =
            move || view == View::Wires && !pressed() && opening::points_at(&ui.game(), Cue::LayNode);
        view! { <Button label pressed beckons on_press=move || viewpoint.show(view) /> }
    };
    view! {
        <div class="segments" role="group" aria-label=t!(ui.village.view.name)>
            {button(View::Valley, t!(ui.village.view.valley))}
            <Show when=move || opening::shows(&ui.game(), Part::Wires)>
                {button(View::Wires, t!(ui.village.view.wires))}
            </Show>
            {button(View::List, t!(ui.village.view.list))}
        </div>
    }
}

#[component]
fn OpenBuild() -> impl IntoView {
    let ui = use_ui();
    let open = move || ui.sheets.open(|| deferred!(BuildSheet));
    view! {
        <Show when=move || opening::is_over(&ui.game())>
            <Button label=t!(ui.village.build.open) look=Look::Primary on_press=open />
        </Show>
    }
}

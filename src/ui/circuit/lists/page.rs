//! The page that holds whichever list the address names.

use emberwire_core::circuit::BoardsView;
use emberwire_core::phrases;
use leptos::prelude::*;

use super::campaign::Campaign;
use super::daily::Daily;
use super::endless::Endless;
use super::tabs::Tabs;
use super::workshop::Workshop;
use crate::ui::circuit::common::{Options, Rules, Section, TitleBar};
use crate::ui::kit::{Button, Icon, List, Look, passing_memo, use_ui};
use crate::words::{say, t};

#[component]
pub fn Lists(section: Memo<Option<Section>>) -> impl IntoView {
    let ui = use_ui();
    let boards = Memo::new(move |_| {
        let game = ui.game();
        game.circuit().boards(game.access())
    });
    let section = passing_memo(move || section.get());
    let draw = move |section| match section {
        Section::Maps => view! { <Campaign /> }.into_any(),
        Section::Daily => view! { <Dreamed boards><Daily boards /></Dreamed> }.into_any(),
        Section::Endless => view! { <Dreamed boards><Endless boards /></Dreamed> }.into_any(),
        Section::Workshop => view! { <Workshop boards /> }.into_any(),
        Section::Editor => ().into_any(),
    };
    view! {
        <div class="circuit overview">
            <div class="c-page">
                <TitleBar above=t!(ui.circuit.below_ground) title=t!(ui.circuit.title) />
                <Tabs section boards />
                <div class="c-section">
                    <List each=move || section.get() key=|section: &Section| section.key() children=draw />
                </div>
                <Options />
                <Rules />
            </div>
        </div>
    }
}

/// A list of the boards that Qat dreams up, which opens after the first few maps.
#[component]
fn Dreamed(boards: Memo<BoardsView>, children: ChildrenFn) -> impl IntoView {
    let maps_to_go = passing_memo(move || boards.read().maps_to_go);
    let payments = move || say(phrases::circuit::payments_left(boards.read().payments_left));
    view! {
        <Show when=move || maps_to_go.get() == 0 fallback=move || view! { <Shut maps_to_go /> }>
            {children()}
            <p class="c-small c-centred" prop:textContent=payments />
        </Show>
    }
}

#[component]
fn Shut(maps_to_go: Memo<u32>) -> impl IntoView {
    let ui = use_ui();
    let to_maps = move || Section::Maps.open(ui);
    view! {
        <div class="c-panel hero">
            <Icon name="lock" />
            <h2 prop:textContent=move || t!(ui.circuit.shut.title, maps = maps_to_go.get()) />
            <p class="c-small">{t!(ui.circuit.shut.about)}</p>
            <Button label=t!(ui.circuit.shut.to_maps) icon="play" look=Look::Primary on_press=to_maps />
        </div>
    }
}

//! The people screen.

use emberwire_core::game::Game;
use emberwire_core::village::{Building, Deterrent};
use leptos::prelude::*;

use super::card::{PersonCard, VillagerCard};
use super::notables::Notables;
use super::roll::{Roll, RollFields};
use super::selection::{Selection, SelectionButtons};
use super::villager::VillagerSheet;
use crate::ui::kit::{Button, Buttons, Card, Footer, List, Note, Screen, use_ui};
use crate::ui::opening;
use crate::words::t;

#[component]
pub fn PeopleScreen() -> impl IntoView {
    let (ui, roll) = (use_ui(), Roll::new());
    let selection = Selection::new(roll);
    view! {
        <Screen>
            <Show when=move || !selection.is_open()>
                <Notables on_open=move |id| ui.sheets.open(move || view! { <VillagerSheet id /> }) />
            </Show>
            <SummaryCard>
                <RollFields roll on_filter=move || selection.clear() />
            </SummaryCard>
            <Rows roll selection />
            <Show when=move || { roll.listed().len() > roll.drawn().len() }>
                <Buttons>
                    <Button
                        label=move || t!(ui.people.more, count = roll.listed().len())
                        on_press=move || roll.draw_more()
                    />
                </Buttons>
            </Show>
            <Show when=move || roll.listed().is_empty()>
                <Note text=t!(ui.people.nobody) />
            </Show>
            <Footer slot>
                <Show when=move || opening::is_over(&ui.game())>
                    <SelectionButtons selection />
                </Show>
            </Footer>
        </Screen>
    }
}

#[component]
fn SummaryCard(children: Children) -> impl IntoView {
    let ui = use_ui();
    let title = move || {
        let game = ui.game();
        t!(ui.people.summary, people = game.village().population(), beds = game.village().survey().beds())
    };
    view! {
        <Card icon="cottages" class="wide" title subtitle=move || newcomers(&ui.game())>
            {children()}
        </Card>
    }
}

fn newcomers(game: &Game) -> String {
    let cottages = game.village().site(Building::Cottages).level();
    let survey = game.village().survey();
    match survey.deterrent() {
        None => t!(ui.people.newcomers.coming),
        Some(Deterrent::Anger) => t!(ui.people.newcomers.angry),
        Some(Deterrent::Hunger) => t!(ui.people.newcomers.hungry),
        Some(Deterrent::NoBed) if survey.has_lodgers() => t!(ui.people.newcomers.lodgers),
        Some(Deterrent::NoBed) if cottages == 0 => t!(ui.people.newcomers.build),
        Some(Deterrent::NoBed) if cottages < Building::Cottages.top_level() => {
            t!(ui.people.newcomers.upgrade)
        }
        Some(Deterrent::NoBed) => t!(ui.people.newcomers.full),
    }
}

#[component]
fn Rows(roll: Roll, selection: Selection) -> impl IntoView {
    let to_open = move || {
        view! {
            <List each=move || roll.drawn() key=|id| id.number() let:id>
                <VillagerCard id />
            </List>
        }
    };
    view! {
        <Show when=move || selection.is_open() fallback=to_open>
            <List each=move || roll.drawn() key=|id| id.number() let:id>
                <PersonCard id chosen=move || selection.is_ticked(id) on_press=move || selection.toggle(id) />
            </List>
        </Show>
    }
}

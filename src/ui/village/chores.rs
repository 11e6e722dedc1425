//! Small things that hold a village back, each with the one tap that mends it.

use emberwire_core::phrases::{Named, Phrase};
use emberwire_core::village::{Building, Chain, Command, Post};
use leptos::prelude::*;

use super::build_button::BuildButton;
use super::hands::TakeFromSheet;
use crate::ui::kit::{Button, Card, Controls, Frame, List, Tone, Ui, use_ui};
use crate::words::t;

#[component]
pub fn Chores() -> impl IntoView {
    let ui = use_ui();
    let chains = move || ui.game().village().missing_chains(&ui.working_rates());
    // A card is about a chain's next link, so a new link is a new card.
    let next_link = |chain: &Chain| chain.missing.first().map(|link| link.key()).unwrap_or_default();
    view! {
        <StalledQueue />
        <List each=chains key=next_link let:chain>
            <ComingNeed chain />
        </List>
        <FullBeds />
    }
}

#[component]
fn StalledQueue() -> impl IntoView {
    let ui = use_ui();
    let find_builder = move || ui.sheets.open(|| view! { <TakeFromSheet to=Post::Builder /> });
    view! {
        <Show when=move || ui.game().village().is_queue_stalled()>
            <Card
                title=t!(ui.village.stalled.title)
                subtitle=t!(ui.village.stalled.about)
                frame=Frame::Notice
                tone=Tone::Bad
            >
                <Controls slot>
                    <Button label=t!(ui.village.stalled.mend) on_press=find_builder />
                </Controls>
            </Card>
        </Show>
    }
}

/// The forecast advises one action, and a chain of workshops takes several.
#[component]
fn ComingNeed(chain: Chain) -> impl IntoView {
    let (ui, good) = (use_ui(), chain.good);
    let title =
        move || t!(ui.village.need.title, good = good.name(), is_now = ui.game().village().needs(good));
    let links = chain.missing.iter().map(|link| t!(ui.village.need.link, building = link.noun()));
    let subtitle = t!(ui.village.need.about, buildings = Phrase::and(links));
    chain.missing.first().copied().map(|next| {
        view! {
            <Card icon=good.key() title subtitle frame=Frame::Notice tone=Tone::Gold>
                <Controls slot>
                    <BuildButton building=next label=t!(ui.village.need.mend, building = next.noun()) />
                </Controls>
            </Card>
        }
    })
}

/// Only while all is well: more people are no cure for want.
fn wants_beds(ui: Ui) -> bool {
    let game = ui.game();
    let is_full = game.village().population() >= game.village().survey().beds();
    is_full
        && ui.forecast().departure().is_none()
        && game.check(&Command::Build(Building::Cottages).into()).is_ok()
}

pub fn has_chores(ui: Ui) -> bool {
    let game = ui.game();
    let village = game.village();
    village.is_queue_stalled() || !village.missing_chains(&ui.working_rates()).is_empty() || wants_beds(ui)
}

#[component]
fn FullBeds() -> impl IntoView {
    let ui = use_ui();
    let is_due = move || wants_beds(ui);
    view! {
        <Show when=is_due>
            <Card icon="cottages" title=t!(ui.village.beds.title) subtitle=t!(ui.village.beds.about)>
                <Controls slot>
                    <BuildButton building=Building::Cottages label=t!(ui.village.beds.mend) />
                </Controls>
            </Card>
        </Show>
    }
}

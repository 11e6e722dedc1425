//! The List view: every post with its stepper, and all that waits, one under another.

use emberwire_core::phrases;
use leptos::prelude::*;

use super::chores::Chores;
use super::fate::Notices;
use super::forecast::ForecastCard;
use super::posts::{OtherBuildings, Posts};
use super::queue::Queue;
use super::steward::Goals;
use super::tips::TipCard;
use crate::ui::kit::{Card, Entry, Frame, List, use_ui};
use crate::ui::opening::{self, Part};
use crate::ui::settings::CalledWinterCard;
use crate::words::{say, t};

#[component]
pub fn VillageList() -> impl IntoView {
    let ui = use_ui();
    let is_founded = move || opening::is_over(&ui.game());
    view! {
        <div class="cards">
            <Show when=move || ui.game().is_winter_called()>
                <CalledWinterCard />
            </Show>
            <Show when=move || opening::shows(&ui.game(), Part::Forecast)>
                <ForecastCard />
            </Show>
            <Show when=is_founded>
                <TipCard />
                <Notices />
                <Chores />
            </Show>
            <Posts />
            <Queue />
            <Show when=is_founded>
                <OtherBuildings />
                <Goals />
                <Marks />
            </Show>
        </div>
    }
}

#[component]
fn Marks() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Show when=move || !ui.game().village().marks().is_empty()>
            <Card icon="chronicle" title=t!(ui.village.marks.title) frame=Frame::Table>
                <List each=move || ui.game().village().marks().to_vec() key=|mark| mark.plot.index() let:mark>
                    <Entry text=move || say(phrases::mark_tale(mark)) />
                </List>
            </Card>
        </Show>
    }
}

//! The village screen.

use emberwire_core::game::Goal;
use emberwire_core::phrases::Named;
use leptos::prelude::*;

use super::chores::Chores;
use super::fate::Notices;
use super::forecast::ForecastCard;
use super::offers::BuildSheet;
use super::posts::{OtherBuildings, Posts};
use super::queue::Queue;
use crate::ui::kit::{Button, Card, Entry, Footer, Frame, List, Look, Screen, use_ui};
use crate::ui::opening::{self, Cue, Part};
use crate::ui::settings::CalledWinterCard;
use crate::words::t;

const GOALS_SHOWN: usize = 3;

#[component]
pub fn VillageScreen() -> impl IntoView {
    let ui = use_ui();
    let is_founded = move || opening::is_over(&ui.game());
    let must_build = move || opening::points_at(&ui.game(), Cue::Build);
    view! {
        <Screen>
            <Show when=move || ui.game().is_winter_called()>
                <CalledWinterCard />
            </Show>
            <Show when=move || opening::shows(&ui.game(), Part::Forecast)>
                <ForecastCard />
            </Show>
            <Show when=is_founded>
                <Notices />
                <Chores />
            </Show>
            <Posts />
            <Queue />
            <Show when=is_founded>
                <OtherBuildings />
                <Goals />
            </Show>
            <Footer slot>
                <Show when=move || is_founded() || must_build()>
                    <Button
                        label=t!(ui.village.build.open)
                        look=Look::Primary
                        beckons=must_build
                        on_press=move || ui.sheets.open(BuildSheet)
                    />
                </Show>
            </Footer>
        </Screen>
    }
}

#[component]
fn Goals() -> impl IntoView {
    let ui = use_ui();
    let goals = move || ui.game().goals().take(GOALS_SHOWN).collect::<Vec<Goal>>();
    view! {
        <Show when=move || !goals().is_empty()>
            <Card icon="goal" title=t!(ui.village.goals.title) frame=Frame::Table>
                <List each=goals key=|goal| goal.key() let:goal>
                    <Entry text=t!(ui.village.goals.goal, name = goal.name(), about = goal.about()) />
                </List>
            </Card>
        </Show>
    }
}

//! The steward's sheet: small things that want doing, what is being built, and what to aim for.

use emberwire_core::game::Goal;
use emberwire_core::phrases::Named;
use leptos::prelude::*;

use super::chores::Chores;
use super::fate::Afflictions;
use super::queue::Queue;
use crate::ui::kit::{Card, Entry, Frame, List, Sheet, use_ui};
use crate::words::t;

const GOALS_SHOWN: usize = 3;

#[component]
pub fn StewardSheet() -> impl IntoView {
    view! {
        <Sheet title=t!(ui.village.steward.title)>
            <Chores />
            <Afflictions />
            <Queue />
            <Goals />
        </Sheet>
    }
}

#[component]
pub fn Goals() -> impl IntoView {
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

//! The cards that the village screen shows of its fate.

use leptos::prelude::*;

use super::boon::BoonNotice;
use super::occasion::Afflictions;
use super::omen::OmenCard;
use super::trial::{TrialCard, near_trial};
use crate::ui::kit::{List, use_ui};
use crate::ui::tales::HandNotice;
use crate::ui::temple::DemandCard;

#[component]
pub fn Notices() -> impl IntoView {
    let ui = use_ui();
    let gods = move || ui.game().village().demands().iter().map(|demand| demand.god()).collect::<Vec<_>>();
    let omens = move || ui.game().village().omens().iter().map(|coming| coming.omen()).collect::<Vec<_>>();
    view! {
        <Show when=move || !ui.game().village().boon_offer().is_empty()>
            <BoonNotice />
        </Show>
        <List each=move || ui.game().village().hand() key=|hand| hand.card.id() let:hand>
            <HandNotice hand />
        </List>
        <List each=gods key=|god| god.key() let:god>
            <DemandCard god />
        </List>
        <List each=move || near_trial(ui.game().village()) key=|year| year.year let:year>
            <TrialCard year />
        </List>
        <List each=omens key=|omen| omen.key() let:omen>
            <OmenCard omen />
        </List>
        <Afflictions />
    }
}

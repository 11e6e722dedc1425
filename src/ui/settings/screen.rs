//! The settings screen.

use leptos::prelude::*;

use super::language::LanguagePanel;
use super::preferences::{CircuitSwitches, LookAndSound, PuzzlesAlone};
use super::village::VillageCard;
use super::winter::{NightCard, WinterControls};
use crate::ui::kit::{Heading, Panel, Screen, use_ui};
use crate::ui::safety::SaveSettings;
use crate::ui::warnings::WarningSwitch;
use crate::words::t;

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Screen>
            <LanguagePanel />
            <Heading text=t!(ui.settings.heading.winter) />
            <NightCard />
            <WinterControls />
            <WarningSwitch />
            <Heading text=t!(ui.settings.heading.look) />
            <LookAndSound />
            <Heading text=t!(ui.settings.heading.circuit) />
            <Panel class="options">
                <CircuitSwitches />
                <PuzzlesAlone />
            </Panel>
            <Show when=move || ui.game().village().is_alive()>
                <Heading text=t!(ui.settings.heading.village) />
                <VillageCard />
            </Show>
            <SaveSettings />
        </Screen>
    }
}

//! The end of the settings screen.

use emberwire_core::save::Status;
use leptos::prelude::*;

use super::backups::BackupsSheet;
use super::clock::ClockCard;
use super::export::ExportSheet;
use super::import;
use super::install::{InstallButton, UpdateCard, can_install};
use super::relay::MoveSheet;
use super::storage::{KeptDamageCard, Trouble, TroubleCard};
use crate::ui::kit::{Card, Controls, Heading, Tone, use_ui};
use crate::words::t;

#[component]
pub fn SaveSettings() -> impl IntoView {
    let ui = use_ui();
    let safety = move || ui.session.safety().get();
    view! {
        <Heading text=t!(ui.safety.settings.heading) />
        <Show when=move || safety().status == Status::Saved && !safety().are_backups_failing>
            <Card icon="check" title=t!(ui.safety.saved.title) subtitle=t!(ui.safety.saved.about) tone=Tone::Good />
        </Show>
        {move || Trouble::of(safety()).map(|trouble| view! { <TroubleCard trouble /> })}
        <Card
            icon="swap"
            title=t!(ui.safety.relay.title)
            subtitle=t!(ui.safety.relay.about)
            on_press=move || ui.sheets.open(MoveSheet)
        />
        <Card
            icon="share"
            title=t!(ui.safety.export.title)
            subtitle=t!(ui.safety.settings.export)
            on_press=move || ui.sheets.open(ExportSheet)
        />
        <Card
            icon="upload"
            title=t!(ui.safety.import.title)
            subtitle=t!(ui.safety.settings.import)
            on_press=move || import::open(ui)
        />
        <Card
            icon="undo"
            title=t!(ui.safety.backups.title)
            subtitle=t!(ui.safety.settings.backups)
            on_press=move || ui.sheets.open(BackupsSheet)
        />
        <Show when=move || ui.game().clock_behind_millis().is_some()>
            <ClockCard />
        </Show>
        <Show when=move || safety().has_damaged>
            <KeptDamageCard />
        </Show>
        <Show when=move || can_install(ui)>
            <Card icon="download" title=t!(ui.safety.settings.install) subtitle=t!(ui.safety.settings.install_about)>
                <Controls slot>
                    <InstallButton />
                </Controls>
            </Card>
        </Show>
        <Show when=move || safety().update_is_ready && safety().status == Status::Saved>
            <UpdateCard />
        </Show>
    }
}

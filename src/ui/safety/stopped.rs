//! The sheet that covers the game while this tab must not write.

use emberwire_core::game::{Game, Offsets};
use emberwire_core::save::{Replacement, Status};
use leptos::prelude::*;

use super::backups::BackupsSheet;
use super::export::ExportButton;
use super::install::UpdateButton;
use super::storage::{DownloadUnreadable, fault};
use super::{import, replace};
use crate::browser;
use crate::ui::kit::{Button, Buttons, Card, Footer, Frame, Line, Look, Note, Sheet, Tone, deferred, use_ui};
use crate::words::t;

#[component]
pub fn StoppedSheet() -> impl IntoView {
    let ui = use_ui();
    let status = Memo::new(move |_| ui.session.safety().read().status);
    move || match status.get() {
        Status::Newer => view! { <NewerSheet /> }.into_any(),
        Status::Damaged => view! { <DamagedSheet /> }.into_any(),
        _ => view! { <ElsewhereSheet /> }.into_any(),
    }
}

#[component]
fn NewerSheet() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Sheet title=t!(ui.safety.stopped.newer.title)>
            <Note text=t!(ui.safety.stopped.newer.text) />
            <UnsavedMoves />
            <Buttons>
                <Button label=t!(ui.safety.backups.title) on_press=move || ui.sheets.open(|| deferred!(BackupsSheet)) />
                <Button label=t!(ui.safety.import.title) on_press=move || import::open(ui) />
            </Buttons>
            <Footer slot>
                <DownloadUnreadable label=t!(ui.safety.stopped.download) />
                <UpdateButton />
            </Footer>
        </Sheet>
    }
}

#[component]
fn DamagedSheet() -> impl IntoView {
    let ui = use_ui();
    let begin_again = move || {
        // The zone is put right as the game wakes.
        let fresh = Game::new(browser::random_seed(), browser::now(), Offsets::utc());
        replace::replace(ui, Replacement::Import(fresh));
    };
    view! {
        <Sheet title=t!(ui.safety.stopped.damaged.title)>
            <Note text=t!(ui.safety.stopped.damaged.text) />
            <Note text=fault(ui.session.damage()) />
            <Footer slot>
                <DownloadUnreadable label=t!(ui.safety.stopped.download) />
                <Button label=t!(ui.safety.import.title) on_press=move || import::open(ui) />
                <Button label=t!(ui.safety.stopped.damaged.begin_again) look=Look::Danger on_press=begin_again />
            </Footer>
        </Sheet>
    }
}

#[component]
fn ElsewhereSheet() -> impl IntoView {
    let ui = use_ui();
    let carry_on = move || {
        // Those beneath speak of the game that is going.
        ui.sheets.close_all();
        ui.session.take_over();
    };
    view! {
        <Sheet title=t!(ui.safety.stopped.elsewhere.title)>
            <Note text=t!(ui.safety.stopped.elsewhere.text) />
            <UnsavedMoves />
            <Footer slot>
                <Button label=t!(ui.safety.stopped.elsewhere.carry_on) look=Look::Primary on_press=carry_on />
            </Footer>
        </Sheet>
    }
}

#[component]
fn UnsavedMoves() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Show when=move || ui.session.safety().read().has_unsaved_moves>
            <Card icon="warning" title=t!(ui.safety.stopped.unsaved.title) frame=Frame::Notice tone=Tone::Bad>
                <Line text=t!(ui.safety.stopped.unsaved.text) />
                <Buttons>
                    <ExportButton label=t!(ui.safety.export.title) />
                </Buttons>
            </Card>
        </Show>
    }
}

//! Storage that fails, and saves that cannot be read.

use emberwire_core::save::{Rejection, Status};
use leptos::prelude::*;

use super::export::ExportButton;
use crate::browser::transfer::{self, Delivery};
use crate::browser::{Safety, locale};
use crate::ui::kit::{
    Button, Buttons, Card, CloseButton, Controls, Footer, Frame, Line, Look, Note, Sheet, Tone, use_ui,
};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    WriteFailed,
    Blocked,
    NoBackups,
}

impl Trouble {
    pub fn of(safety: Safety) -> Option<Self> {
        match safety.status {
            Status::WriteFailed => Some(Self::WriteFailed),
            Status::Blocked => Some(Self::Blocked),
            Status::Saved => safety.are_backups_failing.then_some(Self::NoBackups),
            _ => None,
        }
    }
}

#[component]
pub fn TroubleCard(trouble: Trouble, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (title, text) = match trouble {
        Trouble::WriteFailed => (t!(ui.safety.write_failed.title), t!(ui.safety.write_failed.text)),
        Trouble::Blocked => (t!(ui.safety.blocked.title), t!(ui.safety.blocked.text)),
        Trouble::NoBackups => (t!(ui.safety.no_backups.title), t!(ui.safety.no_backups.text)),
    };
    view! {
        <Card icon="warning" title frame=Frame::Notice tone=Tone::Bad>
            <Controls slot>{children.map(|children| children())}</Controls>
            <Line text />
            <Buttons>
                <ExportButton label=t!(ui.safety.export.title) look=Look::Primary />
            </Buttons>
        </Card>
    }
}

/// Tells that the stored save was not the one that opened.
#[component]
pub fn DamageCard(children: Children) -> impl IntoView {
    let session = use_ui().session;
    let has_damaged = move || session.safety().read().has_damaged;
    let title =
        move || if has_damaged() { t!(ui.safety.damage.damaged) } else { t!(ui.safety.damage.missing) };
    let text = move || match session.safety().read().fell_back_to {
        Some(taken) => t!(ui.safety.damage.fell_back, date = locale::date_time(taken)),
        None => t!(ui.safety.damage.set_aside),
    };
    view! {
        <Card icon="warning" title frame=Frame::Notice tone=Tone::Bad>
            <Controls slot>{children()}</Controls>
            <Line text />
            <Line text=fault(session.damage()) tone=Tone::Quiet />
            <Show when=has_damaged>
                <Buttons>
                    <DownloadUnreadable label=t!(ui.safety.damage.download) />
                </Buttons>
            </Show>
        </Card>
    }
}

/// Names the broken part of a save, if that is known.
pub fn fault(rejection: Option<Rejection>) -> String {
    rejection
        .and_then(|rejection| rejection.fault)
        .map(|fault| t!(ui.safety.damage.fault, fault))
        .unwrap_or_default()
}

#[component]
pub fn DownloadUnreadable(label: String) -> impl IntoView {
    let ui = use_ui();
    let tell = move |delivery| {
        if delivery == Delivery::Failed {
            ui.refuse(t!(ui.safety.damage.not_downloaded));
        }
    };
    let download = move || {
        transfer::save_files("emberwire-unreadable.json", "application/json", ui.session.unreadable(), tell)
    };
    view! { <Button label on_press=download /> }
}

#[component]
pub fn KeptDamageCard() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card icon="trash" title=t!(ui.safety.kept.title) subtitle=t!(ui.safety.kept.about)>
            <Buttons>
                <DownloadUnreadable label=t!(ui.safety.export.download) />
                <Button
                    label=t!(ui.safety.kept.discard)
                    look=Look::Danger
                    on_press=move || ui.sheets.open(DiscardSheet)
                />
            </Buttons>
        </Card>
    }
}

#[component]
fn DiscardSheet() -> impl IntoView {
    let ui = use_ui();
    let discard = move || {
        ui.session.discard_damaged();
        ui.sheets.close_all();
    };
    view! {
        <Sheet title=t!(ui.safety.kept.question)>
            <Note text=t!(ui.safety.kept.terms) />
            <Footer slot>
                <CloseButton label=t!(ui.kit.cancel) />
                <Button label=t!(ui.safety.kept.discard) look=Look::Primary on_press=discard />
            </Footer>
        </Sheet>
    }
}

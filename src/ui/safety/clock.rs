//! What is said while the device's clock is behind the village.

use emberwire_core::game::Command;
use emberwire_core::phrases;
use emberwire_core::save::{Backup, Replacement};
use emberwire_core::words::village_name;
use leptos::prelude::*;

use super::replace::PreviewSheet;
use crate::browser::{self, locale};
use crate::ui::kit::{
    Button, Buttons, Card, CommandButton, Controls, Frame, Line, Look, Question, Tone, deferred, use_ui,
};
use crate::words::t;

#[component]
pub fn ClockCard(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let ui = use_ui();
    let behind = Memo::new(move |_| ui.game().clock_behind_millis().unwrap_or(0));
    let earlier = Memo::new(move |_| {
        behind.track();
        ui.session.before_clock_ran_ahead()
    });
    let offer = move |backup: Backup| {
        t!(
            ui.safety.clock.offer,
            name = village_name(&backup.game),
            date = locale::date_time(backup.taken_at)
        )
    };
    let preview = move || {
        if let Some(replacement) = earlier.get_untracked().map(Replacement::UndoClock) {
            ui.sheets.open(move || deferred!(PreviewSheet, replacement: Replacement));
        }
    };
    let question = || {
        Some(Question {
            title: t!(ui.safety.clock.question, date = locale::date_time(browser::now())),
            terms: t!(ui.safety.clock.terms),
        })
    };
    view! {
        <Card icon="warning" title=t!(ui.safety.clock.title) frame=Frame::Notice tone=Tone::Gold>
            <Controls slot>{children.map(|children| children())}</Controls>
            <Line text=move || t!(ui.safety.clock.behind, gap = phrases::duration(behind.get())) />
            <Line text=move || earlier.get().map(offer).unwrap_or_default() />
            <Buttons>
                <Show when=move || earlier.read().is_some()>
                    <Button label=t!(ui.safety.clock.undo) look=Look::Primary on_press=preview />
                </Show>
                <CommandButton command=Command::TrustClock label=t!(ui.safety.clock.trust) question />
            </Buttons>
        </Card>
    }
}

//! "Remind me": a calendar file, and what to do with it.

use emberwire_core::game::Moment;
use emberwire_core::words::village_name;
use leptos::prelude::*;

use crate::browser::transfer::Delivery;
use crate::browser::{device, download_reminder};
use crate::ui::kit::{Button, Card, Line, Live, Sheet, Ui, deferred, use_ui, wording};
use crate::words::t;

#[component]
pub fn RemindButton(
    /// With no time there is no button.
    at: impl Fn() -> Option<Moment> + Copy + Send + Sync + 'static,
    #[prop(into)] description: Live<String>,
) -> impl IntoView {
    let ui = use_ui();
    let press = Callback::new(move |()| {
        if let Some(at) = untrack(at) {
            remind(ui, at, &description.get_untracked());
        }
    });
    view! {
        <Show when=move || at().is_some()>
            <Button label=t!(ui.village.reminder.ask) icon="calendar" on_press=press />
        </Show>
    }
}

fn remind(ui: Ui, at: Moment, description: &str) {
    let title = t!(ui.village.reminder.event, name = village_name(&ui.game_untracked()));
    let seed = ui.game_untracked().village().seed();
    download_reminder(seed, at, &title, description, move |delivery| match delivery {
        Delivery::Failed => ui.refuse(t!(ui.village.reminder.failed)),
        // Also after a cancelled share: the player may have looked for Calendar there in vain.
        _ => ui.sheets.open(move || deferred!(ReminderSheet, at: Moment)),
    });
}

#[component]
fn ReminderSheet(at: Moment) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || t!(ui.village.reminder.about, when = wording::when(&ui.game(), at));
    view! {
        <Sheet title=t!(ui.village.reminder.title) subtitle>
            <Card icon="calendar" title=t!(ui.village.reminder.add)>
                <Line text=t!(ui.village.reminder.add_how, is_ios = device::is_ios()) />
            </Card>
            <Card icon="clock" title=t!(ui.village.reminder.check)>
                <Line text=t!(ui.village.reminder.check_how) />
            </Card>
        </Sheet>
    }
}

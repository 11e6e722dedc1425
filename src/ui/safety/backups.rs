//! The list of backups.

use emberwire_core::phrases;
use emberwire_core::save::{Backup, Replacement};
use emberwire_core::words::village_name;
use leptos::prelude::*;

use super::replace::{PreviewSheet, standing};
use crate::browser::locale;
use crate::ui::kit::{Card, Note, Sheet, use_ui};
use crate::words::t;

#[component]
pub fn BackupsSheet() -> impl IntoView {
    let backups = use_ui().session.backups();
    view! {
        <Sheet title=t!(ui.safety.backups.title) subtitle=t!(ui.safety.backups.about)>
            {backups.is_empty().then(|| view! { <Note text=t!(ui.safety.backups.none) /> })}
            {backups.into_iter().map(|backup| view! { <BackupCard backup /> }).collect_view()}
        </Sheet>
    }
}

#[component]
fn BackupCard(backup: Backup) -> impl IntoView {
    let ui = use_ui();
    let (title, aside) = (locale::date_time(backup.taken_at), phrases::save::backup_kind(backup.kind));
    let replacement = Replacement::Restore(backup);
    let by_now = ui.session.preview(&replacement);
    let subtitle = t!(ui.safety.backups.by_now, name = village_name(&by_now), standing = standing(&by_now));
    let preview = move || {
        let replacement = replacement.clone();
        ui.sheets.open(move || view! { <PreviewSheet replacement /> });
    };
    view! { <Card title subtitle aside on_press=preview /> }
}

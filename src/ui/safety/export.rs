//! Taking a copy of the game out of the page.

use emberwire_core::save;
use leptos::prelude::*;

use crate::browser::transfer::{self, Delivery};
use crate::browser::{Note as DeviceNote, device};
use crate::ui::kit::{Button, Fields, Footer, Look, Note, Panel, Sheet, TextArea, Ui, use_ui};
use crate::words::t;

#[component]
pub fn ExportButton(label: String, #[prop(optional)] look: Look) -> impl IntoView {
    let ui = use_ui();
    view! { <Button label look on_press=move || ui.sheets.open(ExportSheet) /> }
}

#[component]
pub fn ExportSheet() -> impl IntoView {
    let ui = use_ui();
    let file_name = move || format!("emberwire-year-{}.txt", ui.game_untracked().village().year());
    let download =
        move || transfer::save_files(&file_name(), "text/plain", vec![code(ui)], move |how| tell(ui, how));
    let share = move || transfer::share(Some(&file_name()), &code(ui), move |how| tell(ui, how));
    view! {
        <Sheet title=t!(ui.safety.export.title)>
            <Note text=t!(ui.safety.export.about) />
            <Panel>
                <Fields>
                    <TextArea label=t!(ui.safety.export.code) value=move || save::export(&ui.game()) />
                </Fields>
            </Panel>
            <Footer slot>
                // In an installed iOS app, Download would only be a second Share.
                <Show when=|| !device::is_ios_app()>
                    <Button label=t!(ui.safety.export.download) icon="download" on_press=download />
                </Show>
                <Show when=transfer::can_share>
                    <Button label=t!(ui.safety.export.share) icon="share" on_press=share />
                </Show>
                <Button label=t!(ui.safety.export.copy) icon="copy" look=Look::Primary on_press=move || copy_code(ui) />
            </Footer>
        </Sheet>
    }
}

pub fn copy_code(ui: Ui) {
    transfer::copy(&code(ui), move |is_copied| match is_copied {
        true => exported(ui, t!(ui.safety.export.copied)),
        false => ui.refuse(t!(ui.safety.export.not_copied)),
    });
}

fn code(ui: Ui) -> String {
    save::export(&ui.game_untracked())
}

fn tell(ui: Ui, delivery: Delivery) {
    match delivery {
        Delivery::Downloaded => exported(ui, t!(ui.safety.export.downloaded)),
        Delivery::Shared => ui.toast(t!(ui.safety.export.shared)),
        Delivery::Cancelled => {}
        Delivery::Failed => ui.refuse(t!(ui.safety.export.not_shared)),
    }
}

fn exported(ui: Ui, news: String) {
    ui.session.record(DeviceNote::Exported);
    ui.toast(news);
}

//! Bringing a game in from a code or a file.

use emberwire_core::phrases;
use emberwire_core::save::{self, Rejection, Replacement, Unreadable};
use leptos::html::Div;
use leptos::prelude::*;

use super::replace::{self, PreviewSheet};
use super::storage::fault;
use crate::browser::audio::Sound;
use crate::browser::transfer::{self, FileError};
use crate::ui::kit::{
    Button, Card, Fields, FileField, Footer, Frame, Line, Look, Panel, Sheet, TextArea, Tone, Ui, deferred,
    use_ui,
};
use crate::words::{say, t};

pub fn open(ui: Ui) {
    ui.sheets.open(|| deferred!(ImportSheet));
}

/// Into a game that has not begun, so there is nothing to preview against.
pub fn carry_over(ui: Ui) {
    transfer::paste(move |text| match read(text.ok_or_else(|| t!(ui.safety.import.no_paste))) {
        Ok(replacement) => replace::replace(ui, replacement),
        Err(refusal) => ui.sheets.open(move || deferred!(ImportSheet, refusal: String)),
    });
}

/// The game in a text, or else what to tell the player.
pub fn read(text: Result<String, String>) -> Result<Replacement, String> {
    let explain = |rejection: Rejection| {
        let parts = [phrases::save::unreadable(rejection.reason), fault(Some(rejection)).into()];
        say(phrases::Phrase::sentences(parts.into_iter().filter(|part| !part.is_empty())))
    };
    save::import_text(&text?).map(Replacement::Import).map_err(explain)
}

#[component]
fn ImportSheet(#[prop(optional)] refusal: String) -> impl IntoView {
    let ui = use_ui();
    // No signal, since it may be megabytes and nothing shows it.
    let typed = StoredValue::new(String::new());
    let (refusal, notice) = (RwSignal::new(refusal), NodeRef::<Div>::new());
    // The clipboard and a file answer later, when the sheet may have gone.
    let preview = move |text| match read(text) {
        Ok(replacement) => {
            if refusal.try_set(String::new()).is_none() {
                ui.sheets.open(move || view! { <PreviewSheet replacement /> });
            }
        }
        Err(why) => {
            ui.sound(Sound::Refuse);
            refusal.try_set(why);
        }
    };
    let paste =
        move || transfer::paste(move |text| preview(text.ok_or_else(|| t!(ui.safety.import.no_paste))));
    let read_file = move |input| {
        transfer::read_chosen(&input, save::MAX_INPUT_BYTES, move |text| preview(text.map_err(file_refusal)));
    };
    // On a phone on its side it would be below the fold.
    Effect::new(move || {
        if !refusal.read().is_empty() {
            request_animation_frame(move || {
                _ = notice
                    .try_get_untracked()
                    .flatten()
                    .map(|notice| notice.scroll_into_view_with_bool(false))
            });
        }
    });
    view! {
        <Sheet title=t!(ui.safety.import.title) subtitle=t!(ui.safety.import.about)>
            <Panel>
                <Fields>
                    <TextArea
                        label=t!(ui.safety.import.code)
                        on_input=Callback::new(move |text| typed.set_value(text))
                    />
                    <FileField label=t!(ui.safety.import.file) on_choose=read_file />
                </Fields>
            </Panel>
            <div role="alert" hidden=move || refusal.read().is_empty() node_ref=notice>
                <Card icon="warning" title=t!(ui.safety.import.refused) frame=Frame::Notice tone=Tone::Bad>
                    <Line text=refusal />
                    <Line text=t!(ui.safety.import.untouched) />
                </Card>
            </div>
            <Footer slot>
                <Show when=transfer::can_paste>
                    <Button label=t!(ui.safety.import.paste) icon="copy" on_press=paste />
                </Show>
                <Button
                    label=t!(ui.safety.import.preview)
                    look=Look::Primary
                    on_press=move || preview(Ok(typed.get_value()))
                />
            </Footer>
        </Sheet>
    }
}

fn file_refusal(error: FileError) -> String {
    match error {
        FileError::TooLarge => say(phrases::save::unreadable(Unreadable::TooLarge)),
        FileError::Unreadable => t!(ui.safety.import.no_file),
    }
}

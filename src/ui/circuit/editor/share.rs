//! The card with the board's title and link.

use emberwire_core::circuit::{Edit, LONGEST_TITLE};
use leptos::prelude::*;

use super::state::Editing;
use crate::browser::transfer;
use crate::ui::circuit::common::{Actions, Cover, sharing};
use crate::ui::circuit::drawing::Miniature;
use crate::ui::kit::{Button, Look, TextField};
use crate::words::t;

#[component]
pub fn ShareCard(editing: Editing) -> impl IntoView {
    let ui = editing.ui;
    // The field is not told the cleaned title, which would take away a space as soon as it was typed.
    let title = editing.draft.read_untracked().title().to_owned();
    let on_input = Callback::new(move |typed| {
        let rename = Edit::Title(typed);
        if !editing.is_made_already(&rename) {
            editing.edit(rename);
        }
    });
    let link = move || editing.draft.read().puzzle().map(|puzzle| sharing::link(&puzzle)).unwrap_or_default();
    let verdict = move || editing.verdict.words();
    let (send, copy) = (move || sharing::send(ui, &link()), move || sharing::copy(ui, &link()));
    let copy_look = if transfer::can_share() { Look::Plain } else { Look::Primary };
    view! {
        <Cover name=t!(ui.circuit.share.name)>
            <Miniature board=editing.view.get_untracked() />
            <p class="c-tally" prop:textContent=verdict />
            <TextField label=t!(ui.circuit.share.title) value=title on_input longest=LONGEST_TITLE />
            <TextField label=t!(ui.circuit.share.link) value=link />
            <Actions slot>
                <Show when=transfer::can_share>
                    <Button label=t!(ui.circuit.share.send) icon="share" look=Look::Primary on_press=send />
                </Show>
                <Button label=t!(ui.circuit.share.copy) icon="copy" look=copy_look on_press=copy />
                <Button label=t!(ui.circuit.editor.done) icon="check" on_press=move || editing.close_card() />
            </Actions>
        </Cover>
    }
}

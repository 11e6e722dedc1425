//! The one action that would help, as a button.

use emberwire_core::game;
use emberwire_core::phrases;
use emberwire_core::village::Command;
use leptos::prelude::*;

use crate::ui::kit::{Buttons, CommandButton, Line, List, Look, Tone, use_ui};
use crate::ui::opening;
use crate::words::{say, t};

#[component]
pub fn Advice() -> impl IntoView {
    let ui = use_ui();
    // Each remedy that is tried costs a forecast.
    let advice = Memo::new(move |_| {
        let game = ui.game();
        if opening::is_over(&game) { game.advice(&ui.forecast()) } else { None }
    });
    view! {
        // One key for all advice, so that the button keeps the focus as one remedy follows another.
        <List each=move || advice.get() key=|_| "" let:first>
            <Remedy advice first />
        </List>
        <Show when=move || advice.read().is_none() && ui.forecast().departure().is_some()>
            <Line text=t!(ui.village.forecast.no_advice) tone=Tone::Quiet />
        </Show>
    }
}

#[component]
fn Remedy(
    advice: Memo<Option<Command>>,
    /// Stands in between the advice going and the button going.
    first: Command,
) -> impl IntoView {
    let (ui, first) = (use_ui(), StoredValue::new(first));
    let command = move || advice.get().unwrap_or_else(|| first.get_value());
    view! {
        <Buttons>
            <CommandButton
                command=move || game::Command::from(command())
                label=move || say(phrases::action(&command(), ui.game().village()))
                icon="next"
                look=Look::Link
            />
        </Buttons>
    }
}

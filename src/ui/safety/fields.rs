//! The fields that only a transfer needs.

use leptos::prelude::*;

use super::action;
use crate::ui::Ui;

#[derive(Clone, PartialEq)]
pub enum Input {
    /// To be copied by hand, where the button cannot.
    Code(String),
    Pasted,
    File,
}

impl Input {
    /// Its label and its control.
    pub fn draw(self, ui: Ui) -> (&'static str, AnyView) {
        let pasted = ui.safety.pasted;
        let area = |text: String, is_fixed: bool| {
            let input = move |event| pasted.set_value(event_target_value(&event));
            view! { <textarea rows="5" autocapitalize="off" spellcheck="false" readonly=is_fixed prop:value=text on:input=input /> }.into_any()
        };
        match self {
            Self::Code(code) => ("Your code", area(code, true)),
            Self::Pasted => ("A code, with any text round it", area(pasted.get_value(), false)),
            Self::File => {
                let chosen = move |event| action::read_file(ui, &event_target(&event));
                ("Or a file", view! { <input type="file" on:change=chosen /> }.into_any())
            }
        }
    }
}

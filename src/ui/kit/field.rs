//! Typing and choosing.

use leptos::prelude::*;

use crate::ui::draft::Typed;
use crate::ui::{Intent, Ui, safety};

#[derive(Clone, PartialEq)]
pub enum Field {
    Text {
        label: &'static str,
        placeholder: String,
        typed: Typed,
    },
    /// Each option has its words, whether it is the present one, and what choosing it does.
    Choice {
        label: &'static str,
        options: Vec<(String, bool, Intent)>,
    },
    Safety(safety::Input),
}

pub(super) fn field(ui: Ui, field: Field) -> AnyView {
    let (label, control) = match field {
        Field::Safety(input) => input.draw(ui),
        Field::Text { label, placeholder, typed } => {
            let value = ui.draft.with_untracked(|draft| draft.clone().text(typed).clone());
            let input = move |event| ui.draft.update(|draft| *draft.text(typed) = event_target_value(&event));
            (label, view! { <input type="text" dir="auto" autocomplete="off" placeholder=placeholder value=value on:input=input /> }.into_any())
        }
        Field::Choice { label, options } => {
            let present =
                options.iter().find(|option| option.1).map(|option| option.0.clone()).unwrap_or_default();
            let rows: Vec<_> = options
                .iter()
                .map(|option| view! { <option prop:selected=option.1>{option.0.clone()}</option> })
                .collect();
            let change = move |event| {
                let select: web_sys::HtmlSelectElement = event_target(&event);
                let chosen = options.get(select.selected_index() as usize).map(|option| option.2.clone());
                // It moves when the game does, and so not if the choice is refused.
                select.set_value(&present);
                chosen.into_iter().for_each(|intent| ui.act(intent));
            };
            (label, view! { <select on:change=change>{rows}</select> }.into_any())
        }
    };
    view! { <label><small>{label}</small>{control}</label> }.into_any()
}

//! A card that takes a board's place, under the title bar.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::ui::kit::Live;

/// The first is the main one, and takes the focus.
#[slot]
pub struct Actions {
    children: Children,
}

#[component]
pub fn Cover(
    /// For a screen reader.
    name: String,
    #[prop(optional)] class: &'static str,
    /// While this holds, the actions keep their room but cannot be seen or reached.
    #[prop(optional, into)]
    holds_back: Live<bool>,
    actions: Actions,
    children: Children,
) -> impl IntoView {
    let card = NodeRef::<Div>::new();
    let is_busy = holds_back.clone();
    Effect::new(move || {
        let Some(card) = card.get() else { return };
        let main_action = if holds_back.get() { None } else { first_action(&card) };
        _ = main_action.as_ref().unwrap_or(&card).focus();
    });
    view! {
        <div class=format!("c-card {class}") role="dialog" aria-label=name tabindex="-1" node_ref=card>
            <div class="c-content">{children()}</div>
            <div class="c-actions" aria-busy=move || is_busy.get().then_some("true")>
                {(actions.children)()}
            </div>
        </div>
    }
}

fn first_action(card: &HtmlElement) -> Option<HtmlElement> {
    card.query_selector(".c-actions button").ok()??.dyn_into().ok()
}

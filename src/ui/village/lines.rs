//! Several of the core's sentences, one under another.

use emberwire_core::phrases::Phrase;
use leptos::prelude::*;

use crate::ui::kit::{Line, Live};

#[component]
pub fn Lines(#[prop(into)] phrases: Live<Vec<Phrase>>) -> impl IntoView {
    move || phrases.get().into_iter().map(|text| view! { <Line text /> }).collect_view()
}

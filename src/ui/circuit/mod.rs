//! The circuit's screens.

use leptos::prelude::*;

#[component]
pub fn CircuitScreen() -> impl IntoView {
    view! { <h1>"Circuit"</h1> }
}

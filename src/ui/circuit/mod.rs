use leptos::prelude::*;

#[component]
pub fn CircuitScreen() -> impl IntoView {}

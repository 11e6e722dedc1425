use leptos::prelude::*;

#[component]
pub fn TempleScreen() -> impl IntoView {}

#[component]
pub fn DemandCard(god: emberwire_core::village::God) -> impl IntoView {
    _ = god;
}

use leptos::prelude::*;

#[component]
pub fn PeopleScreen() -> impl IntoView {}

#[component]
pub fn VillagerCard(id: emberwire_core::village::VillagerId) -> impl IntoView {
    _ = id;
}

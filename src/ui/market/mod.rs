use leptos::prelude::*;

#[component]
pub fn MarketScreen() -> impl IntoView {}

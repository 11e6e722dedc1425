use leptos::prelude::*;

#[component]
pub fn ChronicleScreen() -> impl IntoView {}

#[component]
pub fn RuinsScreen() -> impl IntoView {}

#[component]
pub fn DesertedScreen() -> impl IntoView {}

#[component]
pub fn FoundingSheet() -> impl IntoView {}

#[component]
pub fn EndingSheet() -> impl IntoView {}

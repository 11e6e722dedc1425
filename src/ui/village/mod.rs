use leptos::prelude::*;

#[component]
pub fn VillageScreen() -> impl IntoView {}

#[component]
pub fn Panorama() -> impl IntoView {}

#[component]
pub fn ForecastSheet() -> impl IntoView {}

#[component]
pub fn AlmanacSheet() -> impl IntoView {}

#[component]
pub fn ReportSheet() -> impl IntoView {}

#[component]
pub fn FoundedSheet() -> impl IntoView {}

#[component]
pub fn StoreSheet(good: emberwire_core::village::Good) -> impl IntoView {
    _ = good;
}

//! What keeps a village safe, as the player sees it.

use leptos::prelude::*;

/// Stands above every screen.
#[component]
pub fn Banners() -> impl IntoView {}

/// Ends the settings screen.
#[component]
pub fn SaveSettings() -> impl IntoView {}

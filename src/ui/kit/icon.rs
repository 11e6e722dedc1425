//! Icons and the gods' emblems, from `assets/art.svg`. Both are decoration: the words beside them carry the meaning.

use leptos::prelude::*;

/// The sprite's address, up to the id of a drawing.
pub const SPRITE: &str = "#";

/// The stroke icon `i-{name}`, in the colour of the text around it.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <svg class="icon" aria-hidden="true"><use href=format!("{SPRITE}i-{name}") /></svg> }
}

/// The coloured emblem `god-{key}`.
#[component]
pub fn Emblem(key: &'static str) -> impl IntoView {
    view! { <svg class="emblem" aria-hidden="true"><use href=format!("{SPRITE}god-{key}") /></svg> }
}

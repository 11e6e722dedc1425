//! Icons and the gods' emblems. Both are decoration: the words beside them carry the meaning.

use leptos::prelude::*;

/// The stroke icon `i-{name}`, in the colour of the text around it.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    symbol("icon", "i-", name)
}

/// The coloured emblem `god-{key}`.
#[component]
pub fn Emblem(key: &'static str) -> impl IntoView {
    symbol("emblem", "god-", key)
}

fn symbol(class: &'static str, prefix: &str, name: &str) -> impl IntoView + use<> {
    let href = [super::SPRITE, prefix, name].concat();
    view! { <svg class=class aria-hidden="true"><use href=href /></svg> }
}

//! Where things stand.

use leptos::prelude::*;

/// The buttons that stay within the thumb's reach, on a screen or a sheet.
#[slot]
pub struct Footer {
    children: Children,
}

impl Footer {
    pub(super) fn draw(self) -> impl IntoView {
        view! { <div class="footer buttons">{(self.children)()}</div> }
    }
}

/// A screen above ground: one column of cards, or two where there is room.
#[component]
pub fn Screen(children: Children, #[prop(optional)] footer: Option<Footer>) -> impl IntoView {
    view! {
        <div class="cards">{children()}</div>
        {footer.map(Footer::draw)}
    }
}

/// Buttons that share a row.
#[component]
pub fn Buttons(children: Children) -> impl IntoView {
    view! { <div class="buttons">{children()}</div> }
}

/// Many small buttons, each as wide as its words.
#[component]
pub fn Chips(children: Children) -> impl IntoView {
    view! { <div class="buttons chips">{children()}</div> }
}

/// Fields that share a row.
#[component]
pub fn Fields(children: Children) -> impl IntoView {
    view! { <div class="fields">{children()}</div> }
}

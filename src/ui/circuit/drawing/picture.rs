//! Decoration. The words beside it carry the meaning.

use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::kit::Live;

#[component]
pub fn Picture(
    class: &'static str,
    /// It comes from this folder's tables, and never holds a player's text.
    #[prop(into)]
    markup: Live<String>,
) -> impl IntoView {
    view! { <span class=class aria-hidden="true" inner_html=move || markup.get() /> }
}

/// A row of marks, of which the first are lit: `<i>`, and then `<s>`.
#[component]
pub fn Pips(class: &'static str, #[prop(into)] lit: Live<u32>, all: u32) -> impl IntoView {
    let pip = |is_lit| if is_lit { Either::Left(view! { <i /> }) } else { Either::Right(view! { <s /> }) };
    let pips = move || (0..all).map(|index| pip(index < lit.get())).collect_view();
    view! { <span class=class aria-hidden="true">{pips}</span> }
}

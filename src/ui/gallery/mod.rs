//! Every component of the kit, in both themes and at a small phone's width. It is at `#/gallery` in the
//! development build alone, so its words are not in the catalogue.

mod buttons;
mod cards;
mod fields;

use emberwire_core::game::Theme;
use leptos::prelude::*;

#[component]
pub fn GalleryScreen() -> impl IntoView {
    let column = |theme: Theme| {
        view! {
            <section class="cards" data-theme=theme.key() aria-label=theme.key()>
                <cards::Cards />
                <buttons::AllButtons />
                <fields::AllFields />
            </section>
        }
    };
    view! { <div class="gallery">{[Theme::Light, Theme::Dark].map(column)}</div> }
}

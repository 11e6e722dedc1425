//! The story of the Beacon's lighting.

use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::kit::{CloseButton, Footer, Look, Note, Sheet};
use crate::words::t;

#[component]
pub fn EndingSheet() -> impl IntoView {
    view! {
        <Sheet title=t!(ui.chronicle.ending.title)>
            <div class="story">
                {phrases::ending().into_iter().map(|text| view! { <Note text spoken=true /> }).collect_view()}
            </div>
            <Footer slot>
                <CloseButton label=t!(ui.chronicle.ending.carry_on) look=Look::Primary />
            </Footer>
        </Sheet>
    }
}

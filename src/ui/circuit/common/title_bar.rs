//! The top of a screen below ground: its name on the left, and the amperage on the right.

use leptos::prelude::*;

use crate::ui::kit::{use_ui, wording};

#[component]
pub fn TitleBar(
    above: String,
    title: String,
    /// Under the amperage.
    #[prop(optional, into)]
    gauges: ViewFn,
    /// In the corner.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let ui = use_ui();
    let amperage = Memo::new(move |_| ui.game().circuit().amperage());
    view! {
        <div class="c-header">
            <div class="c-names">
                <p class="c-eyebrow">{above}</p>
                <h1>{title}</h1>
            </div>
            <div class="c-score">
                <span class="c-amperage" prop:textContent=move || wording::amperes(amperage.get()) />
                <div class="c-gauges">{gauges.run()}</div>
            </div>
            {children.map(|children| children())}
        </div>
    }
}

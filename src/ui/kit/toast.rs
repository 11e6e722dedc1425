//! A line that shows for a few seconds.

use leptos::prelude::*;

use super::{Lasting, Live, use_ui};

#[derive(Clone, Default)]
struct Shown {
    /// Counted, so that the same words twice are shown twice.
    serial: u32,
    text: String,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Toasts(Lasting<Shown>);

impl Toasts {
    pub fn show(self, text: String) {
        self.0.update(|shown| *shown = Shown { serial: shown.serial + 1, text });
    }

    pub fn clear(self) {
        self.show(String::new());
    }
}

/// The screen has one and so has each sheet, since nothing outside the top sheet can be heard.
#[component]
pub fn Toast(#[prop(into)] is_on_top: Live<bool>) -> impl IntoView {
    let toasts = use_ui().toasts;
    let line = move || {
        let Shown { serial, text } = toasts.0.get();
        // Two names for one animation, so that each toast starts it again.
        let class = if serial % 2 == 0 { "even" } else { "odd" };
        let is_shown = !text.is_empty() && is_on_top.get();
        is_shown.then(
            || view! { <p class=class prop:textContent=text on:animationend=move |_| toasts.clear() /> },
        )
    };
    view! { <div class="toast" role="status">{line}</div> }
}

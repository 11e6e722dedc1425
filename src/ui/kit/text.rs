//! Words on the page.
//!
//! Text that can change is set through `prop:textContent`. A browser that translates the page swaps text
//! nodes for its own, and one that Leptos held would then go stale beside a button that acts on new amounts.

use leptos::prelude::*;

use super::{Card, Frame, Live};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Gold,
    Quiet,
}

impl Tone {
    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Gold => "gold",
            Self::Quiet => "quiet",
        }
    }

    pub fn bad_if(is_bad: bool) -> Self {
        if is_bad { Self::Bad } else { Self::Plain }
    }
}

/// Divides a screen or a sheet.
#[component]
pub fn Heading(
    #[prop(into)] text: Live<String>,
    #[prop(optional, into)] aside: Live<String>,
) -> impl IntoView {
    view! {
        <h2 class="heading">
            <span prop:textContent=move || text.get() />
            <small prop:textContent=move || aside.get() />
        </h2>
    }
}

/// A sentence inside a card or a panel. It takes no room while it is empty.
#[component]
pub fn Line(#[prop(into)] text: Live<String>, #[prop(optional, into)] tone: Live<Tone>) -> impl IntoView {
    view! { <p class=move || format!("line {}", tone.get().class()) prop:textContent=move || text.get() /> }
}

/// A paragraph between cards, with no frame.
#[component]
pub fn Note(
    #[prop(into)] text: Live<String>,
    /// Somebody says it.
    #[prop(optional)]
    spoken: bool,
) -> impl IntoView {
    view! { <p class="note" class:spoken=spoken prop:textContent=move || text.get() /> }
}

/// A ruled row of a card or a panel whose frame is [`Frame::Table`].
#[component]
pub fn Entry(
    /// In the margin, such as a time.
    #[prop(optional, into)]
    lead: Live<String>,
    #[prop(into)] text: Live<String>,
    #[prop(optional, into)] value: Live<String>,
    #[prop(optional, into)] tone: Live<Tone>,
) -> impl IntoView {
    view! {
        <p class=move || format!("entry {}", tone.get().class())>
            <small prop:textContent=move || lead.get() />
            <span prop:textContent=move || text.get() />
            <b prop:textContent=move || value.get() />
        </p>
    }
}

/// Names on the left and values on the right. With no rows there is nothing.
#[component]
pub fn Facts(
    #[prop(into)] title: Live<String>,
    #[prop(optional, into)] aside: Live<String>,
    #[prop(into)] rows: Live<Vec<(String, String)>>,
) -> impl IntoView {
    let rows = super::passing_memo(move || rows.get());
    let rows = move || rows.try_get().unwrap_or_default();
    let entries =
        move || rows().into_iter().map(|(text, value)| view! { <Entry text value /> }).collect_view();
    view! {
        <Show when=move || !rows().is_empty()>
            <Card title=title.clone() aside=aside.clone() frame=Frame::Table>{entries}</Card>
        </Show>
    }
}

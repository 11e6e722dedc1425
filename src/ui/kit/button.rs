//! Buttons. `touch.js` guards each against a hasty finger, so none does that for itself.

use leptos::prelude::*;

use super::card::CardTitle;
use super::{Icon, Live, use_ui};
use crate::browser::audio::Sound;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    Danger,
    Link,
    /// The label and any reason are left to screen readers.
    IconOnly,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Primary => "primary",
            Self::Danger => "danger",
            Self::Link => "link",
            Self::IconOnly => "only-icon",
        }
    }
}

/// For anything but a command, which has [`super::CommandButton`].
#[component]
pub fn Button(
    #[prop(into)] label: Live<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] icon: Option<&'static str>,
    /// Why it cannot be pressed; empty while it can. A refused button keeps its place in the tab order, so
    /// that its reason can be heard.
    #[prop(optional, into)]
    refusal: Live<String>,
    /// For one of a set to choose from.
    #[prop(optional, into)]
    pressed: Option<Live<bool>>,
    /// Pulses, to lead a new player.
    #[prop(optional, into)]
    beckons: Live<bool>,
    /// Takes quick taps one after another, as Undo does.
    #[prop(optional)]
    quick: bool,
    /// `on_press` makes its own sound.
    #[prop(optional)]
    silent: bool,
    /// For an icon among a card's controls, whose label does not say which card it acts on.
    #[prop(optional)]
    names_card: bool,
    /// Follows the label, as a price does.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let ui = use_ui();
    let refusal = super::passing_memo(move || refusal.get());
    let reason = move || refusal.try_get().unwrap_or_default();
    let press = move |_| match untrack(reason) {
        reason if !reason.is_empty() => ui.refuse(reason),
        _ => {
            if !silent {
                ui.sound(Sound::Tap);
            }
            on_press.run(());
        }
    };
    // Beside a card's title there is no room for the reason, which goes under the title.
    let card = use_context::<CardTitle>().filter(|_| look != Look::IconOnly || names_card);
    let reason_below =
        card.is_some().then(|| view! { <small class="reason" aria-hidden="true" prop:textContent=reason /> });
    let about = card.map(|CardTitle(title)| {
        view! { " " <span class="visually-hidden" prop:textContent=move || title.get() /> }
    });
    view! {
        <button
            type="button"
            class=move || format!("button {}{}", look.class(), if beckons.get() { " beckon" } else { "" })
            aria-disabled=move || (!reason().is_empty()).then_some("true")
            aria-pressed=move || pressed.as_ref().map(|pressed| pressed.get().to_string())
            data-quick=quick
            on:click=press
        >
            {icon.map(|name| view! { <Icon name /> })}
            <span class="label" prop:textContent=move || label.get() />
            {about}
            {children.map(|children| children())}
            " "
            <span class="reason" prop:textContent=reason />
        </button>
        {reason_below}
    }
}

/// A button with a face of its own, such as a store's tile.
#[component]
pub fn Pressable(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] pressed: Option<Live<bool>>,
    #[prop(optional)] quick: bool,
    /// `on_press` makes its own sound.
    #[prop(optional)]
    silent: bool,
    children: Children,
) -> impl IntoView {
    let ui = use_ui();
    let press = move |_| {
        if !silent {
            ui.sound(Sound::Tap);
        }
        on_press.run(());
    };
    let pressed = move || pressed.as_ref().map(|pressed| pressed.get().to_string());
    view! { <button type="button" aria-pressed=pressed data-quick=quick on:click=press>{children()}</button> }
}

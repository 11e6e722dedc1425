//! Small views that the circuit's screens share. Few view types keep the download small.

use emberwire_core::circuit::Command;
use emberwire_core::words;
use leptos::prelude::*;

use crate::browser::audio::Sound;
use crate::browser::locale;
use crate::ui::Ui;
use crate::ui::art::Icon;

/// Text that follows the signals that it reads.
pub(super) type Live = Box<dyn Fn() -> String + Send + Sync>;

/// Sends a command from outside a board. A refusal becomes a toast.
pub(super) fn command(ui: Ui, command: Command) {
    if let Err(refusal) = ui.session.send(command.into()) {
        ui.refuse(words::refusal(&refusal));
    }
}

pub(super) fn amperes(amperage: u32) -> String {
    locale::number(amperage) + "\u{a0}A"
}

pub(super) fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub(super) fn text(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub(super) fn live_text(class: &'static str, text: Live) -> AnyView {
    view! { <span class=class>{move || text()}</span> }.into_any()
}

pub(super) fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub(super) fn icon(name: &'static str) -> AnyView {
    view! { <Icon name /> }.into_any()
}

/// A drawing. Its markup comes from this folder's tables, and never holds a player's text.
pub(super) fn picture(class: &'static str, markup: Live) -> AnyView {
    let markup = Memo::new(move |_| markup());
    view! { <span class=class aria-hidden="true" inner_html=move || markup.get() /> }.into_any()
}

pub(super) fn still_picture(class: &'static str, markup: String) -> AnyView {
    view! { <span class=class aria-hidden="true" inner_html=markup /> }.into_any()
}

/// A part of the page that is built again whenever a signal that `build` reads has changed.
pub(super) fn changing(build: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    (move || build()).into_any()
}

pub(super) fn nothing() -> AnyView {
    ().into_any()
}

pub(super) fn button(
    class: &'static str,
    symbol: &'static str,
    label: &str,
    action: Box<dyn Fn()>,
) -> AnyView {
    let ui = Ui::get();
    let press = move |_| {
        ui.sound(Sound::Tap);
        action();
    };
    view! { <button type="button" class=class on:click=press>{icon(symbol)}<span>{label.to_owned()}</span></button> }
        .into_any()
}

pub(super) fn drawer(symbol: &'static str, title: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <details class="c-drawer"><summary>{icon(symbol)}{title}</summary>{children}</details> }
        .into_any()
}

/// Moves the focus to the first match once the page has been drawn.
pub(super) fn focus_soon(selector: &'static str) {
    use wasm_bindgen::JsCast;
    Effect::new(move |_: Option<()>| {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    });
}

//! Small views that the circuit's screens share. Few view types keep the download small.

use emberwire_core::circuit::BoardCommand;
use emberwire_core::game::Command;
use emberwire_core::words;
use leptos::prelude::*;

use crate::browser::audio::Sound;
use crate::browser::locale;
use crate::ui::art::Icon;
use crate::ui::{Sheet, Ui};

/// Text that follows the signals that it reads.
pub(super) type Live = Box<dyn Fn() -> String + Send + Sync>;

/// Whether something holds, as the signals that it reads change.
pub(super) type Test = Box<dyn Fn() -> bool + Send + Sync>;

/// Sends a command from outside a board. A refusal becomes a toast.
pub(super) fn command(ui: Ui, command: impl Into<Command>) {
    try_command(ui, command.into());
}

/// As [`command`], and tells whether it was carried out.
pub(super) fn try_command(ui: Ui, command: Command) -> bool {
    ui.session.send(command).inspect_err(|refusal| ui.refuse(words::refusal(refusal))).is_ok()
}

/// For a command that throws some of the player's work away.
pub(super) fn ask_first(ui: Ui, question: &str, terms: &str, label: &str, command: BoardCommand) {
    let (question, terms, label) = (question.into(), terms.into(), label.into());
    ui.open(Sheet::Confirm { question, terms, label, command: command.into() });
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

pub(super) fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

/// A screen reader says it whenever it changes.
pub(super) fn status(class: &'static str, text: Live) -> AnyView {
    let text = Memo::new(move |_| text());
    view! { <p class=class role="status">{move || text.get()}</p> }.into_any()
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
    plate(class, vec![icon(symbol), span("", label)], None, action)
}

/// A button with any face. With `is_pressed`, it is one of a set to choose from.
pub(super) fn plate(
    class: &'static str,
    face: Vec<AnyView>,
    is_pressed: Option<Test>,
    action: Box<dyn Fn()>,
) -> AnyView {
    let ui = Ui::get();
    let press = move |_| {
        ui.sound(Sound::Tap);
        action();
    };
    let pressed = move || is_pressed.as_ref().map(|test| if test() { "true" } else { "false" });
    view! { <button type="button" class=class aria-pressed=pressed on:click=press>{face}</button> }.into_any()
}

/// A line of text, which is only to be read and copied if nothing takes what is `typed`.
pub(super) fn field(
    label: &'static str,
    longest: Option<usize>,
    value: Live,
    typed: Option<Box<dyn Fn(String)>>,
) -> AnyView {
    let is_fixed = typed.is_none();
    let input = move |event| typed.iter().for_each(|typed| typed(event_target_value(&event)));
    view! {
        <label class="c-field">
            {label}
            <input type="text" dir="auto" autocomplete="off" maxlength=longest.map(|most| most.to_string()) readonly=is_fixed value=value on:input=input />
        </label>
    }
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

//! Typing and choosing. What is being typed is a signal of the sheet that asks for it, and dies with that.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use web_sys::{EventTarget, HtmlSelectElement};

use super::{Icon, Live, use_ui};
use crate::browser::audio::Sound;

/// One line. Without `on_input` it is only to be read and copied.
#[component]
pub fn TextField(
    #[prop(into)] label: Live<String>,
    #[prop(into)] value: Live<String>,
    #[prop(optional)] on_input: Option<Callback<String>>,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    #[prop(optional, into)] placeholder: Live<String>,
    #[prop(optional)] longest: Option<usize>,
    /// Asks a phone for its keypad.
    #[prop(optional)]
    numeric: bool,
) -> impl IntoView {
    let key_down = move |event: KeyboardEvent| {
        // An input method's Enter only ends a word.
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            on_enter.inspect(|on_enter| on_enter.run(()));
        }
    };
    view! {
        <label class="field">
            <small prop:textContent=move || label.get() />
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                inputmode=numeric.then_some("numeric")
                maxlength=longest.map(|most| most.to_string())
                readonly=on_input.is_none()
                placeholder=move || placeholder.get()
                prop:value=move || value.get()
                on:input=move |event| _ = on_input.map(|on_input| on_input.run(event_target_value(&event)))
                on:keydown=key_down
            />
        </label>
    }
}

/// For a code. Without `on_input` it is only to be read and copied.
#[component]
pub fn TextArea(
    #[prop(into)] label: Live<String>,
    #[prop(optional, into)] value: Live<String>,
    #[prop(optional)] on_input: Option<Callback<String>>,
) -> impl IntoView {
    view! {
        <label class="field whole-row">
            <small prop:textContent=move || label.get() />
            <textarea
                rows="5"
                autocapitalize="off"
                spellcheck="false"
                readonly=on_input.is_none()
                prop:value=move || value.get()
                on:input=move |event| _ = on_input.map(|on_input| on_input.run(event_target_value(&event)))
            />
        </label>
    }
}

#[component]
pub fn FileField(
    #[prop(into)] label: Live<String>,
    on_choose: impl Fn(EventTarget) + 'static,
) -> impl IntoView {
    view! {
        <label class="field whole-row">
            <small prop:textContent=move || label.get() />
            <input type="file" on:change=move |event| on_choose(event_target(&event)) />
        </label>
    }
}

/// One option of a [`Select`].
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    pub label: String,
}

/// It always shows `value`, so a choice that is refused springs back.
#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: Live<String>,
    #[prop(into)] choices: Live<Vec<Choice<T>>>,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + 'static,
) -> impl IntoView {
    let (listed, compared) = (choices.clone(), choices.clone());
    let labels = move || listed.get().into_iter().map(|choice| choice.label).collect();
    let selected = move || {
        let value = value();
        compared.get().iter().position(|choice| choice.value == value)
    };
    let choose = move |index: usize| {
        _ = choices.get_untracked().into_iter().nth(index).map(|choice| on_change(choice.value))
    };
    select_by_index(label, labels.into(), selected.into(), Box::new(choose))
}

/// Not generic, so that every select shares one copy.
fn select_by_index(
    label: Live<String>,
    labels: Live<Vec<String>>,
    selected: Live<Option<usize>>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let selected_now = selected.clone();
    let change = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        choose(select.selected_index() as usize);
        select.set_selected_index(selected_now.get_untracked().map_or(-1, |index| index as i32));
    };
    // Redrawing the options would close a picker that is open.
    let options = super::passing_memo(move || (labels.get(), selected.get()));
    let options = move || {
        let (labels, selected) = options.try_get().unwrap_or_default();
        let option = |(index, label)| {
            view! { <option prop:textContent=label prop:selected={selected == Some(index)} /> }
        };
        labels.into_iter().enumerate().map(option).collect_view()
    };
    view! {
        <label class="field">
            <small prop:textContent=move || label.get() />
            <select on:change=change>{options}</select>
        </label>
    }
    .into_any()
}

/// From 0 to 100, in tens.
#[component]
pub fn Slider(
    #[prop(into)] label: Live<String>,
    #[prop(into)] percent: Live<u32>,
    on_change: impl Fn(u8) + 'static,
) -> impl IntoView {
    let change = move |event| on_change(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <label class="option" data-quick>
            <span prop:textContent=move || label.get() />
            <input type="range" step="10" prop:value=move || percent.get() on:change=change />
        </label>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] label: Live<String>,
    #[prop(optional, into)] about: Live<String>,
    #[prop(into)] is_on: Live<bool>,
    #[prop(into)] on_toggle: Callback<()>,
) -> impl IntoView {
    let ui = use_ui();
    let toggle = move |_| {
        on_toggle.run(());
        ui.sound(Sound::Tap);
    };
    view! {
        <button type="button" class="option" role="switch" aria-checked=move || is_on.get().to_string() on:click=toggle>
            <span class="titles">
                <span prop:textContent=move || label.get() />
                " "
                <small prop:textContent=move || about.get() />
            </span>
        </button>
    }
}

/// Folded until it is tapped.
#[component]
pub fn Disclosure(
    #[prop(into)] title: Live<String>,
    icon: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <details class="disclosure">
            <summary class="option">
                <Icon name=icon />
                <span prop:textContent=move || title.get() />
            </summary>
            {children()}
        </details>
    }
}

//! A card is about one thing, which its title names. A panel is the same frame without a title.

use leptos::context::Provider;
use leptos::prelude::*;

use super::{Icon, Live, Tone, use_ui};
use crate::browser::audio::Sound;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Frame {
    #[default]
    Plain,
    /// Edged in its tone, for what wants attention.
    Notice,
    /// Holds [`super::Entry`] rows.
    Table,
}

impl Frame {
    fn classes(self, own: &str, tone: Tone) -> String {
        let frame = match self {
            Self::Plain => "",
            Self::Notice => "notice",
            Self::Table => "table",
        };
        format!("card {frame} {own} {}", tone.class())
    }
}

/// A face or an emblem, in the icon's place.
#[slot]
pub struct Picture {
    children: Children,
}

/// Small buttons beside the title. The reason for a refusal goes under it.
#[slot]
pub struct Controls {
    children: Children,
}

/// The context of a card's controls, for those who hear a button without its card.
#[derive(Clone)]
pub(super) struct CardTitle(pub Live<String>);

#[component]
pub fn Card(
    #[prop(into)] title: Live<String>,
    #[prop(optional, into)] subtitle: Live<String>,
    /// A short figure at the title's far end.
    #[prop(optional, into)]
    aside: Live<String>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] frame: Frame,
    #[prop(optional, into)] tone: Live<Tone>,
    /// `wide` spans both columns. A feature may name a class of its own style sheet.
    #[prop(optional)]
    class: &'static str,
    /// Makes the title a button.
    #[prop(optional, into)]
    on_press: Option<Callback<()>>,
    /// With `on_press`, for a card that is ticked and not opened.
    #[prop(optional, into)]
    chosen: Option<Live<bool>>,
    /// Pulses, to lead a new player.
    #[prop(optional, into)]
    beckons: Live<bool>,
    #[prop(optional)] picture: Option<Picture>,
    #[prop(optional)] controls: Option<Controls>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let mark = if chosen.is_some() {
        Some("check")
    } else {
        on_press.filter(|_| controls.is_none()).map(|_| "next")
    };
    let (name, label, about) = (title.clone(), title.clone(), CardTitle(title));
    let lead = view! {
        {icon.map(|name| view! { <Icon name /> })}
        {picture.map(|picture| (picture.children)())}
        <span class="titles">
            <b class="title" prop:textContent=move || name.get() />
            <small prop:textContent=move || subtitle.get() />
        </span>
        <span class="aside" prop:textContent=move || aside.get() />
        {mark.map(|name| view! { <Icon name /> })}
    };
    let controls =
        controls.map(|controls| view! { <Provider value=about>{(controls.children)()}</Provider> });
    let classes = move || frame.classes(class, tone.get()) + if beckons.get() { " beckon" } else { "" };
    view! {
        <div class=classes role="group" aria-label=move || label.get()>
            <div class="head">
                <Lead on_press chosen>{lead}</Lead>
                {controls}
            </div>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn Lead(on_press: Option<Callback<()>>, chosen: Option<Live<bool>>, children: Children) -> impl IntoView {
    let Some(on_press) = on_press else { return view! { <div class="lead">{children()}</div> }.into_any() };
    let ui = use_ui();
    let press = move |_| {
        ui.sound(Sound::Tap);
        on_press.run(());
    };
    let pressed = move || chosen.as_ref().map(|chosen| chosen.get().to_string());
    view! { <button type="button" class="lead" aria-pressed=pressed on:click=press>{children()}</button> }
        .into_any()
}

#[component]
pub fn Panel(
    #[prop(optional)] frame: Frame,
    #[prop(optional, into)] tone: Live<Tone>,
    /// As a card's.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! { <div class=move || frame.classes(class, tone.get())>{children()}</div> }
}

/// A count between two icon buttons, for a card's controls. Unlike other controls, it takes quick taps.
#[component]
pub fn Stepper(
    #[prop(into)] count: Live<String>,
    #[prop(into)] fewer: ViewFn,
    #[prop(into)] more: ViewFn,
) -> impl IntoView {
    view! {
        <div class="stepper" data-quick>
            {fewer.run()}
            <b class="count" prop:textContent=move || count.get() />
            {more.run()}
        </div>
    }
}

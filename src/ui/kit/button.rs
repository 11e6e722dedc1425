//! A button shows its price, and why it is refused if it is.

use emberwire_core::village::Good;
use emberwire_core::words::Named;
use leptos::prelude::*;

use crate::ui::art::Icon;
use crate::ui::{Intent, Sheet, Ui};

#[derive(Clone, PartialEq)]
pub struct Coin {
    pub good: Good,
    pub amount: String,
    pub is_short: bool,
}

#[derive(Clone, PartialEq)]
pub struct Button {
    pub label: String,
    /// What it acts on, for those who hear the button without its card.
    pub about: String,
    pub icon: Option<&'static str>,
    pub intent: Intent,
    pub price: Vec<Coin>,
    pub refusal: Option<String>,
    pub is_pressed: Option<bool>,
    pub classes: String,
}

impl Button {
    pub fn new(label: &str, intent: Intent) -> Self {
        let (about, classes) = (String::new(), "button".into());
        Self {
            label: label.into(),
            about,
            icon: None,
            intent,
            price: Vec::new(),
            refusal: None,
            is_pressed: None,
            classes,
        }
    }

    pub fn opening(label: &str, sheet: Sheet) -> Self {
        Self::new(label, Intent::Open(sheet))
    }

    fn class(mut self, class: &str) -> Self {
        self.classes = [&self.classes, " ", class].concat();
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn danger(self) -> Self {
        self.class("danger")
    }

    /// Looks like a link.
    pub fn link(self) -> Self {
        self.class("link")
    }

    /// Gives its reason on a tap, and to screen readers, but has no room to show it.
    pub fn terse(self) -> Self {
        self.class("terse")
    }

    pub fn beckon(self, beckons: bool) -> Self {
        if beckons { self.class("beckon") } else { self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The label is left to screen readers.
    pub fn only_icon(self, icon: &'static str) -> Self {
        self.icon(icon).class("only-icon").terse()
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    /// Closes the sheet once its command is done.
    pub fn closing(mut self) -> Self {
        if let Intent::Do(command) = self.intent {
            self.intent = Intent::Finish(command);
        }
        self
    }

    /// Adds what the command brings in to what it costs.
    pub fn bringing(mut self, good: Good, units: u32) -> Self {
        self.price.push(Coin { good, amount: emberwire_core::words::signed(units), is_short: false });
        self
    }
}

pub fn buttons(ui: Ui, buttons: Vec<Button>) -> AnyView {
    buttons.into_iter().map(|each| button(ui, each)).collect::<Vec<_>>().into_any()
}

/// A refused button stays in the tab order, so that its reason can be heard.
fn button(
    ui: Ui,
    Button { label, about, icon, intent, price, refusal, is_pressed, classes }: Button,
) -> AnyView {
    let (reason, is_refused) = (refusal.clone(), refusal.is_some());
    let press = move |_| match &reason {
        Some(reason) => ui.refuse(reason.clone()),
        None => ui.act(intent.clone()),
    };
    view! {
        <button class=classes aria-disabled=is_refused.then_some("true") aria-pressed=is_pressed.map(truth) on:click=press>
            {icon.map(|name| view! { <Icon name /> })}
            <span class="label">{label}</span>
            <span class="visually-hidden">{format!(" {about}")}</span>
            {coins(price)}
            {refusal.map(|reason| view! { <span class="reason">{format!(" {reason}")}</span> })}
        </button>
    }
    .into_any()
}

pub(super) fn coins(coins: Vec<Coin>) -> AnyView {
    let coin = |Coin { good, amount, is_short }| {
        view! {
            <span class=if is_short { "coin bad" } else { "coin" }>
                <Icon name=good.key() />
                {format!(" {amount}")}
                <span class="visually-hidden">{format!(" {}", good.noun())}</span>
            </span>
        }
    };
    view! { <span class="price">{coins.into_iter().map(coin).collect::<Vec<_>>()}</span> }.into_any()
}

pub(super) fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

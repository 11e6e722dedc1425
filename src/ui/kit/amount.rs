//! A whole number that the player types, in their own digits and grouping.

use leptos::prelude::*;

use super::{Fields, Line, Live, TextField, Tone};
use crate::words::{BadNumber, read_whole_number, t};

/// More than any store holds.
const LARGEST: u32 = 9_999_999;

/// What has been typed so far.
#[derive(Clone, Copy)]
pub struct TypedAmount(RwSignal<String>);

impl TypedAmount {
    pub fn starting_at(units: u32) -> Self {
        Self(RwSignal::new(t!(ui.kit.amount.plain, units)))
    }

    /// Nothing, which no command takes, unless it is valid.
    pub fn units(self) -> u32 {
        self.read().unwrap_or(0)
    }

    pub fn is_valid(self) -> bool {
        self.read().is_ok()
    }

    /// The amount, or why it is none.
    fn read(self) -> Result<u32, String> {
        match read_whole_number(&self.0.try_get().unwrap_or_default()) {
            Ok(units) if units > f64::from(LARGEST) => Err(t!(ui.kit.amount.too_large, most = LARGEST)),
            Ok(units) if units < 1.0 => Err(t!(ui.kit.amount.too_small)),
            Ok(units) => Ok(units as u32),
            Err(BadNumber::Empty) => Err(t!(ui.kit.amount.empty)),
            Err(BadNumber::NotWhole) => Err(t!(ui.kit.amount.not_whole)),
            Err(BadNumber::Unreadable) => Err(t!(ui.kit.amount.unreadable)),
        }
    }
}

#[component]
pub fn AmountField(#[prop(into)] label: Live<String>, amount: TypedAmount) -> impl IntoView {
    view! {
        <Fields>
            <TextField label value=amount.0 on_input=Callback::new(move |text| amount.0.set(text)) numeric=true />
        </Fields>
        <div aria-live="polite">
            <Line text=move || amount.read().err().unwrap_or_default() tone=Tone::Bad />
        </div>
    }
}

//! A prop that may change.

use std::sync::Arc;

use emberwire_core::circuit::{self, BoardCommand};
use emberwire_core::game::Command;
use emberwire_core::phrases::Phrase;
use emberwire_core::village;
use leptos::prelude::*;

use super::{Question, Tone};
use crate::words::say;

/// A fixed value, a signal, or a closure that reads signals. Unlike a `Signal` it has no owner, so it can be
/// read after its component has gone. Text has no `From<&str>`: sentences come from the catalogue.
pub struct Live<T>(Arc<dyn Fn() -> T + Send + Sync>);

impl<T> Live<T> {
    pub fn get(&self) -> T {
        (self.0)()
    }

    pub fn get_untracked(&self) -> T {
        untrack(|| self.get())
    }
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T: Default + 'static> Default for Live<T> {
    fn default() -> Self {
        T::default.into()
    }
}

impl<T, F: Fn() -> T + Send + Sync + 'static> From<F> for Live<T> {
    fn from(read: F) -> Self {
        Self(Arc::new(read))
    }
}

impl<T: Clone + Default + Send + Sync + 'static> From<Memo<T>> for Live<T> {
    fn from(memo: Memo<T>) -> Self {
        (move || memo.try_get().unwrap_or_default()).into()
    }
}

impl<T: Clone + Default + Send + Sync + 'static> From<RwSignal<T>> for Live<T> {
    fn from(signal: RwSignal<T>) -> Self {
        (move || signal.try_get().unwrap_or_default()).into()
    }
}

impl From<Phrase> for Live<String> {
    fn from(phrase: Phrase) -> Self {
        say(phrase).into()
    }
}

/// A blanket `From<T>` would overlap with the one for closures.
macro_rules! fixed_values {
    ($($value:ty => $live:ty),+ $(,)?) => {$(
        impl From<$value> for Live<$live> {
            fn from(value: $value) -> Self {
                let value = <$live>::from(value);
                (move || Clone::clone(&value)).into()
            }
        }
    )+};
}

fixed_values! {
    bool => bool,
    u32 => u32,
    String => String,
    Tone => Tone,
    Question => Option<Question>,
    Command => Command,
    village::Command => Command,
    circuit::Command => Command,
    BoardCommand => Command,
}

impl<T: Clone + Send + Sync + 'static> From<Vec<T>> for Live<Vec<T>> {
    fn from(items: Vec<T>) -> Self {
        (move || items.clone()).into()
    }
}

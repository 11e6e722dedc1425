//! What to say, as data with no language in it. The sentences are in `locales/en.json`: see docs/words.md.
//! This is for the app and the lab, and is no part of what the core has released.

mod accounts;
mod cards;
mod changes;
pub mod circuit;
mod effects;
pub(crate) mod english;
mod events;
mod fate;
mod guide;
mod headlines;
mod legacy;
mod named;
mod notables;
mod number;
mod numbers;
mod phrase;
mod places;
mod qat;
mod refusals;
pub mod save;
mod scene;
mod trials;
mod valley;

pub use accounts::*;
pub use cards::*;
pub use changes::*;
pub use effects::*;
pub use english::english;
pub use events::*;
pub use fate::*;
pub use guide::*;
pub use headlines::headlines;
pub use legacy::*;
pub use named::Named;
pub use notables::*;
pub use number::Number;
pub use numbers::*;
pub use phrase::{Argument, Choice, DateStyle, Phrase};
pub use places::*;
pub use qat::*;
pub use refusals::*;
pub use scene::{Scene, scene};
pub use trials::*;
pub use valley::*;

pub use crate::names::*;

/// A struct for each of the core's keys. One that is never built is a key that nothing says.
#[deny(dead_code)]
mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// Fills in a key's struct from a module of generated keys. Each crate's `t!` is this with its own module.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase_from {
    ($($module:ident)::+; $($part:ident).+ $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $($module)::+$(::$part)+::Message {
            $($name: $crate::phrase_from!(@value $name $($value)?).into()),*
        }
        .phrase()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// The phrase for a key: `t!(event.new_year, year = 3)`. A name alone is short for `name = name`.
macro_rules! t {
    ($($key_and_arguments:tt)+) => { $crate::phrase_from!(crate::phrases::keys; $($key_and_arguments)+) };
}
use t;

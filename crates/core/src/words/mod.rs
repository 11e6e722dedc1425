//! The sentences that players read, in English. The rules and the save hold none.
//!
//! Each function says the phrase of the same name in `phrases`, from `locales/en.json`.

pub mod circuit;
mod map_faults;
mod named;
mod numbers;
pub mod save;
mod village;

pub use named::Named;
pub use numbers::*;
pub use village::*;

pub use crate::names::*;

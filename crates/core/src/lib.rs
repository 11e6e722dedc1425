//! The rules of Emberwire. Commands and time go in; events and read-only views come out.

pub mod circuit;
pub mod game;
mod names;
#[doc(hidden)]
pub mod phrases;
pub mod save;
mod soundness;
mod table;
mod typed;
pub mod village;
mod wiring;
pub mod words;

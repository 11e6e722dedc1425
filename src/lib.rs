//! The app. It is a library too, so that the tests in `tests/` can reach it.

pub mod browser;
pub mod ui;
pub mod words;

// The generated keys name their types through this.
use emberwire_core::phrases;

//! The app. It is a library too, so that the tests in `tests/` can reach it.

pub mod browser;
pub mod ui;

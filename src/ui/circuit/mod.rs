//! The screens below ground. Each line uses only those after it:
//!
//! - `screen` chooses among
//! - `lists` of boards, a board in `play`, the `editor`, and the `invitation` that a link opens;
//! - `common` is what those share, such as Qat, the title bar and the addresses;
//! - `grid` lays out cells, and reads fingers and keys on them;
//! - `drawing` makes the pictures.

mod common;
mod drawing;
mod editor;
mod grid;
mod invitation;
mod lists;
mod play;
mod screen;

pub use screen::CircuitScreen;

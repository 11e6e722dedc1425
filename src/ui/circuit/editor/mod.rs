//! The editor. A drag draws wire, a tap chooses a cell, and the buttons act on that cell.

mod board;
mod screen;
mod setup;
mod share;
mod state;
mod stroke;
mod tools;
mod verdict;

pub use screen::Editor;

//! Pictures of tiles, boards and Qat. Nothing here reads the game or takes a touch.

pub mod cell;
mod face;
mod miniature;
pub mod outline;
mod picture;

pub use face::face;
pub use miniature::Miniature;
pub use picture::{Picture, Pips};

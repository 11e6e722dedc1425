//! The story card that waits for an answer.

mod sheet;
mod stage;

pub use sheet::{HandNotice, HandSheet};

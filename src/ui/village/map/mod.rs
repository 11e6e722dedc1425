//! The Valley view: the picture, what is marked on it, and the panel beneath it for whatever was tapped.

mod marks;
mod matters;
mod panel;
mod placing;
mod scene;
mod view;

pub use matters::awaiting_answers;
pub use placing::PlacingButtons;
pub use view::{FallenValley, ValleyByNight, ValleyPicture, ValleyView};

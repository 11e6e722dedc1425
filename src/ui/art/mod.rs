//! The game's drawings. They live in `assets/art.svg` and take their colours from `style/scene.css`.

mod icon;

pub use icon::{Emblem, Icon};

/// The sprite's address, up to the id of a drawing.
const SPRITE: &str = "art.svg#";

//! The game's drawings. They live in `assets/art.svg` and take their colours from `style/scene.css`.

mod face;
mod icon;
mod layout;
mod model;
mod places;
mod scene;
#[cfg(test)]
mod tests;

pub use face::Face;
pub use icon::{Emblem, Icon};
pub use model::{SceneModel, SiteModel};
pub use scene::Scene;

/// The sprite's address, up to the id of a drawing.
const SPRITE: &str = "#";

//! The village, drawn. The drawings live in `assets/art.svg` and take their colours from `style/scene-colours.css`.

mod layout;
mod model;
mod places;
mod scene;
#[cfg(test)]
mod tests;

pub use scene::Panorama;

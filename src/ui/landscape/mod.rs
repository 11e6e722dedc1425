//! The valley, drawn: a pure picture of a [`Scene`]. The drawings are those of `assets/art.svg` whose names
//! begin with `v-`, and take their colours from `style/landscape-colours.css`.

mod backdrop;
mod buildings;
mod dice;
mod figures;
mod geometry;
mod ground;
mod lanes;
mod model;
mod outline;
mod picture;
mod piece;
mod plots;
mod tableau;
#[cfg(test)]
mod tests;
mod view;
mod weather;
mod wire;

pub use model::{Current, Figure, Ground, PlotScene, Scene, Standing, Structure, Wire};
pub use view::{BuildingPicture, Landscape, Tableau};
